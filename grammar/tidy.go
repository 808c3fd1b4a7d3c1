//go:build ignore

// Tidy removes ANTLR's by-products, and rewrites the one construct of its output that go vet refuses.
package main

import (
	"bytes"
	"errors"
	"log"
	"os"
)

func main() {
	const generated = "opencl_parser.go"
	code, err := os.ReadFile(generated)
	if err != nil {
		log.Fatal(err)
	}
	code = bytes.ReplaceAll(code,
		[]byte("\treturn localctx\n\tgoto errorExit // Trick to prevent compiler error if the label is not used\n"),
		[]byte("\tif false {\n\t\tgoto errorExit\n\t}\n\treturn localctx\n"))
	if err := errors.Join(os.WriteFile(generated, code, 0o644), os.Remove("OpenCL.interp"), os.Remove("OpenCL.tokens")); err != nil {
		log.Fatal(err)
	}
}
