package parser_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
)

func load(text string, strict bool) *unit.Unit {
	main := preprocess.Scan(&source.File{Path: "/test.cl", Text: []byte(text)})
	return new(unit.Cache).Load(&unit.Build{Config: check.Config{Strict: strict}}, &preprocess.Environment{Strict: strict}, main, nil)
}

// mistakes returns the syntax errors as "line: message", and the number of statements skipped.
func mistakes(u *unit.Unit) (found []string, skipped int) {
	for _, d := range u.Decls() {
		for _, mistake := range d.SyntaxErrors() {
			found = append(found, fmt.Sprintf("%d: %s", u.Map.Span(mistake.Range).From().Line, mistake.Message))
		}
		skipped += d.Skipped()
	}
	return found, skipped
}

// sections returns the parts of a test file, which lines of four hyphens separate.
func sections(t *testing.T, name string) []string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(string(text), "\n----\n")
}

// The roles of tokens are decided while parsing, which is only sound if the parser never looks further than one ahead.
func TestGrammarIsLL1(t *testing.T) {
	generated, err := os.ReadFile("../../grammar/opencl_parser.go")
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(string(generated), "AdaptivePredict") {
		t.Error("the generated parser calls AdaptivePredict")
	}
}

func shape(x ast.Expr) string {
	list := func(head string, parts ...ast.Expr) string {
		for _, part := range parts {
			head += " " + shape(part)
		}
		return "(" + head + ")"
	}
	switch x := x.(type) {
	case *ast.Ident:
		return x.String()
	case *ast.Literal:
		return x.String()
	case *ast.Paren:
		return shape(x.X)
	case *ast.Unary:
		if x.Postfix {
			return list("post"+x.Op.String(), x.X)
		}
		return list(x.Op.String(), x.X)
	case *ast.Binary:
		return list(x.Op.String(), x.X, x.Y)
	case *ast.Assign:
		return list(x.Op.String(), x.X, x.Y)
	case *ast.Conditional:
		return list("?", x.Cond, x.Then, x.Else)
	case *ast.Call:
		return list(shape(x.Fun), x.Args...)
	case *ast.Index:
		return list("[]", x.X, x.Index)
	case *ast.Member:
		return list("."+x.Name.String(), x.X)
	case *ast.Cast:
		return list("cast", x.X)
	case *ast.VectorLit:
		return list("vector", x.Args...)
	case *ast.CompoundLit:
		return list("compound", x.List.Values...)
	case *ast.SizeOf:
		return list("sizeof", x.X)
	}
	return strings.TrimPrefix(fmt.Sprintf("%T", x), "*ast.")
}

func TestExpressionShapes(t *testing.T) {
	for text, want := range map[string]string{
		"a + b * c - a":             "(- (+ a (* b c)) a)",
		"a = b += c":                "(= a (+= b c))",
		"a << 1 < b == c & a ^ b":   "(^ (& (== (< (<< a 1) b) c) a) b)",
		"a || b && c | a":           "(|| a (&& b (| c a)))",
		"a ? b, c : b ? a : c":      "(? a (, b c) (? b a c))",
		"a = b ? c : a, b":          "(, (= a (? b c a)) b)",
		"a ?: b":                    "(? a <nil> b)",
		"-a++ * *p[1]":              "(* (- (post++ a)) (* ([] p 1)))",
		"(int)a + b":                "(+ (cast a) b)",
		"(a) - b":                   "(- a b)",
		"(uint) - b":                "(cast (- b))",
		"(float2)(a, b).x":          "(.x (vector a b))",
		"(float2)((a, b))":          "(vector (, a b))",
		"(int)(p)[0]":               "(cast ([] p 0))",
		"(int[]){a, b,}[1]":         "([] (compound a b) 1)",
		"sizeof a + sizeof(int) *b": "(+ (sizeof a) (* (sizeof TypeName) b))",
		"(T)(a) + (T4)(a, b)":       "(+ (cast a) (cast (, a b)))",
		"(N) - a":                   "(- N a)",
		"(T *)p":                    "(cast p)",
		"a = b OP c":                "(= a (OP b c))",
		"APPLY(+, a, float)":        "(APPLY BadExpr a BadExpr)",
	} {
		u := load("void f(int a, int b, int c, int **p) { "+text+"; }", false)
		statement, ok := u.Decls()[0].Body().Stmts[0].(*ast.ExprStmt)
		if !ok {
			t.Errorf("%s is not parsed as an expression", text)
		} else if got := shape(statement.X); got != want {
			t.Errorf("%s is parsed as %s, want %s", text, got, want)
		}
	}
}

func TestDeclaratorsAndScopes(t *testing.T) {
	u := load(`typedef int T; int *a[2], (*b)[2], c[2][3]; void f(void) { T * x; { int T; T * 2; } T * y; }`, true)
	for name, want := range map[string]string{"a": "int *[2]", "b": "int (*)[2]", "c": "int[2][3]"} {
		if got := u.Lookup(token.Intern(name)).Type.Bare().String(); got != want {
			t.Errorf("%s has type %s, want %s", name, got, want)
		}
	}
	body := u.Decls()[2].Body().Stmts
	if got := fmt.Sprintf("%T %T %T", body[0], body[1].(*ast.Block).Stmts[1], body[2]); got != "*ast.Declaration *ast.ExprStmt *ast.Declaration" {
		t.Errorf("a variable that hides a typedef gives %s", got)
	}
}

// Each section is right as it stands, or with some macros of the host's. Where it has a variable named probe, the
// checker must have understood that.
func TestRightCode(t *testing.T) {
	for name, strict := range map[string]bool{"complete.txt": true, "fragments.txt": false} {
		for _, text := range sections(t, name) {
			u := load(text, strict)
			found, skipped := mistakes(u)
			probed := false
			for _, d := range u.Decls() {
				for _, mistake := range d.Info().Errors {
					found = append(found, mistake.Message)
				}
				for _, index := range d.Info().Subscripts {
					probed = probed || index.X.Type().Bare().String() == "float4"
				}
			}
			if len(found) > 0 || skipped > 0 || probed != strings.Contains(text, "probe[") {
				t.Errorf("%s\nskipped %d, probed %t, errors %q", text, skipped, probed, found)
			}
		}
	}
}

// Each section has one mistake, on the line with the comment that holds part of its message.
func TestOneMistakeOneMessage(t *testing.T) {
	for _, text := range sections(t, "mistakes.txt") {
		before, after, _ := strings.Cut(text, "// ")
		part, _, _ := strings.Cut(after, "\n")
		u := load(text+"\nvoid later(float4 probe) { probe[0] = 1; }\n", false)
		found, _ := mistakes(u)
		for _, d := range u.Decls() {
			for _, mistake := range d.Info().Errors {
				found = append(found, mistake.Message)
			}
		}
		line := fmt.Sprintf("%d: ", strings.Count(before, "\n")+1)
		if len(found) != 1 || !strings.HasPrefix(found[0], line) || !strings.Contains(found[0], part) {
			t.Errorf("%s\ngives %q", text, found)
		}
		if last := u.Decls()[len(u.Decls())-1]; len(last.Info().Subscripts) != 1 || last.Function == nil || last.Function.Name.String() != "later" {
			t.Errorf("%s\nhides the function after it", text)
		}
	}
}

func TestCodeInsideAHostMacroCountsAsSkipped(t *testing.T) {
	if found, skipped := mistakes(load("EMIT(name, void f(float4 v) { v[0] = 1; })", false)); len(found) > 0 || skipped != 1 {
		t.Errorf("skipped %d, errors %q", skipped, found)
	}
}
