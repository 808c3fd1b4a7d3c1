package reduce_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/device/devicetest"
	"github.com/cllint/cllint/internal/reduce"
	"github.com/cllint/cllint/internal/verify"
	"github.com/cllint/cllint/rules"
)

func TestMain(m *testing.M) { devicetest.Main(m) }

const secretHeader = `// Secret: do not publish.
#ifndef SECRET_H
#define SECRET_H
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define SECRET_TWICE(x) ((x) + (x))
typedef float4 secret_vector;
enum secret_mode { SECRET_FAST, SECRET_SLOW };
typedef struct secret_tag { int secret_count, x; secret_vector secret_lanes; float secret_table[SECRET_LENGTH]; } secret_state;
__constant float secret_weights[4] = {1.5f, 2.5f, 3.5f, 4.5f};
float secret_helper(float secret_in, int secret_unused);
#endif
`

// secretKernel has a place for a fault at the end of a chain of calls.
const secretKernel = `#include "secret.h"
#include "secret.h"
float secret_inner(float secret_value, int step)
{
    secret_state secret_local = {0};
    secret_vector secret_wide = (secret_vector)(secret_value);
    for (int secret_i = 0; secret_i < step; secret_i++) {
        if (secret_i & 1) {
            secret_value += secret_wide.x * M_PI_F; /* secret sauce */
        } else {
            FAULT
        }
    }
    return secret_value + secret_local.x;
}
float secret_helper(float secret_in, int secret_unused) { return SECRET_TWICE(secret_inner(secret_in, 3)) + secret_weights[1]; }
__kernel void secret_other(__global int *secret_out) { printf("secret %s\n", __FILE__); secret_out[0] = SECRET_SLOW; }
__kernel __attribute__((reqd_work_group_size(4, 1, 1))) void secret_main(__global float *secret_data, const int secret_n)
{
    const int secret_id = get_global_id(0);
    switch (secret_n) {
    case 0:
        return;
    default:
        secret_data[secret_id] = secret_helper(secret_data[secret_id], secret_n);
        break;
    }
}
`

func withFault(fault string) string { return strings.Replace(secretKernel, "FAULT", fault, 1) }

// newJob writes a kernel beside the secret header, and loads it.
func newJob(t *testing.T, text string, oracle reduce.Oracle, options ...string) reduce.Job {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "secret folder")
	path := filepath.Join(dir, "secret.cl")
	if err := errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(path, []byte(text), 0o600),
		os.WriteFile(filepath.Join(dir, "secret.h"), []byte(secretHeader), 0o600)); err != nil {
		t.Fatal(err)
	}
	settings := new(analyzer.Settings)
	if err := settings.AddBuildOptions(append(options, "-DSECRET_LENGTH=64"), dir); err != nil {
		t.Fatal(err)
	}
	u, err := driver.NewSession(new(source.Loader), nil).Load(new(driver.Request), path, settings)
	if err != nil {
		t.Fatal(err)
	}
	return reduce.Job{Unit: u, Settings: settings, Rules: rules.All(), Oracle: oracle, Parallel: 2, Budget: time.Hour}
}

func run(t *testing.T, job reduce.Job) *reduce.Result {
	t.Helper()
	result, err := reduce.Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// A predicate is an oracle that looks at the text.
type predicate func(*reduce.Program) bool

func (f predicate) Find(ctx context.Context, p *reduce.Program, _ []driver.Finding) (*reduce.Failure, error) {
	return f.Try(ctx, p, nil)
}

func (f predicate) Try(ctx context.Context, p *reduce.Program, _ *reduce.Failure) (*reduce.Failure, error) {
	if ctx.Err() == nil && f(p) {
		return &reduce.Failure{Stage: reduce.InCommand}, nil
	}
	return nil, ctx.Err()
}

func (predicate) Workarounds(context.Context, *reduce.Program, *reduce.Failure) ([]verify.Workaround, error) {
	return nil, nil
}

func matching(pattern string) predicate {
	re := regexp.MustCompile(pattern)
	return func(p *reduce.Program) bool { return re.MatchString(p.Text) }
}

func checkAnonymous(t *testing.T, result *reduce.Result) {
	t.Helper()
	if all := result.Report(nil, "test"); strings.Contains(strings.ToLower(all), "secret") || strings.Contains(all, os.TempDir()) {
		t.Errorf("the report gives something away:\n%s", all)
	}
	if len(result.Leftovers) > 0 {
		t.Errorf("left over: %q", result.Leftovers)
	}
}

func TestShrinks(t *testing.T) {
	for _, test := range []struct{ name, fault, needs, want string }{
		{"call", "secret_value = 2 * erfc(secret_value + step);", `erfc\(`, "void f1(float v1) { erfc(v1); }"},
		{"array", "secret_local.secret_table[step] = 1;", `\.\w+\[.*\] =`, "typedef struct t1 { float m1[1]; } t2; void f1() { t2 v1; v1.m1[0] = 1; }"},
		{"vector", "secret_value = fast_length(secret_wide);", `(?s)float\d.*fast_length\([a-z]`, "void f1() { float2 v1; fast_length(v1); }"},
		{"constant", "barrier(CLK_LOCAL_MEM_FENCE);", `CLK_LOCAL_MEM_FENCE`, "void f1() { barrier(CLK_LOCAL_MEM_FENCE); }"},
		{"pragma", "\n#pragma unroll SECRET_LENGTH\nfor (int j = 0; j < 2; j++) step--;", `unroll \w+\s+for`, "void f1(int v1) { #pragma unroll 64 for (int v2; 0; 0) v1; }"},
		{"unparsed", "secret_value = secret_value @ step + 1;", `@`, "void f1() { @ }"},
	} {
		t.Run(test.name, func(t *testing.T) {
			result := run(t, newJob(t, withFault(test.fault), matching(test.needs), "-cl-mad-enable"))
			if got := strings.Join(strings.Fields(result.Text), " "); got != test.want || len(result.Options) > 0 || result.Stopped != nil {
				t.Errorf("got %q with %q, stopped by %v; want %q", got, result.Options, result.Stopped, test.want)
			}
			checkAnonymous(t, result)
		})
	}
}

func TestOracleSeesNothingBroken(t *testing.T) {
	oracle := predicate(func(p *reduce.Program) bool {
		for _, decl := range p.Unit().Decls() {
			if len(decl.SyntaxErrors())+len(decl.Info().Errors) > 0 {
				t.Errorf("broken candidate:\n%s", p.Text)
			}
		}
		return strings.Contains(p.Text, "erfc")
	})
	if result := run(t, newJob(t, withFault("secret_value = erfc(secret_value);"), oracle)); result.Discarded == 0 {
		t.Error("the front end discarded nothing")
	}
}

func TestKeepNames(t *testing.T) {
	job := newJob(t, withFault("secret_value = erfc(secret_value);"), matching("erfc"))
	job.KeepNames = true
	if result := run(t, job); !strings.Contains(result.Text, "secret_inner") || result.Lines() > 3 {
		t.Errorf("got:\n%s", result.Text)
	}
}

func TestSaysWhatIsLeft(t *testing.T) {
	for needs, want := range map[string]string{
		"secret_inner":           "the name 'secret_inner'",
		`"secret %s`:             `the text "secret %s\n"`,
		"secret sauce":           "comments",
		`#define SECRET_TWICE\(`: "the name 'SECRET_TWICE'",
	} {
		result := run(t, newJob(t, withFault(";"), matching(needs)))
		if got := strings.Join(result.Leftovers, ", "); got != want || strings.Count(strings.ToLower(result.Text), "secret") != 1 || result.Lines() > 4 {
			t.Errorf("needing %s leaves %q, want %q:\n%s", needs, got, want, result.Text)
		}
	}
}

func TestFailureInTheBytes(t *testing.T) {
	result := run(t, newJob(t, withFault("\x00"), matching("\x00")))
	if result.Lines() > 4 {
		t.Errorf("got:\n%q", result.Text)
	}
	checkAnonymous(t, result)
}

func TestNeededOptionStays(t *testing.T) {
	oracle := predicate(func(p *reduce.Program) bool { return strings.Contains(strings.Join(p.Options, " "), "CL2.0") })
	if result := run(t, newJob(t, withFault(";"), oracle, "-cl-mad-enable", "-cl-std=CL2.0")); result.BuildOptions() != "-cl-std=CL2.0" {
		t.Errorf("got options %q", result.Options)
	}
}

func TestFlakyFailure(t *testing.T) {
	for seed := range uint64(4) {
		random, calls := rand.New(rand.NewPCG(seed, 1)), 0
		job := newJob(t, withFault("secret_value = erfc(secret_value);"), predicate(func(p *reduce.Program) bool {
			calls++
			return strings.Contains(p.Text, "erfc") && (calls == 1 || random.IntN(10) < 6)
		}))
		job.Parallel = 1
		result := run(t, job)
		if result.Lines() > 5 || result.Failed == 0 {
			t.Errorf("seed %d: failed %d of %d:\n%s", seed, result.Failed, result.Tries, result.Text)
		}
		checkAnonymous(t, result)
	}
}

func TestFailureThatDoesNotRepeat(t *testing.T) {
	var once sync.Once
	_, err := reduce.Run(t.Context(), newJob(t, withFault(";"), predicate(func(*reduce.Program) (first bool) {
		once.Do(func() { first = true })
		return first
	})))
	if err == nil || !strings.Contains(err.Error(), "does not repeat") {
		t.Errorf("got %v", err)
	}
}

func TestNoFailure(t *testing.T) {
	if _, err := reduce.Run(t.Context(), newJob(t, withFault(";"), matching("erfc"))); !errors.Is(err, reduce.ErrNoFailure) {
		t.Errorf("got %v", err)
	}
}

func TestStoppingKeepsTheBest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	job := newJob(t, withFault("secret_value = erfc(secret_value);"), matching("erfc"))
	var best string
	job.Progress = func(pass string, p *reduce.Program, _ int) {
		if best = p.Text; pass == "removing statements" {
			cancel()
		}
	}
	result, err := reduce.Run(ctx, job)
	if err != nil || !errors.Is(result.Stopped, context.Canceled) || result.Text != best {
		t.Fatalf("got %+v, %v", result, err)
	}
	checkAnonymous(t, result)

	job.Budget, job.Progress = time.Nanosecond, nil
	if result = run(t, job); !errors.Is(result.Stopped, context.DeadlineExceeded) {
		t.Errorf("stopped by %v", result.Stopped)
	}
	checkAnonymous(t, result)
}

func TestReportKeepsTextAsText(t *testing.T) {
	job := newJob(t, withFault("printf(\"```\x1b[2J\");"), matching("```"))
	report := run(t, job).Report(nil, "test")
	if !strings.Contains(report, "````c\n") || strings.Contains(report, "\x1b") {
		t.Errorf("got:\n%s", report)
	}
}
