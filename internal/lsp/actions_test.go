package lsp_test

import (
	"slices"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
)

func TestActionsOffered(t *testing.T) {
	e := newEditor(t, nil, setup{})
	e.open("a.cl", lane+"\nconstant int clean = 1;\n")
	const fix, line, file, all = "Write '.s2'", "Ignore vector-subscript on this line", "Ignore vector-subscript in this file", "Apply all safe cllint fixes"
	for _, test := range []struct {
		at   string
		only []protocol.CodeActionKind
		want []string
	}{
		{"v[‸2]", nil, []string{fix, line, file, all}},
		{"float lane", nil, []string{fix, line, file, all}},
		{"v[2]", []protocol.CodeActionKind{"quickfix"}, []string{fix, line, file}},
		{"clean", []protocol.CodeActionKind{"quickfix"}, nil},
		{"clean", []protocol.CodeActionKind{"source.fixAll"}, []string{all}},
		{"clean", []protocol.CodeActionKind{"source.fix", "source.fixAll.other", "refactor"}, nil},
	} {
		var got []string
		for _, action := range e.actions("a.cl", test.at, test.only...) {
			got = append(got, action.Title)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("at %q, only %v: got %q, want %q", test.at, test.only, got, test.want)
		}
	}
}

func TestFixAll(t *testing.T) {
	for _, plain := range []bool{false, true} {
		e := newEditor(t, files{"h.h": "#define LANE x[0]\n"}, setup{plain: plain})
		const text = "#include \"h.h\"\r\nfloat f(float4 x) {\r\n  /* 😀 */ float y = x[1];\r\n  return x[2] + y + LANE;\r\n}\r\n"
		e.open("a.cl", text)
		// Asking changes nothing.
		e.actions("a.cl", "x[1]")
		e.save("h.h", "#define LANE  x[0]\n", protocol.FileChangeTypeChanged)
		e.apply("a.cl", "x[1]", "all safe")
		e.expectText("a.cl", strings.NewReplacer("x[1]", "x.s1", "x[2]", "x.s2").Replace(text))
		e.expect("a.cl", "vector-subscript LANE")
		e.expect("h.h", "vector-subscript x[0]")
	}
}

func TestIgnore(t *testing.T) {
	const above, inline = "// cllint:ignore vector-subscript TODO: say why", "/* cllint:ignore vector-subscript TODO: say why */ "
	for name, test := range map[string]struct{ text, comment string }{
		"first line":   {"‸float f(float4 v) { return v[2]; }", above + "\n"},
		"indented":     {"float f(float4 v) {\r\n‸\t return v[2];\r\n}\r\n", "\t " + above + "\r\n"},
		"second line":  {"float f(float4 v) {\n  return 1 +\n‸    v[2];\n}\n", "    " + above + "\n"},
		"short macro":  {"‸#define L v[2]\nfloat f(float4 v) { return L; }\n", above + "\n"},
		"long macro":   {"#define L \\\n  (‸v[2])\nfloat f(float4 v) { return L; }\n", inline},
		"comment":      {"float f(float4 v) { /* a\n b */ return ‸v[2]; }\n", inline},
		"raw string":   {"R\"(float f(float4 v) { return ‸v[2]; }\n)\"\n", inline},
		"under others": {"float f(float4 v) {\n// cllint:ignore type-error on purpose\n‸int4 x = v; return v[2]; }\n", above + "\n"},
	} {
		t.Run(name, func(t *testing.T) {
			e, text := newEditor(t, nil, setup{}), strings.Replace(test.text, "‸", "", 1)
			e.open("line.cl", text)
			e.apply("line.cl", "v[2]", "on this line")
			e.expectText("line.cl", strings.Replace(test.text, "‸", test.comment, 1))
			e.expect("line.cl")

			e.open("file.cl", text)
			e.apply("file.cl", "v[2]", "in this file")
			e.expect("file.cl")
		})
	}
}
