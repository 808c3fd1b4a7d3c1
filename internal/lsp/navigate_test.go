package lsp_test

import (
	"fmt"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
)

const navigatedHeader = `#pragma once
#define TWICE(x) ((x) * 2)
#define NOTHING
typedef float4 real4;
typedef struct { char tag; real4 pos; } Body;
struct cell { int count; };
enum { RED, GREEN = 5 };
float helper(float a);
`

const navigated = `#include "inc/h.h"
#define STEP 1
#define SUM (total + STEP)
constant int table[4] = {1, 2, 3, 4};
kernel void k(global const Body *bodies, global struct cell *cells, HOST_T extra) {
  local float tile[64];
  /* 😀 */ int total = TWICE(table[GREEN - 5]) + STEP;
  { float total = 1.5f; tile[0] = helper(total); }
  real4 p = bodies->pos NOTHING;
  float *own = 0;
  if (cells->count) goto done;
  tile[1] = sqrt(p.xy).x + p[2] + SUM;
done:;
}
float helper(float a) { return a; }
#undef STEP
#define STEP 2
#ifdef SLOW
int slow(ushort n) { return n + STEP; }
#endif
#define QUOTE "` + "```" + `"
int broken(long wide) {
  return wide + ) ;
}
`

func newNavigator(t *testing.T, s setup) *editor {
	e := newEditor(t, files{"inc/h.h": navigatedHeader}, s)
	e.open("a.cl", navigated)
	return e
}

func TestHover(t *testing.T) {
	e := newNavigator(t, setup{})
	for at, want := range map[string][]string{
		"‸bodies->":     {"__global const Body *", "Points into: `__global`", "8 bytes"},
		"ti‸le[0]":      {"float tile[64]", "Address space: `__local`", "256 bytes"},
		"total‸ = TW":   {"int total", "`__private`", "4 bytes"},
		"helper(‸total": {"float total"},
		"TWICE(‸table":  {"int table[4]", "`__constant`", "16 bytes"},
		"‸Body *":       {"typedef struct", "32 bytes, aligned to 16"},
		"‸cell *":       {"struct cell", "4 bytes"},
		"->‸pos":        {"real4 pos", "Type: `float4`", "Offset: 16 bytes", "`__global`"},
		"p.‸xy":         {"float2", "8 bytes"},
		"‸own":          {"`__private` in OpenCL C 1.2"},
		"‸1.5f":         {"(float)1.5f"},
		"‸GREEN":        {"GREEN = 5"},
		"‸sqrt":         {"```c\nfloat2 sqrt(float2)\n```", "Built-in"},
		"‸helper(t":     {"float helper(float a)"},
		"void ‸k(":      {"__kernel void k(__global const Body *bodies, "},
		"‸HOST_T":       {"supplied by the host"},
		"‸TWICE":        {"#define TWICE(x) ((x) * 2)"},
		"+ ‸STEP;":      {"#define STEP 1"},
		"n + ‸STEP":     {"#define STEP 2"},
		"‸n + STEP":     {"ushort n", "2 bytes"},
		"‸QUOTE":        {"````c\n#define QUOTE \"```\"\n````"},
		"‸wide + )":     {"long wide"},
		"‸p[2]":         {"real4 p", "**vector-subscript**"},
		"p[2‸]":         {"**vector-subscript**"},
		"/* ‸😀":         nil,
		"‸if (":         nil,
	} {
		var hover *protocol.Hover
		e.call(protocol.MethodTextDocumentHover, &protocol.HoverParams{TextDocumentPositionParams: e.place("a.cl", at)}, &hover)
		if (hover == nil) != (want == nil) {
			t.Errorf("at %q: got %+v, want %q", at, hover, want)
			continue
		}
		for _, part := range want {
			if got := hover.Contents.(*protocol.MarkupContent).Value; !strings.Contains(got, part) {
				t.Errorf("at %q: no %q in\n%s", at, part, got)
			}
		}
	}
}

func TestDefinition(t *testing.T) {
	e := newNavigator(t, setup{})
	for at, want := range map[string]string{
		"inc/‸h.h":      "inc/h.h ‸#pragma",
		"‸TWICE":        "inc/h.h ‸TWICE",
		"‸NOTHING":      "inc/h.h ‸NOTHING",
		"‸Body":         "inc/h.h ‸Body",
		"‸real4":        "inc/h.h ‸real4",
		"‸cell *":       "inc/h.h ‸struct cell",
		"->‸pos":        "inc/h.h ‸pos",
		"->‸count":      "inc/h.h ‸count",
		"‸GREEN":        "inc/h.h ‸GREEN",
		"TWICE(‸table":  "a.cl ‸table",
		"helper(‸total": "a.cl float ‸total",
		"(‸total + ":    "a.cl int ‸total",
		"‸helper(total": "a.cl ‸helper(float",
		"goto ‸done":    "a.cl ‸done:",
		"+ ‸STEP;":      "a.cl ‸STEP 1",
		"n + ‸STEP":     "a.cl ‸STEP 2",
		"‸n + STEP":     "a.cl ushort ‸n",
		"‸wide + )":     "a.cl long ‸wide",
		"‸sqrt":         "",
		"‸HOST_T":       "",
		"‸1.5f":         "",
	} {
		var got, expected []protocol.Location
		e.call(protocol.MethodTextDocumentDefinition, &protocol.DefinitionParams{TextDocumentPositionParams: e.place("a.cl", at)}, &got)
		if name, context, ok := strings.Cut(want, " "); ok {
			expected = []protocol.Location{{URI: e.uri(name), Range: protocol.Range{Start: e.at(name, context)}}}
		}
		if len(got) != len(expected) || len(got) > 0 && (got[0].URI != expected[0].URI || got[0].Range.Start != expected[0].Range.Start) {
			t.Errorf("at %q: got %+v, want %+v", at, got, expected)
		}
	}
}

func TestSymbols(t *testing.T) {
	e := newNavigator(t, setup{})
	e.open("inc/h.h", navigatedHeader)
	var list func(name string, symbols []protocol.DocumentSymbol) string
	list = func(name string, symbols []protocol.DocumentSymbol) string {
		var words []string
		for _, symbol := range symbols {
			if e.quote(name, symbol.SelectionRange) != symbol.Name || !strings.Contains(e.quote(name, symbol.Range), symbol.Name) {
				t.Errorf("the ranges of %s are wrong: %+v", symbol.Name, symbol)
			}
			word := fmt.Sprintf("%s:%d", symbol.Name, symbol.Kind)
			if len(symbol.Children) > 0 {
				word += "{" + list(name, symbol.Children) + "}"
			}
			words = append(words, word)
		}
		return strings.Join(words, " ")
	}
	for name, want := range map[string]string{
		"a.cl":    "STEP:14 SUM:14 table:14 k:12 helper:12 STEP:14 slow:12 QUOTE:14 broken:12",
		"inc/h.h": "TWICE:14 NOTHING:14 real4:5 Body:23{tag:8 pos:8} cell:23{count:8} RED:22 GREEN:22 helper:12",
	} {
		var symbols []protocol.DocumentSymbol
		e.call(protocol.MethodTextDocumentDocumentSymbol, &protocol.DocumentSymbolParams{TextDocument: e.id(name)}, &symbols)
		if got := list(name, symbols); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestFlatSymbols(t *testing.T) {
	e := newEditor(t, nil, setup{plain: true})
	e.open("a.cl", "struct cell { int count; };\n")
	var symbols []protocol.SymbolInformation
	e.call(protocol.MethodTextDocumentDocumentSymbol, &protocol.DocumentSymbolParams{TextDocument: e.id("a.cl")}, &symbols)
	if len(symbols) != 2 || *symbols[1].ContainerName != "cell" || e.quote("a.cl", symbols[1].Location.Range) != "int count;" {
		t.Errorf("got %+v", symbols)
	}
}

// TestEveryRequestWhileTyping asks all that an editor may at the cursor, as a file is typed from nothing.
func TestEveryRequestWhileTyping(t *testing.T) {
	e := newEditor(t, files{"inc/h.h": navigatedHeader}, setup{})
	e.open("a.cl", "")
	for offset, c := range navigated {
		at := positionIn(navigated, offset)
		check(t, e.Change(e.ctx, e.uri("a.cl"), &protocol.TextDocumentContentChangePartial{Range: protocol.Range{Start: at, End: at}, Text: string(c)}))
		place := protocol.TextDocumentPositionParams{TextDocument: e.id("a.cl"), Position: at}
		e.call(protocol.MethodTextDocumentHover, &protocol.HoverParams{TextDocumentPositionParams: place}, nil)
		e.call(protocol.MethodTextDocumentDefinition, &protocol.DefinitionParams{TextDocumentPositionParams: place}, nil)
		e.call(protocol.MethodTextDocumentDocumentSymbol, &protocol.DocumentSymbolParams{TextDocument: place.TextDocument}, nil)
		e.call(protocol.MethodTextDocumentCodeAction, &protocol.CodeActionParams{TextDocument: place.TextDocument, Range: protocol.Range{End: at}}, nil)
	}
	e.buffers["a.cl"] = navigated
	e.expect("a.cl", "vector-subscript p[2]", "syntax")
}
