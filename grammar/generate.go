// Package grammar is the ANTLR grammar of OpenCL C and the parser generated from it.
// Only package parser imports it. Remaking the parser needs ANTLR 4.13.2 on PATH as antlr4.
package grammar

//go:generate antlr4 -Dlanguage=Go -package grammar -no-listener -Werror OpenCL.g4
//go:generate go run ./tidy.go
