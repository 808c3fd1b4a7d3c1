package reduce

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/terminal"
	"github.com/cllint/cllint/internal/verify"
)

// BuildOptions returns the options that the failure needs, with no path in them.
func (r *Result) BuildOptions() string { return withoutPaths(strings.Join(r.Options, " ")) }

// Report returns Markdown that is ready to post. The device is nil if the user's command saw the failure.
func (r *Result) Report(on *device.Device, version string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "## Failure\n\n%s\n## Kernel\n\n%s\n## Set-up\n\n", fenced("text", r.Failure.String()), fenced("c", r.Text))
	item := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&out, "- %s: %s\n", name, code(value))
		}
	}
	item("Build options", cmp.Or(r.BuildOptions(), "none"))
	item("Launch", r.Failure.Launch)
	if on != nil {
		item("Device", on.Name)
		item("Platform", on.Platform)
		item("OpenCL version", on.Version)
		item("Driver", on.Driver)
	}
	item("Operating system", operatingSystem())
	if r.Tries > 0 {
		item("Repeats", fmt.Sprintf("%d of %d tries", r.Failed, r.Tries))
	}
	if len(r.Workarounds) > 0 {
		item("Workarounds", verify.DescribeWorkarounds(r.Workarounds))
	}
	item("Reduced by", "cllint "+version)
	if log := strings.TrimSpace(r.Failure.Log); log != "" {
		fmt.Fprintf(&out, "\n## Log\n\n%s", fenced("text", log))
	}
	return out.String()
}

// ticks returns a run of backticks that is longer than any in text, so that nothing in text can end the code.
func ticks(text string, least int) string {
	run := strings.Repeat("`", least)
	for strings.Contains(text, run) {
		run += "`"
	}
	return run
}

func code(text string) string {
	text = terminal.Clean(text)
	if strings.Contains(text, "`") {
		text = " " + text + " "
	}
	return ticks(text, 1) + text + ticks(text, 1)
}

func fenced(language, text string) string {
	return ticks(text, 3) + language + "\n" + Printable(text) + ticks(text, 3) + "\n"
}

// Printable returns lines of text with their control characters escaped.
func Printable(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(terminal.CleanCode(strings.TrimRight(line, "\r\n")) + "\n")
	}
	return out.String()
}

// operatingSystem names the system, and its distribution where there is one.
func operatingSystem() string {
	name := runtime.GOOS + "/" + runtime.GOARCH
	release, _ := os.ReadFile("/etc/os-release") // other systems have none
	for line := range strings.Lines(string(release)) {
		if pretty, ok := strings.CutPrefix(line, "PRETTY_NAME="); ok {
			return strings.Trim(pretty, "\"\n") + ", " + name
		}
	}
	return name
}
