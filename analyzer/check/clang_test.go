package check_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/internal/clang"
)

// agreeWithClang requires the checker and clang to refuse the same lines.
func agreeWithClang(t *testing.T, std target.Version, lines []string) {
	t.Helper()
	clang.Require(t)
	path := write(t, t.TempDir(), "a.cl", strings.Join(lines, "\n")+"\n")
	refusals, err := clang.Check(t.Context(), filepath.Dir(path), "-cl-std="+std.String(), path)
	if err != nil {
		t.Fatal(err)
	}
	theirs := map[int]string{}
	for _, refusal := range refusals {
		theirs[refusal.Line] = refusal.Message
	}
	ours, differences := errorsByLine(load(t, path, &analyzer.Settings{Strict: true, Std: std})), 0
	for i, line := range lines {
		if (ours[i+1] == "") != (theirs[i+1] == "") {
			if differences++; differences <= 40 {
				t.Errorf("%s\n\tclang: %s\n\tcllint: %s", line, theirs[i+1], ours[i+1])
			}
		}
	}
	t.Logf("%d lines, of which clang refuses %d; %d differences", len(lines), len(theirs), differences)
}

const operandDeclarations = `typedef struct { int m; } record; enum colour { RED };
	void sink(void); void use(bool b, char c, uchar uc, short s, int i, uint u, long l, ulong ul, size_t z, half h, float f,
	double d, enum colour e, char4 c4, uchar4 uc4, int2 i2, int4 i4, uint4 u4, long4 l4, half4 h4, float3 f3, float4 f4, double4 d4,
	int *pi, uint *pu, float *pf, void *pv, record r, record *pr) { int a[4];`

var operands = strings.Fields(`b c uc s i u l ul z h f d e c4 uc4 i2 i4 u4 l4 h4 f3 f4 d4 pi pu pf pv r pr a 0 1 0.5 0.5f sink()`)

// inFunctions wraps statements on the operands in functions, each short enough to have all its errors reported.
func inFunctions(statements []string) []string {
	types, function, _ := strings.Cut(strings.ReplaceAll(operandDeclarations, "\n", " "), "void use")
	lines := []string{"#pragma OPENCL EXTENSION cl_khr_fp16 : enable", types}
	for chunk := range slices.Chunk(statements, 200) {
		lines = append(lines, fmt.Sprintf("void use%d%s", len(lines), function))
		lines = append(append(lines, chunk...), "}")
	}
	return lines
}

func TestOperatorsAgainstClang(t *testing.T) {
	var statements []string
	for _, a := range operands {
		for _, form := range []string{"-%s;", "~%s;", "!%s;", "++%s;", "&%s;", "*%s;", "if (%s) {}", "switch (%s) {}", "(%s).x;", "a[%s];", "%s ? 1 : 2;"} {
			statements = append(statements, fmt.Sprintf(form, a))
		}
		for _, b := range operands {
			for _, op := range strings.Fields("+ - * % << < == & && = += -= <<= |=") {
				statements = append(statements, fmt.Sprintf("%s %s %s;", a, op, b))
			}
			statements = append(statements, fmt.Sprintf("i ? %s : %s;", a, b), fmt.Sprintf("i4 ? %s : %s;", a, b),
				fmt.Sprintf("(float4)(%s, %s);", a, b), fmt.Sprintf("(__typeof__((0, %s)))%s;", a, b))
		}
	}
	agreeWithClang(t, target.CL12, inFunctions(statements))
}

func TestOverloadsAgainstClang(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var statements []string
	for arguments, names := range []string{
		1: "sqrt abs clz length any isnan native_exp convert_int convert_float4 as_int as_float4 get_local_id nan normalize",
		2: "min fmax pow pown dot ldexp step rotate mul24 upsample shuffle vload4 cross isequal",
		3: "clamp mix mad select bitselect smoothstep vstore4 mad24 vstore_half",
	} {
		for _, name := range strings.Fields(names) {
			for range 40 * arguments {
				args, related := make([]string, arguments), r.IntN(len(operands))
				for i := range args {
					if args[i] = operands[related]; r.IntN(2) == 0 {
						args[i] = operands[r.IntN(len(operands))]
					}
				}
				if strings.HasPrefix(name, "v") && args[arguments-1] == "0" {
					continue // clang has an overload for each address space, so a null pointer fits several
				}
				call := name + "(" + strings.Join(args, ", ") + ")"
				statements = append(statements, call+";", "i4 = "+call+";")
			}
		}
	}
	agreeWithClang(t, target.CL12, inFunctions(statements))
}

// randomRecord returns the definition of a struct or union whose members may be of the types before it.
func randomRecord(r *rand.Rand, index int) string {
	oneOf := func(words string) string { list := strings.Fields(words); return list[r.IntN(len(list))] }
	attributes := func() string {
		return map[int]string{0: " __attribute__((packed))", 1: " __attribute__((aligned(" + oneOf("1 2 4 8 32") + ")))", 2: " __attribute__((aligned))"}[r.IntN(12)]
	}
	var members strings.Builder
	for i := range r.IntN(6) + 1 {
		typ, suffix := oneOf("char uchar short int uint long float double")+oneOf("_ _ _ _ 2 3 4 8 16"), ""
		switch typ = strings.TrimSuffix(typ, "_"); r.IntN(8) {
		case 0:
			suffix = "[" + oneOf("1 2 3 5 2][3") + "]"
		case 1, 2:
			if index > 0 {
				typ = fmt.Sprintf("t%d", r.IntN(index))
			}
		case 3:
			typ = oneOf("bool size_t int* tiny wide plain loose five")
		case 4:
			fmt.Fprintf(&members, "%s %s m%d : %d; ", attributes(), oneOf("uchar short int long"), i, r.IntN(8)+1)
			continue
		}
		fmt.Fprintf(&members, "%s m%d%s%s; ", typ, i, suffix, attributes())
	}
	return fmt.Sprintf(`_Pragma("pack(%s)") typedef %s { %s}%s t%d;`,
		strings.Trim(oneOf("_ _ _ _ _ 1 2 4 8"), "_"), oneOf("struct struct union"), &members, attributes(), index)
}

func TestSizeofAgainstClang(t *testing.T) {
	const records = 1500
	lines := []string{
		"#pragma OPENCL EXTENSION __cl_clang_bitfields : enable",
		"typedef enum __attribute__((packed)) { A = 200 } tiny; typedef enum { B = 1L << 40 } wide; typedef enum { C = -1 } plain;",
		"typedef long loose __attribute__((aligned(2))); typedef short five __attribute__((ext_vector_type(5)));",
	}
	r := rand.New(rand.NewPCG(3, 4))
	for i := range records {
		lines = append(lines, randomRecord(r, i))
	}
	// Each record's line then asserts the layout that the checker gave it.
	u := load(t, write(t, t.TempDir(), "a.cl", strings.Join(lines, "\n")), &analyzer.Settings{Strict: true})
	for i, line := range lines[len(lines)-records:] {
		name := fmt.Sprintf("t%d", i)
		record := u.Lookup(token.Intern(name)).Type.Record
		holds := fmt.Sprintf("sizeof(%s) == %d && __alignof__(%[1]s) == %[3]d", name, record.Size, record.Align)
		for _, field := range record.Fields {
			if !strings.Contains(line, field.Name.String()+" :") {
				holds += fmt.Sprintf(" && __builtin_offsetof(%s, %s) == %d", name, field.Name, field.Offset)
			}
		}
		if !record.Sized {
			t.Fatalf("no size for %s", line)
		}
		lines[len(lines)-records+i] += ` _Static_assert(` + holds + `, "");`
	}
	agreeWithClang(t, target.CL12, lines)
}
