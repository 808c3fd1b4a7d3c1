package verify

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/device"
)

func load(t *testing.T, text string, settings *analyzer.Settings) *unit.Unit {
	t.Helper()
	loader, path := new(source.Loader), filepath.Join(t.TempDir(), "k.cl")
	loader.SetOverlay(path, []byte(text))
	u, err := driver.NewSession(loader, nil).Load(new(driver.Request), path, settings)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

// lastKernel studies the last kernel of text.
func lastKernel(t *testing.T, text string) *Kernel {
	t.Helper()
	settings := &analyzer.Settings{Ignore: []string{"barrier-divergence", "barrier-after-guard", "private-array-size"}}
	u := load(t, text, settings)
	return NewKernel(u, u.Kernels()[len(u.Kernels())-1], settings)
}

func planOf(t *testing.T, text string, options PlanOptions) *Plan {
	t.Helper()
	plan, err := lastKernel(t, text).Plan(options)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestPlans(t *testing.T) {
	for _, c := range []struct {
		style      Style
		text, want string
	}{
		{Usual, `kernel void k(global int *a) { *a = 1; }`, "1 work-items in groups of 1"},
		{Usual, `kernel void k(global int *a, int q) { int i = get_global_id(0); if (i < q) a[i] = 1; }`, "128 work-items in groups of 64, q=128"},
		{Ragged, `kernel void k(global int *a, int q) { int i = get_global_id(0); if (i < q) a[i] = 1; }`, "128 work-items in groups of 64, q=125"},
		{Ragged, `kernel void k(global int *a, int n) { for (int i = 0; i != n; i += 2) a[get_global_id(0)]++; }`, "128 work-items in groups of 64, n=128"},
		{Usual, `kernel void k(global int *a, int p, int q, int xOffset, int radius) {
			int x = get_global_id(0), y = get_global_id(1); if (x < p && q > y) a[y * p + x + xOffset] = radius; }`,
			"16x16 work-items in groups of 8x8, p=16, q=16, xOffset=0, radius=1"},
		{Modest, `kernel void k(global int *a, int first, int mode) { for (int i = 0; i < 9; i += first) a[i] = mode; }`, "1 work-items in groups of 1, first=2, mode=0"},
		{Usual, `kernel __attribute__((reqd_work_group_size(4, 2, 1))) void k(global int *a) { a[get_global_id(0)] = 1; }`, "8x2 work-items in groups of 4x2"},
		{Usual, `kernel void k(global int *a) { local int t[129]; t[get_local_id(0)] = 1; a[get_group_id(0)] = t[0]; }`, "256 work-items in groups of 128"},
		{Usual, `kernel void k(global int *a, local int *t) { t[get_local_id(0)] = a[get_global_id(1)]; }`, "64x8 work-items in groups of 64x1"},
	} {
		if got := planOf(t, c.text, PlanOptions{Style: c.style}).String(); got != c.want {
			t.Errorf("%s\ngot  %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestPlanHonoursLimits(t *testing.T) {
	plan := planOf(t, `kernel void k(global int *a) { a[get_global_id(0) + get_global_id(1)] = 1; }`, PlanOptions{MaxWorkGroup: 16, MaxWorkItems: [3]int{16, 2, 1}})
	if !slices.Equal(plan.Local, []int{8, 2}) {
		t.Errorf("got %v", plan.Local)
	}
}

func TestArguments(t *testing.T) {
	const text = `typedef struct { char flag; float3 at; int width; } item;
	kernel void k(global item *items, constant half *table, local float *tile, item one, uint3 v, read_only image2d_t in,
		write_only image3d_t out, sampler_t s, global const float *wave) {
		write_imageui(out, (int4)(0), (uint4)(read_imagef(in, s, (int2)(0)).x + wave[get_global_id(0) * 1000])); }`
	plan := planOf(t, text, PlanOptions{})
	var kinds []device.ArgKind
	for _, arg := range plan.Args {
		kinds = append(kinds, arg.Kind)
	}
	want := []device.ArgKind{device.GlobalBuffer, device.ConstantBuffer, device.LocalBuffer, device.Value, device.Value, device.Image, device.Image, device.Sampler, device.GlobalBuffer}
	a := plan.Args
	if !slices.Equal(kinds, want) || len(a[3].Data) != 48 || a[3].Data[32] != 128 || len(a[4].Data) != 16 || a[5].Shape.Channel != 'f' || a[6].Shape.Channel != 'u' {
		t.Errorf("got kinds %v, struct %v, shapes %v and %v", kinds, a[3].Data, a[5].Shape, a[6].Shape)
	}
	if len(a[8].Data) < 4*127_001 || a[8].Output || !a[0].Output || a[5].Output || !a[6].Output {
		t.Errorf("'wave' has %d bytes, or the wrong arguments are outputs", len(a[8].Data))
	}
	if !plan.Equal(planOf(t, text, PlanOptions{})) || plan.Complete {
		t.Error("an invented plan must repeat, and is not complete")
	}
}

func TestGivenLaunch(t *testing.T) {
	const text = `kernel __attribute__((reqd_work_group_size(4, 1, 1))) void k(global uchar *a, ulong key, char2 c) { a[get_global_id(0)] = key + c.x; }`
	args := func(name string, value any) config.Launch { return config.Launch{Args: map[string]any{name: value}} }
	given := config.Launch{GlobalSize: []int{12}, Args: map[string]any{
		"a": map[string]any{"length": int64(5), "values": []any{int64(1), int64(255)}}, "key": int64(1<<62 + 1), "c": int64(-1),
	}}
	plan := planOf(t, text, PlanOptions{Given: given})
	if got := string(slices.Concat(plan.Args[0].Data, plan.Args[1].Data, plan.Args[2].Data)); got != "\x01\xff\x01\xff\x01"+"\x01\x00\x00\x00\x00\x00\x00\x40"+"\xff\xff" || !plan.Complete {
		t.Errorf("got %q, complete: %v", got, plan.Complete)
	}
	for want, given := range map[string]config.Launch{
		`did you mean "key"`:  args("kye", int64(1)),
		"300 does not fit":    args("a", int64(300)),
		"0.5 does not fit":    args("key", 0.5),
		"3 values for 2":      args("c", []any{int64(1), int64(2), int64(3)}),
		"is for pointers":     args("key", map[string]any{"length": int64(1)}),
		"over the limit":      args("a", map[string]any{"length": int64(1 << 30)}),
		"must be a multiple":  {GlobalSize: []int{6}},
		"the kernel requires": {LocalSize: []int{8}},
	} {
		if _, err := lastKernel(t, text).Plan(PlanOptions{Given: given}); !errors.As(err, new(SettingsError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

const safetyHead = `void sync(void) { barrier(CLK_LOCAL_MEM_FENCE); }
void some(void) { if (get_local_id(0) < 3) sync(); }
kernel void first(global int *a) { some(); }
kernel void k(volatile global int *a, global int *b, int n, uint u, float f) { int me = get_global_id(0); `

func TestHazards(t *testing.T) {
	for body, want := range map[string]string{
		"k(a, b, n, u, f);":                                         "recurses",
		"some(); // cllint:ignore barrier-divergence\n":             "barrier",
		"if (me >= n) return; sync();":                              "barrier",
		"int big[16384]; big[n] = 1; *b = big[me];":                 "65536 bytes",
		"for (int i; i < 5; i++) b[me]++;":                          "uninitialised",
		"while (atomic_cmpxchg(a, 0, 1) != 0) {} *b += 1; *a = 0;":  "waits",
		"while (atomic_xchg(a, 1)); *a = 0;":                        "waits",
		"while (a[0] != me); a[0] = me + 1;":                        "waits",
		"for (;;) { int seen = atomic_or(a, 0); if (seen) break; }": "waits",

		"int big[16383]; big[n] = 1; *b = big[me];": "",
		"if (n > 3) sync();":                        "",
		"int old; do { old = *a; } while (atomic_cmpxchg(a, old, old + n) != old);": "",
		"for (int i = atomic_inc(a); i < n; i = atomic_inc(a)) b[i] = 1;":           "",
	} {
		if got := lastKernel(t, safetyHead+body+"}").Hazard(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\ngot %q, want %q", body, got, want)
		}
	}
}

func TestEnds(t *testing.T) {
	for body, want := range map[string]bool{
		"b[me] = 1;": true,
		"for (int i = me; i < n; i += get_global_size(0)) b[i]++;":           true,
		"for (int i = -n; i <= n; i++) for (int j = i; j < n; j++) b[me]++;": true,
		"for (uint s = get_local_size(0) / 2; s > 0; s >>= 1) b[me]++;":      true,
		"for (int i = 0; i < 100; i += n) b[me]++;":                          true,
		"do { b[me]++; } while (0);":                                         true,

		"for (uint i = u; i >= 0; i--) b[me]++;":                                 false,
		"for (uint i = 0; i < u - 1000; i++) b[me]++;":                           false,
		"for (uchar i = 0; i < 300; i++) b[me]++;":                               false,
		"for (int i = 0; i < 9; i += me) b[me]++;":                               false,
		"for (int i = 0; i < 9; i *= 2) b[me]++;":                                false,
		"for (int i = 0; i < n; i++) n++;":                                       false,
		"for (int i = 0; i < b[0]; i++) b[0]++;":                                 false,
		"for (int i = 0; i < 9; i++) i = b[me];":                                 false,
		"for (long i = 0; i < 1L << 40; i++) b[me]++;":                           false,
		"for (int i = 0; i < 9999; i++) for (int j = 0; j < 9999; j++) b[me]++;": false,
		"while (f > 0) f -= b[me];":                                              false,
		"again: if (b[me]) goto again;":                                          false,
	} {
		k := lastKernel(t, safetyHead+body+"}")
		if plan, err := k.Plan(PlanOptions{}); err != nil || k.Ends(plan) != want {
			t.Errorf("%s\nwant %v; error %v", body, want, err)
		}
	}
}

func TestLoopsGetArgumentsThatEndThem(t *testing.T) {
	plan := planOf(t, `void spin(float by) { for (float x = 9; x > 0.1f; x *= by); }
	kernel void k(float decay, float growth, float offset, int start) {
		spin(decay);
		for (float x = 1; x < 9; x *= growth);
		for (float x = 0; x < 9; x += offset);
		for (int i = 1; i < 9; i *= start); }`, PlanOptions{Style: Modest})
	var got []float64
	for _, param := range plan.kernel.params {
		got = append(got, plan.scalars[param])
	}
	if !slices.Equal(got, []float64{0.5, 1.5, 1.5, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		element string
		change  func(i int, x float64) float64
		differs bool
	}{
		{"float", func(_ int, x float64) float64 { return x * 1.001 }, false},
		{"half", func(_ int, x float64) float64 { return x * 1.002 }, false},
		{"float", func(_ int, x float64) float64 { return x * 1.1 }, true},
		{"float", func(i int, x float64) float64 { return x + float64(i/99) }, false},
		{"int", func(i int, x float64) float64 { return x + float64(i/99) }, true},
	} {
		plan := planOf(t, "kernel void k(global "+c.element+" *a) { a[get_global_id(0)] = 50; }", PlanOptions{})
		output := func(change func(int, float64) float64) *device.Run {
			data, l := slices.Clone(plan.Args[0].Data), plan.layouts[0]
			for i := range 100 {
				l.cells[0].set(data[i*l.size:], change(i, 50))
			}
			return &device.Run{Buffers: []device.Buffer{{Data: data}}}
		}
		if got := plan.Compare(output(func(_ int, x float64) float64 { return x }), output(c.change)); (got != nil) != c.differs {
			t.Errorf("%s: got %v", c.element, got)
		}
	}
}

func TestMessages(t *testing.T) {
	settings := new(analyzer.Settings)
	program, err := NewProgram(load(t, strings.Repeat("\n", 20), settings), settings, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for log, want := range map[string]string{
		"<kernel>:9:25: error: it: fails\n  x;\n  ^\n<kernel>:2:1: note: expanded from macro 'M'\n<kernel>:3:1: note: declared here\n": "k.cl:9 k.cl:2 it: fails",
		"error: /tmp/a/tempfile_x.cl:4:3 <Spelling=/tmp/a/tempfile_x.cl:2:15>: it fails\n":                                             "k.cl:4 k.cl:2 it fails",
		`"/tmp/OCL7.cl", line 7: error: it fails`:                                                                                      "k.cl:7 it fails",
		`C:\Temp\OCL7.cl:7:1: error: it fails`:                                                                                         "k.cl:7 it fails",
		"1:7:5: error: it fails":                                                                                                       "k.cl:7 it fails",
		"cl_kernel.h:7:5: error: it fails":                                                                                             "it fails",
		"<kernel>:99:5: error: it fails":                                                                                               "it fails",
		"ptxas fatal   : Unresolved extern function 'f'":                                                                               "Unresolved extern function 'f'",
		"Error(s) while linking: \nCannot find symbol f in it\n":                                                                       "Cannot find symbol f in it",
	} {
		messages := program.Messages(log)
		if len(messages) != 1 || !messages[0].Error {
			t.Errorf("%s\ngot %+v", log, messages)
			continue
		}
		got := ""
		for _, place := range messages[0].Places {
			got += place.String() + " "
		}
		if got += messages[0].Text; got != want {
			t.Errorf("%s\ngot %q, want %q", log, got, want)
		}
	}
}
