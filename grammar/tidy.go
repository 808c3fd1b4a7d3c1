//go:build ignore

// Tidy removes ANTLR's by-products, and makes three small changes to its output.
package main

import (
	"errors"
	"log"
	"os"
	"regexp"
)

func main() {
	const generated = "opencl_parser.go"
	code, err := os.ReadFile(generated)
	if err != nil {
		log.Fatal(err)
	}
	for _, rewrite := range []struct{ from, to string }{
		// No rule has labels or a tree, so nothing reads a context, and allocating one for each operand would double the time.
		{`\tlocalctx = New\w+Context\(p, p.GetParserRuleContext\(\), p.GetState\(\)\)\n`, ""},
		{`\t\tlocalctx.SetException\(v\)\n`, ""},
		// go vet refuses unreachable code.
		{`\treturn localctx\n\tgoto errorExit // Trick.*\n`, "\tif false {\n\t\tgoto errorExit\n\t}\n\treturn localctx\n"},
	} {
		pattern := regexp.MustCompile(rewrite.from)
		if !pattern.Match(code) {
			log.Fatalf("ANTLR's output no longer has %s", pattern)
		}
		code = pattern.ReplaceAllLiteral(code, []byte(rewrite.to))
	}
	if err := errors.Join(os.WriteFile(generated, code, 0o644), os.Remove("OpenCL.interp"), os.Remove("OpenCL.tokens")); err != nil {
		log.Fatal(err)
	}
}
