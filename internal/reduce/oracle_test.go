package reduce_test

import (
	"errors"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/device/devicetest"
	"github.com/cllint/cllint/internal/reduce"
)

func command(t *testing.T, line string, timeout time.Duration) reduce.Oracle {
	_, err := exec.LookPath("sh")
	devicetest.Need(t, err)
	return &reduce.Command{Line: line, FileName: "it's; here.cl", Timeout: timeout}
}

func TestCommand(t *testing.T) {
	for _, line := range []string{"grep -q erfc", "cat {} | grep -q erfc", `echo secret_inner /home/secret/a.h; grep -q erfc "$1"`} {
		result := run(t, newJob(t, withFault("secret_value = erfc(secret_value);"), command(t, line, time.Minute)))
		if !strings.Contains(result.Text, "erfc") || result.Lines() > 3 {
			t.Errorf("%s gives:\n%s", line, result.Text)
		}
		checkAnonymous(t, result)
	}
}

func TestCommandMistakes(t *testing.T) {
	for line, want := range map[string]string{
		"true":                  "even on an empty file",
		"./no-such-program":     "cannot run the test command",
		"false":                 reduce.ErrNoFailure.Error(),
		"sleep 600; test -s {}": reduce.ErrNoFailure.Error(),
	} {
		timeout := time.Minute
		if strings.HasPrefix(line, "sleep") {
			timeout = 50 * time.Millisecond
		}
		if _, err := reduce.Run(t.Context(), newJob(t, withFault(";"), command(t, line, timeout))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func pocl(t *testing.T) *reduce.Devices {
	t.Parallel()
	host := devicetest.Host(t, time.Minute)
	devices := &reduce.Devices{
		Host: host, Candidates: []*device.Device{devicetest.Device(t, host, "PoCL")}, Simulator: devicetest.Device(t, host, "Oclgrind"),
		Launch: func(string) config.Launch { return config.Launch{} }, Searching: func(string) {},
	}
	t.Cleanup(devices.Close)
	return devices
}

// The second error is easier to keep, and its message differs from the first's only in a name.
func TestRefusedBuildDoesNotDrift(t *testing.T) {
	text := withFault("secret_value = secret_missing;") + "__constant int secret_late = secret_absent;\n"
	result := run(t, newJob(t, text, pocl(t)))
	_, name, _ := strings.Cut(result.Failure.Message, "'")
	if result.OriginalName(strings.TrimSuffix(name, "'")) != "secret_missing" || result.Lines() > 4 || len(result.Workarounds) == 0 {
		t.Errorf("%s, with workarounds %v:\n%s", result.Failure, result.Workarounds, result.Text)
	}
	checkAnonymous(t, result)
}

func TestCrashAtLaunch(t *testing.T) {
	const text = `__kernel void secret_sound(__global int *secret_out) { secret_out[0] = 1; }
__kernel void secret_crash(__global int *secret_out, int secret_n)
{
    int secret_huge[1 << 22];
    for (int secret_i = 0; secret_i < 1 << 22; secret_i += 1024)
        secret_huge[secret_i] = secret_i;
    secret_out[0] = secret_huge[secret_n * 1024];
}`
	result := run(t, newJob(t, text, pocl(t)))
	if result.Failure.Stage != reduce.InLaunch || result.Lines() > 7 || !regexp.MustCompile(`int \w+\[`).MatchString(result.Text) {
		t.Errorf("%s:\n%s", result.Failure, result.Text)
	}
	checkAnonymous(t, result)
}

func TestOutputThatChangesWithOptimisation(t *testing.T) {
	const text = `__kernel void secret_fold(__global int *secret_out)
{
    int secret_one = 1;
    secret_out[0] = __builtin_constant_p(secret_one) + 7;
}`
	result := run(t, newJob(t, text, pocl(t)))
	if result.Failure.Stage != reduce.InResults || !strings.Contains(result.Text, "__builtin_constant_p") {
		t.Errorf("%s:\n%s", result.Failure, result.Text)
	}
	checkAnonymous(t, result)
}

func TestSoundKernel(t *testing.T) {
	if _, err := reduce.Run(t.Context(), newJob(t, "__kernel void k(__global int *a) { a[0] = 1; }", pocl(t))); !errors.Is(err, reduce.ErrNoFailure) {
		t.Errorf("got %v", err)
	}
}
