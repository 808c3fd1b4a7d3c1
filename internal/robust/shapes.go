// Package robust tests the whole linter on what users' files are like at their oddest: reformatted, half typed,
// mangled or huge. Its code is the huge ones, which tools/growth measures too.
package robust

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Main is the name of the kernel file among a shape's files.
const Main = "main.cl"

// Files maps names to texts.
type Files map[string]string

// Write saves the files in a folder.
func (f Files) Write(dir string) error {
	for name, text := range f {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// A Shape is input that grows in one direction.
type Shape struct {
	Name string
	// Size is the largest n that is worth measuring, or for a shape past a limit, the n that passes it.
	Size int
	Make func(n int) Files
}

// repeat joins n copies of a pattern, in which @ is the number of the copy and $ is that of the next.
func repeat(n int, pattern string) string {
	var text strings.Builder
	for i := range n {
		for _, c := range []byte(pattern) {
			switch c {
			case '@':
				fmt.Fprint(&text, i)
			case '$':
				fmt.Fprint(&text, i+1)
			default:
				text.WriteByte(c)
			}
		}
	}
	return text.String()
}

// shape makes one file from pieces, of which every second is repeated. In the others, @ stands for n.
func shape(name string, size int, pieces ...string) Shape {
	return Shape{name, size, func(n int) Files {
		var text strings.Builder
		for i, piece := range pieces {
			if i%2 == 1 {
				text.WriteString(repeat(n, piece))
			} else {
				text.WriteString(strings.ReplaceAll(piece, "@", fmt.Sprint(n)))
			}
		}
		return Files{Main: text.String()}
	}}
}

const (
	kernel = "kernel void k(global float *x, global float4 *v, int n) {\n  int id = get_global_id(0), l = get_local_id(0);\n"
	tile   = kernel + "  local float t[256];\n"
	end    = "\n}\n"
)

// Large returns the shapes that stay below the limits, on which time and memory must grow linearly.
func Large() []Shape {
	return []Shape{
		shape("kernels", 100_000, "", "kernel void k@(global const float4 *in, global float *out, int n) {\n  const int i = get_global_id(0);\n"+
			"  if (i >= n) return;\n  float sum = 0.0f;\n  for (int j = 0; j < 4; j++) sum += dot(in[i + j], in[i]);\n  out[i] = sqrt(sum);\n}\n"),
		shape("call-chain", 50_000, "float f0(float a) { return a; }\n", "float f$(float a) { return f@(a) + 1; }\n", kernel+"x[id] = f@(1);"+end),
		shape("call-diamond", 20_000, "void f0(local float *a) { a[get_local_id(0)] = 1; barrier(CLK_LOCAL_MEM_FENCE); }\n",
			"void f$(local float *a) { f@(a); f@(a); }\n", tile+"f@(t);"+end),
		shape("callees", 50_000, "", "float f@(float a) { return a; }\n", kernel, "  x[id] += f@(1);\n", end),
		shape("kernels-on-one-chain", 10_000, "float f0(float a) { return a; }\n", "float f$(float a) { return f@(a); }\n", "float top(float a) { return f@(a); }\n",
			"kernel void k@(global float *x) { x[get_global_id(0)] = top(1); }\n"),
		shape("recursion", 20_000, "", "int f$(int);\nint f@(int a) { return f$(a); }\n", "int f@(int a) { return f0(a); }\n"),
		shape("prototypes", 50_000, "", "float f(float a);\n", kernel+"x[id] = f(1);"+end),
		shape("overloads", 2_000, "", "typedef struct { int a; } S@;\n__attribute__((overloadable)) int f(S@ s) { return s.a; }\n"),
		shape("statements", 200_000, kernel, "  x[id] = x[id] * 2.0f + @;\n", end),
		shape("stores", 50_000, kernel, "  x[id * 3 + @] = x[@];\n", end),
		shape("locals", 100_000, kernel+"  float a0 = x[id];\n", "  float a$ = a@ + 1;\n", "  x[id] = a@;"+end),
		shape("index-chain", 50_000, tile+"  int a0 = l;\n", "  int a$ = a@ + 1; t[a$ & 255] = 0;\n", end),
		shape("constant-chain", 50_000, "constant int c0 = 1;\n", "constant int c$ = c@ + c@ - c@;\n", kernel+"float a[4]; a[c@] = 0;"+end),
		shape("unset-locals", 50_000, kernel, "  float a@; if (n > @) a@ = 1; else a@ = 2; x[id] += a@;\n", end),
		shape("arrays", 20_000, kernel, "  float a@[2]; a@[n & 1] = 0; x[id] += a@[0];\n", end),
		shape("parameters", 50_000, "float f(", "float a@, ", "int z) { return 0; }\n"+kernel+"f(", "@, ", "0);"+end),
		shape("branches", 100_000, kernel+"  float a = 0;\n", "  if (x[@] > 0) a += 1; else a -= 1;\n", "  x[id] = a;"+end),
		shape("guards", 50_000, tile, "  if (id == @) return;\n  t[l] = @;\n", "  barrier(CLK_LOCAL_MEM_FENCE);"+end),
		shape("else-if", 90_000, kernel, "  if (n == @) x[id] = @; else\n", "  x[id] = 0;"+end),
		shape("cases", 100_000, kernel+"  switch (n) {\n", "  case @: x[id] = @; break;\n", "  }"+end),
		shape("loops", 50_000, kernel+"  float a = 0;\n", "  for (int i = 0; i < n; i++) a += x[i];\n", "  x[id] = a;"+end),
		shape("loop-carried", 10_000, tile, "  int a@ = 0;\n", "  int a@ = 0;\n  while (a0 < n) {\n", "    a@ = a$;\n", "    a@ = l; barrier(CLK_LOCAL_MEM_FENCE);\n  }"+end),
		shape("nested-loops", 400, tile+"  float a;\n", "for (int i@ = 0; i@ < n; i@++) {\n", "t[l] = a; barrier(CLK_LOCAL_MEM_FENCE); a = t[0];", "}", end),
		shape("gotos", 50_000, kernel+"  float a;\n", "l@: if (n == @) goto l$; a = @;\n", "l@: x[id] = a; if (n) goto l0;"+end),
		shape("barriers", 50_000, tile, "  t[l] = @; barrier(CLK_LOCAL_MEM_FENCE); x[id] += t[255 - l]; barrier(CLK_LOCAL_MEM_FENCE);\n", end),
		shape("races", 20_000, tile, "  t[l + @] = t[l + $];\n", end),
		shape("sum", 90_000, kernel+"  x[id] = 0", " + n", ";"+end),
		shape("conjunction", 40_000, tile+"  if (n", " && l != @", ") t[l] = 0;"+end),
		shape("conditionals", 20_000, kernel+"  x[id] = ", "n == @ ? @ : ", "0;"+end),
		shape("assignments", 50_000, kernel+"  int a; ", "a = ", "0;"+end),
		shape("commas", 40_000, kernel+"  ", "n += @, ", "0;"+end),
		shape("swizzles", 900, kernel+"  x[id] = v[id]", ".wzyx", ".x;"+end),
		shape("table", 2_000_000, "constant uint table[] = {", "@, ", "};\n"),
		shape("designators", 200_000, "constant uint table[] = {", "[@] = @, ", "};\n"),
		shape("members", 50_000, "struct S {\n", "  int m@;\n", "};\nint f(struct S *s) { int a = 0;\n", "  a += s->m@;\n", "return a;"+end),
		shape("struct-chain", 20_000, "typedef struct { int a; } S0;\n", "typedef struct { S@ a; } S$;\n", "kernel void k(S@ s) { S@ t = {0}, u; u = t; }\n"),
		shape("struct-tree", 50, "typedef struct { char a; } S0;\n", "typedef struct { S@ a, b; } S$;\n", "kernel void k(S@ s, global S@ *p) { S@ t; *p = t; }\n"),
		shape("typedef-chain", 100_000, "typedef float4 T0;\n", "typedef T@ T$;\n", "float f(T@ v) { return v[1]; }\n"),
		shape("enumerators", 200_000, "enum {\n", "  E@,\n", "};\n"),
		shape("strings", 200_000, kernel+"  printf(", "\"line @\\n\" ", ");"+end),
		shape("findings", 100_000, kernel, "  x[id] += v[id][1];\n", end),
		shape("findings-on-one-line", 100_000, kernel, "x[id] += v[id][1]; /* é */ ", end),
		shape("findings-in-one-macro", 100_000, "#define LANE v[id][1]\n"+kernel, "  x[id] += LANE;\n", end),
		shape("folded-findings", 100_000, kernel, "  x[id] *= @.5;\n", end),
		shape("suppressions", 50_000, kernel, "  x[id] += v[id][1]; // cllint:ignore vector-subscript why\n", end),
		shape("file-suppressions", 20_000, kernel, "  x[id] += v[id][1]; // cllint:ignore-file vector-subscript why\n", end),
		shape("unknown-names", 50_000, kernel, "  float value@ = HOST_@ + other@;\n", end),
		shape("type-errors", 50_000, kernel, "  v[id].q@ = x;\n", end),
		shape("syntax-errors", 50_000, "", "int f@(int a) { return a + ; }\n"),
		shape("no-semicolons", 50_000, kernel, "  x[id] = @\n", end),
		shape("unclosed-functions", 900, "", "kernel void k@(int n) {\n  n++;\n"),
		shape("unclosed-calls", 900, kernel, "  x[id] = sin(n;\n", end),
		shape("closers", 200_000, "", "} ) ] "),
		shape("prose", 100_000, "", "This is not a kernel, it's line @ of a text.\n"),
		shape("words", 200_000, "", "WORD@ "),
		shape("host-statements", 100_000, kernel, "  STEP(@)\n", end),
		shape("non-ascii", 200_000, kernel, "\u00a0n++;", end),
		shape("nuls", 1_000_000, kernel, "\x00", end),
		shape("comment", 2_000_000, "/*", " * / line\n", "*/\n"),
		shape("splices", 1_000_000, "int a", "\\\nb", "(void);\n"),
		shape("macros", 200_000, "", "#define M@ @\n", kernel, "n += M@;\n", end),
		shape("redefinitions", 100_000, "", "#undef M\n#define M @\nconstant int c@ = M;\n"),
		shape("macro-chain", 900, "#define M0 v[id][1]\n", "#define M$ M@\n", kernel+"x[id] = M@;"+end),
		shape("macro-body", 100_000, "#define BODY \\\n", "  x[id] += v[id][1]; \\\n", "\n"+kernel+"BODY"+end),
		shape("macro-argument", 100_000, "#define ONCE(...) __VA_ARGS__\n"+kernel+"ONCE(", "x[id] += v[id][1];\n", ")"+end),
		shape("macro-parameters", 20_000, "#define M(", "p@, ", "z) ", "p@ + ", "z\nconstant int c = M(", "@, ", "0);\n"),
		shape("ifdefs", 20_000, kernel, "#ifdef HOST_@\n  x[id] += @;\n#else\n  x[id] -= v[id][1];\n#endif\n", end),
		shape("elifs", 20_000, kernel+"#if MODE == -1\n", "#elif MODE == @\n  x[id] = v[id][1];\n", "#endif"+end),
		shape("nested-ifdefs", 900, kernel, "#ifdef HOST_@\n  x[id] += v[id][1];\n", "", "#endif\n", end),
		shape("long-condition", 20_000, "#if 0", " || defined(HOST_@)", "\nconstant double d = 1;\n#endif\n"),
		shape("pragmas", 20_000, "", "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\ndouble f@(double a) { return a * 0.5; }\n"),
		shape("missing-includes", 20_000, "", "#include \"missing@.h\"\n"),
		{"includes", 5_000, func(n int) Files {
			files := Files{Main: repeat(n, "#include \"h@.h\"\n") + kernel + end}
			for i := range n {
				files[fmt.Sprintf("h%d.h", i)] = fmt.Sprintf("#pragma once\n#define M%d 1\nint f%d(void) { return 1; }\n", i, i)
			}
			return files
		}},
		{"one-header-often", 50_000, func(n int) Files {
			return Files{Main: kernel + repeat(n, "#include \"step.h\"\n") + end, "step.h": "x[id] += v[id][1];\n"}
		}},
	}
}

// Excessive returns the shapes that pass a limit, and must be refused quickly.
func Excessive() []Shape {
	const million = 1_000_000
	value := kernel + "  n = "
	return []Shape{
		shape("macro-bomb", 60, "#define M0 n++;\n", "#define M$ M@ M@\n", kernel+"M@"+end),
		shape("empty-macro-bomb", 60, "#define M0\n", "#define M$ M@ M@\n", "M@\n"),
		shape("argument-bomb", 60, "#define D(a) a a\n"+kernel, "D(", "n++;", ")", end),
		shape("condition-bomb", 60, "#define M0 1\n", "#define M$ M@ + M@\n", "#if M@\n#endif\n"),
		shape("paste-bomb", 60, "#define P(a) a##a\n#define D(a) P(a)\nint ", "D(", "a", ")", ";\n"),
		shape("string-bomb", 60, "#define S(a) #a\n#define D(a) S(a a)\nconstant char s[] = ", "D(", "a", ")", ";\n"),
		shape("self-include", 2, "", "#include \""+Main+"\"\n"),
		{"include-bomb", 60, func(n int) Files {
			files := Files{Main: "#include \"h0.h\"\n", fmt.Sprintf("h%d.h", n): ""}
			for i := range n {
				files[fmt.Sprintf("h%d.h", i)] = repeat(2, fmt.Sprintf("#include \"h%d.h\"\n", i+1))
			}
			return files
		}},
		shape("parentheses", million, value, "(", "1", ")", ";"+end),
		shape("open-parentheses", million, value, "("),
		shape("subscripts", million, value, "x[", "1", "]", ";"+end),
		shape("calls", million, value, "abs(", "1", ")", ";"+end),
		shape("blocks", million, kernel, "{", "", "}", end),
		shape("initializers", million, "constant int a[] = ", "{", "1", "}", ";\n"),
		shape("structs", million, "", "struct { ", "int a;", "} a;", "\n"),
		shape("declarators", million, "int ", "(", "a", ")", ";\n"),
		shape("pointers", million, "int ", "*", "a;\n"),
		shape("dimensions", million, "constant int a", "[1]", " = {0};\n"),
		shape("negations", million, value, "- ", "1;"+end),
		shape("casts", million, value, "(int)", "1;"+end),
		shape("sizeofs", million, value, "sizeof ", "1;"+end),
		shape("postfixes", million, value+"v[0]", ".xyzw", ".x;"+end),
		shape("operators", million, value+"1", "+n", ";"+end),
		shape("assignment-operators", million, value, "n=", "1;"+end),
		shape("question-marks", million, value, "n?", "1", ":1", ";"+end),
		shape("ifs", million, kernel, "if (n) ", ";"+end),
		shape("else-ifs", million, kernel, "if (n) ; else ", ";"+end),
		shape("whiles", million, kernel, "while (n) ", ";"+end),
		shape("macro-calls", million, "#define M(a) a\n"+value, "M(", "1", ")", ";"+end),
		shape("condition-parentheses", million, "#if ", "(", "1", ")", "\n#endif\n"),
		shape("condition-negations", million, "#if ", "!", "1\n#endif\n"),
		shape("nested-conditionals", million, "", "#if 1\n", "", "#endif\n"),
		shape("tokens", 20*million, "int a", ";"),
		shape("bytes", 7*million, "", "          "),
	}
}
