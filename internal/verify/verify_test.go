package verify

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/device/devicetest"
	"github.com/cllint/cllint/internal/report"
	"github.com/cllint/cllint/rules"
)

func TestMain(m *testing.M) { devicetest.Main(m) }

// A setup is one run of Run on some files, of which those that end in .cl are linted.
type setup struct {
	files    map[string]string
	settings analyzer.Settings
	launches map[string]config.Launch
	options  Options
	// endless asks for a time limit that a small kernel meets with ease, and no longer one.
	endless bool
}

var devicesByLabel sync.Map

// on verifies with the devices of these labels. "GPU" is the simulator taken for a GPU, so that the guard can be tested harmlessly.
func (s setup) on(t *testing.T, labels ...string) *Result {
	t.Helper()
	if !s.endless {
		t.Parallel()
	}
	o := s.options
	o.Host = devicetest.Host(t, 5*time.Minute)
	for _, label := range labels {
		name := strings.Replace(label, "GPU", "Oclgrind", 1)
		found, known := devicesByLabel.Load(name)
		if !known {
			found, _ = devicesByLabel.LoadOrStore(name, devicetest.Device(t, o.Host, name))
		}
		d := *found.(*device.Device)
		if label == "GPU" {
			d.Kind = device.GPU
		}
		o.Devices = append(o.Devices, &Device{Device: &d, Label: label})
		if std := s.settings.Std; std != target.AnyVersion {
			o.Devices[len(o.Devices)-1].Versions = []target.Version{std}
		}
	}
	if s.endless {
		o.Host = devicetest.Host(t, devicetest.ShortLimit(t, o.Host, o.Devices[0].Device))
	}
	dir := filepath.Join(t.TempDir(), "my kernels")
	o.Request = &driver.Request{Settings: func(string) []*analyzer.Settings { return []*analyzer.Settings{&s.settings} }}
	for name, text := range s.files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(dir, 0o700); err != nil {
			t.Fatal(err)
		} else if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if filepath.Ext(name) == ".cl" {
			o.Request.Kernels = append(o.Request.Kernels, path)
		}
	}
	o.Session = driver.NewSession(new(source.Loader), slices.Concat(rules.All(), Rules))
	o.Launch = func(_, kernel string) config.Launch { return s.launches[kernel] }
	linted, err := o.Session.Lint(t.Context(), o.Request)
	if err != nil {
		t.Fatal(err)
	}
	result, err := Run(t.Context(), o, linted)
	if err != nil || len(result.Failures) > 0 {
		t.Fatal(err, result)
	}
	s.check(t, result)
	return result
}

// check compares the findings with the comments "// RULE VERDICT words" on their lines. The words are in the evidence.
func (s setup) check(t *testing.T, result *Result) {
	t.Helper()
	left := slices.Clone(result.Findings)
	describe := func(f report.Finding) string {
		return fmt.Sprintf("%s:%d %s %s %s %v", filepath.Base(f.Span.File.Path), f.Span.From().Line, f.Rule.Name, f.Verdict, f.Reason, f.Evidence)
	}
	for name, text := range s.files {
		for n, line := range strings.Split(text, "\n") {
			for _, want := range strings.Split(line, " // ")[1:] {
				parts := append(strings.SplitN(strings.TrimSpace(want), " ", 3), "")
				if strings.HasPrefix(want, "cllint:") {
					continue
				}
				i := slices.IndexFunc(left, func(f report.Finding) bool {
					return strings.HasPrefix(describe(f), fmt.Sprintf("%s:%d %s %s ", name, n+1, parts[0], parts[1])) && strings.Contains(describe(f), parts[2])
				})
				if i < 0 {
					t.Errorf("%s:%d lacks: %s", name, n+1, want)
				} else {
					left = slices.Delete(left, i, i+1)
				}
			}
		}
	}
	for _, f := range left {
		t.Errorf("unwanted: %s", describe(f))
	}
}

func one(text string) map[string]string { return map[string]string{"k.cl": text} }

func TestGPUGuard(t *testing.T) {
	result := setup{options: Options{All: true}, settings: analyzer.Settings{Select: []string{"syntax"}, Strict: true}, files: one(`
void some(void) { if (get_local_id(0) < 3) barrier(CLK_LOCAL_MEM_FENCE); } // cllint:ignore barrier-divergence
kernel void divergent(global int *a) { some(); }
kernel void second(global int *a) { some(); }
kernel void large(global int *a, int n) { int big[16384]; big[n] = 1; *a = big[n]; }
kernel void branch(global int *a) {
#ifdef __NV_CL_C_VERSION
    some();
#endif
}
kernel void unseen(global int *a) { while (*a > 0) *a -= 1; }
kernel void counted(global int *a, int n) { for (int i = 0; i < n; i++) a[i] = i; }
`)}.on(t, "GPU")
	for _, k := range result.Kernels {
		if on := k.Devices[0]; !on.Built || on.Launched != (k.Name == "counted") || on.Withheld == on.Launched {
			t.Errorf("%s: %+v", k.Name, on)
		}
	}
}

func TestGPUWaitsForRehearsal(t *testing.T) {
	result := setup{options: Options{All: true}, endless: true, settings: analyzer.Settings{Select: []string{"syntax"}}, files: one(`
kernel void ends(global int *a) { while (*a > 0) *a -= 1; }
kernel void wild(global int *a) { a[1L << 40] = 1; }
kernel void endless(global int *a) { while (*a > 0) a[1]++; }
`)}.on(t, "GPU", "Oclgrind")
	for _, k := range result.Kernels {
		if on := k.Devices[0]; on.Launched != (k.Name == "ends") || on.Withheld == on.Launched {
			t.Errorf("%s: %+v", k.Name, on)
		}
	}
}

func TestGPUIsSparedWhatFailsOnACPU(t *testing.T) {
	result := setup{options: Options{All: true}, settings: analyzer.Settings{Select: []string{"syntax"}}, files: one(`
kernel void strays(global int *a) { a[-1] = 1; }
kernel void crashes(global int *a) { a[1L << 43] = 1; }
`)}.on(t, "GPU", "PoCL")
	for _, k := range result.Kernels {
		if on := k.Devices[0]; !on.Withheld || !strings.Contains(on.Outcome, "on PoCL") {
			t.Errorf("%s: %+v", k.Name, on)
		}
	}
}

func TestRefusals(t *testing.T) {
	setup{files: map[string]string{
		"lanes.h": "static float third(global float *x) { float *p = x; return *p; } // address-space confirmed refuses it\n",
		"a.cl": `#include "lanes.h"
kernel void k(global float4 *v, global float *x) {
    float *q = x; *x = (*v)[2] + third(x); // address-space confirmed // vector-subscript inconclusive another reason
}`,
		"unknown.cl": `kernel void k(global float *x) { float *p = x; *p = SCALE; } // address-space inconclusive define SCALE with -D`,
		"branch.cl": `kernel void k(global float4 *x) {
#ifdef FAST
    float4 *p = x; // address-space confirmed
#endif
    (*x)[1] = 2.0f; // vector-subscript not-reproduced the fix builds and gives the same output
}`,
		"nul.cl": "kernel void a(global int *x) { *x = 1; }\n\x00 // nul-byte confirmed loses 'b'\nkernel void b(global int *x) { *x = 2; }\n",
	}}.on(t, "Oclgrind")
}

func TestLinesSurviveAPreamble(t *testing.T) {
	var settings analyzer.Settings
	if err := settings.AddBuildOptions([]string{"-DTWICE(x)=2 * (x)", "-UOTHER"}, "."); err != nil {
		t.Fatal(err)
	}
	setup{settings: settings, files: map[string]string{
		"build.cl": "\ufeff // byte-order-mark inconclusive\r\n#line 90 \"x.c\"\r\nkernel void k(global int *a) { int *p = a; } // address-space confirmed build.cl:3:\r\n",
		"run.cl":   "#line 90\nkernel void k(global int *a) { *a += TWICE(get_global_id(0)); } // data-race confirmed at run.cl:2\n",
	}}.on(t, "Oclgrind")
}

func TestSoundCodeBeyondADevice(t *testing.T) {
	setup{options: Options{All: true}, settings: analyzer.Settings{Std: target.CL20, Ignore: []string{"missing-extension"}}, files: one(
		"kernel void k(global int *a) { *a = work_group_reduce_add(*a); } // driver-error inconclusive the device lacks\n",
	)}.on(t, "PoCL")
}

func TestRefusedOption(t *testing.T) {
	setup{settings: analyzer.Settings{BuildOptions: []string{"-cl-mad-enable", "-cl-nonesuch"}}, files: one(
		"kernel void k(global int *a) { *a = 1; } // build-options confirmed refuses -cl-nonesuch\n",
	)}.on(t, "Oclgrind")
}

func TestUnpredictedRefusals(t *testing.T) {
	setup{options: Options{All: true}, files: map[string]string{
		"odd.cl": `kernel void k(global int *x) {
#ifdef __clang__
    _Pragma("GCC error \"no\"") // driver-error confirmed refuses it
#endif
}`,
		"needs.cl":   "#pragma OPENCL EXTENSION cl_khr_subgroups : enable\nkernel void k(global int *x) { *x = get_sub_group_size(); }\n",
		"unknown.cl": "kernel void k(global int *x) { *x = N; } // driver-error inconclusive define N\n",
		"guard.cl":   "#ifndef N\n#error give N // driver-error inconclusive -D\n#endif\nkernel void k(global int *x) { *x = 1; }\n",
		"silent.cl":  "kernel void k(global int *x) { *x = M; } // cllint:ignore driver-error\n",
	}}.on(t, "Oclgrind")
}

func TestFlowVerdicts(t *testing.T) {
	setup{options: Options{All: true}, files: one(`
kernel void divergent(global int *a, uint n) {
    for (uint i = get_local_id(0); i < n; i += 64) {
        barrier(CLK_LOCAL_MEM_FENCE); // barrier-divergence confirmed n=61
    }
}
kernel void defensive(global int *a) {
    if (get_local_id(0) >= 32) return;
    barrier(CLK_LOCAL_MEM_FENCE); // barrier-divergence inconclusive [kernels.defensive]
}
kernel void guarded(global int *a, uint n) {
    if (get_global_id(0) >= n) return; // barrier-after-guard confirmed n=125
    barrier(CLK_GLOBAL_MEM_FENCE);
}
kernel void unordered(global int *a) {
    local int t[64];
    t[get_local_id(0)] = a[get_global_id(0)];
    a[get_global_id(0)] = t[63 - get_local_id(0)]; // missing-barrier confirmed data race
}
kernel void unfenced(global int *a, global int *b) {
    a[get_global_id(0)] = get_global_id(0);
    barrier(CLK_LOCAL_MEM_FENCE); // barrier-fence-flag confirmed data race
    b[get_global_id(0)] = a[get_global_id(0) ^ 1];
}
kernel void sum(global int *a, global int *total) {
    *total += a[get_global_id(0)]; // data-race confirmed
}
kernel void unset(global int *a, int mode) {
    int x, y;
    a[get_global_id(0)] = x; // uninitialized confirmed
    if (mode == 77) a[get_global_id(0)] = y; // uninitialized not-reproduced
}
kernel void beyond(global int *a, int mode) {
    int t[4] = {0}, u[4] = {0};
    a[get_global_id(0)] = t[4]; // out-of-bounds confirmed
    if (mode == 77) a[get_global_id(0)] = u[5]; // out-of-bounds not-reproduced
}
kernel void before(global const int *a, global int *b) {
    int i = get_global_id(0);
    b[i] = select(0, a[i - 1], i > 0); // select-guarded-load confirmed
}
kernel void after(global const int *a, global int *b, int n) {
    int i = get_global_id(0);
    b[i] = select(0, a[i + 1], i + 1 < n); // select-guarded-load confirmed
}
kernel void crooked(global const uint *a, global uint4 *b) {
    global const uint4 *p = (global const uint4 *)(a + 1); // misaligned-cast confirmed
    b[get_global_id(0)] = *p;
}
`)}.on(t, "Oclgrind")
}

func TestSoundKernelsEarnNothing(t *testing.T) {
	result := setup{options: Options{All: true}, files: one(`
typedef struct { float3 at; int count; } body;
static inline float half_of(float x) { return x / 2; }
kernel void reduce(global const float *in, global float *out, local float *t, int n) {
    int me = get_local_id(0);
    t[me] = get_global_id(0) < n ? half_of(in[get_global_id(0)]) : 0;
    for (int s = get_local_size(0) / 2; s > 0; s >>= 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < s) t[me] += t[me + s];
    }
    if (me == 0) out[get_group_id(0)] = t[0];
}
kernel void scatter(global const int *to, global int *out) { out[to[get_global_id(0)]] = get_global_id(0); }
kernel void one_group(global int *out) { if (get_local_id(0) == 0) *out = get_global_id(0); }
kernel void largest(global int4 *a) { a[get_global_id(0)] = max(a[get_global_id(0)], 9); }
kernel void tickets(global int *next, global int *out) { out[get_global_id(0)] = atomic_inc(next); }
kernel void far(global body *b, constant float *gain, body shift) { b[get_global_id(0) * 100].at += shift.at * *gain; }
kernel void copy(read_only image2d_t in, write_only image2d_t out, sampler_t s) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imageui(out, at, read_imageui(in, s, at));
}
`)}.on(t, "PoCL", "Oclgrind")
	for _, k := range result.Kernels {
		if !k.Devices[0].Finished || !k.Devices[1].Finished {
			t.Errorf("%s: %+v", k.Name, k.Devices)
		}
	}
}

func TestFailuresOnPoCL(t *testing.T) {
	given := config.Launch{GlobalSize: []int{8}, Args: map[string]any{"a": map[string]any{"length": int64(4), "values": int64(0)}}}
	setup{options: Options{All: true}, launches: map[string]config.Launch{"given": given}, files: map[string]string{
		"refused.cl": "const int n = 3; // program-scope-variable confirmed constant address space\nkernel void k(global int *a) { *a = n; }\n",
		"crash.cl":   "#ifdef __OPTIMIZE__ // driver-crash confirmed -cl-opt-disable avoids it\n#pragma clang __debug llvm_fatal_error\n#endif\nkernel void k() {}\n",
		"run.cl": `
kernel void large(global uint *a, uint n) {
    uint held[65536]; // private-array-size confirmed so does a trivial kernel
    for (uint k = 0; k < 65536; k++) held[k] = a[get_global_id(0)] + k;
    a[get_global_id(0)] = held[a[get_global_id(0)] * n % 65536];
}
kernel void other(global uint *a) {
    uint held[1024]; // private-array-size inconclusive SIGSEGV
    for (uint k = 0; k < 1024; k++) held[k] = a[k];
    a[1L << 43] = held[a[0]];
}
kernel void invented(global int *a) { a[(int)get_global_id(0) - 1] = 0; } // run-fault inconclusive byte -4 of 'a'
kernel void given(global int *a) { a[get_global_id(0)] = 0; } // run-fault confirmed byte 16 of 'a'
`,
	}}.on(t, "PoCL")
}

func TestEndlessKernelOnPoCL(t *testing.T) {
	setup{options: Options{All: true}, endless: true, files: one(
		"kernel void k(volatile global int *a) { while (*a) a[1]++; } // run-fault inconclusive did not finish\n",
	)}.on(t, "PoCL")
}

func TestBuildOnlyLaunchesNothing(t *testing.T) {
	result := setup{options: Options{BuildOnly: true}, files: one(`kernel void k(global int *a) {
    *a += get_global_id(0); // data-race inconclusive --build-only
}`)}.on(t, "Oclgrind")
	if on := result.Kernels[0].Devices[0]; !on.Built || on.Launched {
		t.Errorf("got %+v", on)
	}
}
