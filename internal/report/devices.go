package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/terminal"
)

// A Device is one that verify used, under the label that its evidence has.
type Device struct {
	Label string `json:"label"`
	device.Info
	// Versions lists the values of -cl-std that it takes.
	Versions []string `json:"opencl_c_versions"`
	// Broken says why the control kernel failed on it, and Log is the driver's words.
	Broken string `json:"broken,omitempty"`
	Log    string `json:"log,omitempty"`
}

// A Kernel says how far each device got with one kernel.
type Kernel struct {
	Path    string      `json:"path"`
	Name    string      `json:"name"`
	Variant string      `json:"variant,omitempty"`
	Launch  string      `json:"launch,omitempty"`
	Devices []KernelRun `json:"devices"`
}

// A KernelRun is one kernel on one device.
type KernelRun struct {
	Device   string `json:"device"`
	Built    bool   `json:"built"`
	Launched bool   `json:"launched"`
	Finished bool   `json:"finished"`
	// Withheld says that it was not launched, to protect a GPU.
	Withheld bool   `json:"withheld,omitempty"`
	Outcome  string `json:"outcome"`
	// Remark is an oddity that is too doubtful to be a finding.
	Remark      string `json:"remark,omitempty"`
	LocalMemory int64  `json:"local_memory"`
	// PrivateMemory is nil if the driver's answer does not depend on the kernel.
	PrivateMemory *int64   `json:"private_memory,omitempty"`
	Timings       []Timing `json:"timings,omitempty"`
}

// A Timing is a kernel's time with one work-group size.
type Timing struct {
	LocalSize string        `json:"local_size"`
	Time      time.Duration `json:"nanoseconds"`
}

func (r *Report) namedKernels() []Kernel {
	kernels := slices.Clone(r.Kernels)
	for i := range kernels {
		kernels[i].Path = r.Name(kernels[i].Path)
	}
	return kernels
}

// WriteJSON writes any value as the json format does.
func WriteJSON(w io.Writer, value any) error {
	buffered := bufio.NewWriter(w)
	return cmp.Or(encode(buffered, value, "  "), buffered.Flush())
}

// DeviceTable returns the lines that close a verification: the verdict of each device on each finding, the kernels'
// times, and how many kernels each device ran.
func (r *Report) DeviceTable() []string {
	const mostRows = 50
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	row := func(first, second string, cell func(label string) string) {
		fmt.Fprint(table, terminal.Clean(first), "\t", second)
		for _, d := range r.Devices {
			fmt.Fprint(table, "\t", terminal.Clean(cell(d.Label)))
		}
		fmt.Fprintln(table)
	}
	row("FINDING", "RULE", func(label string) string { return label })
	// A long table keeps the confirmed findings.
	spare := mostRows - r.count(func(f *Finding) bool { return f.Verdict == Confirmed })
	left := 0
	for i := range r.Findings {
		f := &r.Findings[i]
		if f.Verdict != Confirmed {
			if spare--; spare < 0 {
				left++
				continue
			}
		}
		row(fmt.Sprintf("%s:%d", r.Name(f.Span.File.Path), f.Span.From().Line), f.Rule.Name, func(label string) string {
			if i := slices.IndexFunc(f.Evidence, func(e Evidence) bool { return e.Device == label }); i >= 0 {
				return string(f.Evidence[i].Verdict)
			}
			return "-"
		})
	}
	table.Flush()
	var lines []string
	if len(r.Findings) > 0 {
		lines = strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")
	}
	if left > 0 {
		lines = append(lines, fmt.Sprintf("... and %d more, none confirmed", left))
	}
	for _, d := range r.Devices {
		lines = append(lines, r.deviceLines(d.Label)...)
	}
	return lines
}

func (r *Report) deviceLines(label string) (lines []string) {
	const mostNamed = 5
	var built, launched, finished int
	var skipped, remarks []string
	for _, k := range r.Kernels {
		on := k.Devices[slices.IndexFunc(k.Devices, func(run KernelRun) bool { return run.Device == label })]
		if on.Built {
			built++
		}
		if on.Launched {
			launched++
		}
		if on.Finished {
			finished++
		} else {
			skipped = append(skipped, fmt.Sprintf("  %s: %s", k.Name, on.Outcome))
		}
		if on.Remark != "" {
			remarks = append(remarks, fmt.Sprintf("  %s, on invented input: %s", k.Name, on.Remark))
		}
		if len(on.Timings) > 0 {
			var times []string
			for _, t := range on.Timings {
				times = append(times, fmt.Sprintf("%s: %s", t.LocalSize, t.Time.Round(100*time.Nanosecond)))
			}
			lines = append(lines, fmt.Sprintf("  %s by work-group size: %s", k.Name, strings.Join(times, ", ")))
		}
	}
	if len(r.Kernels) == 0 {
		return nil
	}
	skipped = append(skipped, remarks...)
	if skipped = slices.DeleteFunc(skipped, func(line string) bool { return strings.HasSuffix(line, "--build-only") }); len(skipped) > mostNamed {
		skipped = append(skipped[:mostNamed], fmt.Sprintf("  ... and %d more, which --format json lists", len(skipped)-mostNamed))
	}
	head := fmt.Sprintf("%s built %d of %s, launched %d and finished %d.", label, built, Count(len(r.Kernels), "kernel"), launched, finished)
	return slices.Concat([]string{head}, skipped, lines)
}
