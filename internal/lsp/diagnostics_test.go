package lsp_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"go.lsp.dev/protocol"
)

const lane = "float lane(float4 v) { return v[2]; }\n"

func TestPositions(t *testing.T) {
	for name, end := range map[string]string{"LF": "\n", "CRLF": "\r\n", "CR": "\r"} {
		t.Run(name, func(t *testing.T) {
			e := newEditor(t, nil, setup{})
			e.open("a b é.cl", strings.ReplaceAll("// 😀\nfloat f(float4 v) {\n\t/* é 漢 😀😀 */ return v[1] /* 😀 */ + v[2];\n}\n", "\n", end))
			e.expect("a b é.cl", "vector-subscript v[1]", "vector-subscript v[2]")
			e.replace("a b é.cl", "😀 */ return v[1]", "*/"+end+"/* 𝄞 */ return v.x")
			e.expect("a b é.cl", "vector-subscript v[2]")
			e.replace("a b é.cl", end+"/* 𝄞 */", "")
			e.apply("a b é.cl", "v[2]", ".s2")
			e.expect("a b é.cl")
			e.expectText("a b é.cl", strings.ReplaceAll("// 😀\nfloat f(float4 v) {\n\t/* é 漢 😀*/ return v.x /* 😀 */ + v.s2;\n}\n", "\n", end))
		})
	}
}

func TestChangesSeeOneAnother(t *testing.T) {
	e := newEditor(t, nil, setup{})
	e.open("a.cl", "float lane(float4 v) {\r\n")
	insert := func(line, column uint32, text string) protocol.TextDocumentContentChangeEvent {
		at := protocol.Position{Line: line, Character: column}
		return &protocol.TextDocumentContentChangePartial{Range: protocol.Range{Start: at, End: at}, Text: text}
	}
	// Past the end of a line is its end, and past the last line is the end of the file.
	check(t, e.Change(e.ctx, e.uri("a.cl"), insert(0, 999, " return ;"), insert(0, 30, "v[2]"), insert(99, 0, "}")))
	e.buffers["a.cl"] = "float lane(float4 v) { return v[2];\r\n}"
	e.expect("a.cl", "vector-subscript v[2]")
}

func TestByteOrderMarkInBuffer(t *testing.T) {
	e := newEditor(t, nil, setup{})
	e.open("a.cl", "\ufeff"+lane)
	e.expect("a.cl", "byte-order-mark \ufeff", subscript)
}

func TestBufferWinsOverDisk(t *testing.T) {
	e := newEditor(t, files{"a.cl": lane}, setup{poll: time.Millisecond})
	e.open("a.cl", "")
	e.expect("a.cl")
	e.open("untitled:Untitled-1", lane)
	e.expect("untitled:Untitled-1", "vector-subscript v[2]")
	e.close("untitled:Untitled-1")
	e.expect("untitled:Untitled-1")
}

const (
	usesT     = "#include \"types.h\"\nfloat lane(T v) { return v[2]; }\n"
	vectorT   = "typedef float4 T;\n"
	pointerT  = "typedef global float *T;\n"
	subscript = "vector-subscript v[2]"
)

// told runs a test with an editor that reports changes on disk, and with one that leaves the server to notice them.
func told(t *testing.T, onDisk files, test func(e *editor, save func(name, text string, event protocol.FileChangeType))) {
	t.Run("told", func(t *testing.T) {
		e := newEditor(t, onDisk, setup{})
		test(e, e.save)
	})
	t.Run("polling", func(t *testing.T) {
		e := newEditor(t, onDisk, setup{poll: time.Millisecond, plain: true})
		test(e, e.touch)
	})
}

func TestHeaderChangesOnDisk(t *testing.T) {
	told(t, nil, func(e *editor, save func(string, string, protocol.FileChangeType)) {
		e.open("a.cl", usesT)
		e.expect("a.cl")
		save("types.h", vectorT, protocol.FileChangeTypeCreated)
		e.expect("a.cl", subscript)
		save("types.h", pointerT, protocol.FileChangeTypeChanged)
		e.expect("a.cl")
		save("types.h", "#include \"inner.h\"\n", protocol.FileChangeTypeChanged)
		save("inner.h", vectorT, protocol.FileChangeTypeCreated)
		e.expect("a.cl", subscript)
		save("inner.h", "", protocol.FileChangeTypeDeleted)
		e.expect("a.cl")
	})
}

func TestHeaderAppearsElsewhereInProject(t *testing.T) {
	e := newEditor(t, nil, setup{})
	e.open("kernels/a.cl", usesT)
	e.expect("kernels/a.cl")
	e.save("include/types.h", vectorT, protocol.FileChangeTypeCreated)
	e.expect("kernels/a.cl", subscript)

	// An editor that watches nothing still says when the kernel is saved.
	e.replace("kernels/a.cl", "types.h", "other.h")
	e.expect("kernels/a.cl")
	writeFiles(t, e.dir, files{"include/other.h": vectorT})
	check(t, e.Notify(e.ctx, protocol.MethodTextDocumentDidSave, &protocol.DidSaveTextDocumentParams{TextDocument: e.id("kernels/a.cl")}))
	e.expect("kernels/a.cl", subscript)
}

func TestUnsavedHeader(t *testing.T) {
	e := newEditor(t, files{"types.h": vectorT}, setup{})
	e.open("a.cl", usesT)
	e.open("b.cl", usesT)
	e.open("types.h", vectorT)
	e.expect("a.cl", subscript)
	e.expect("b.cl", subscript)
	e.replace("types.h", vectorT, pointerT)
	e.expect("a.cl")
	e.expect("b.cl")
	e.close("types.h")
	e.expect("a.cl", subscript)
	e.expect("b.cl", subscript)
}

func TestFindingInHeader(t *testing.T) {
	const user = "#include \"h.h\"\nfloat f(float4 x) { return LANE; }\n"
	e := newEditor(t, files{"h.h": "\ufeff/* é */ #define LANE x[2]\n", "cllint.toml": `ignore = ["byte-order-mark"]`}, setup{})
	e.open("a.cl", user)
	e.open("b.cl", user)
	pointer := e.expect("a.cl", "vector-subscript LANE")[0]
	if pointer.Severity != protocol.DiagnosticSeverityInformation || pointer.RelatedInformation[0].Location.URI != e.uri("h.h") {
		t.Errorf("the use of the macro has %+v", pointer)
	}
	e.expect("b.cl", "vector-subscript LANE")
	e.expect("h.h", "vector-subscript x[2]")
	e.close("a.cl")
	e.expect("a.cl")
	e.expect("h.h", "vector-subscript x[2]")
	e.close("b.cl")
	e.expect("h.h")
}

func TestOpenHeaderIsCheckedThroughItsKernel(t *testing.T) {
	const header = "float lane(T v) { return v[2]; }\n"
	e := newEditor(t, files{"k/a.cl": vectorT + "#include \"../h.h\"\n" + strings.ReplaceAll(lane, "lane", "own"), "h.h": header}, setup{})
	e.open("h.h", header)
	e.expect("h.h", subscript)
	e.replace("h.h", "v[2]", "v.z")
	e.expect("h.h")

	// A fragment with a kernel's extension stands alone, until a kernel that includes it is open.
	e.open("part.cl", header)
	e.expect("part.cl")
	e.open("whole.cl", vectorT+"#include \"part.cl\"\n")
	e.expect("part.cl", subscript)
	e.close("whole.cl")
	e.expect("part.cl")
}

func TestFileOfHelpersIsCheckedThroughTheProject(t *testing.T) {
	const helpers, kernel = "float lane(T v) { return v[2]; }\n", vectorT + "#include \"helpers.cl\"\nkernel void k(global T *x) { x[get_global_id(0)][1] = 0; }\n"
	e := newEditor(t, files{"helpers.cl": helpers, "k.cl": kernel}, setup{})
	e.open("helpers.cl", helpers)
	e.expect("helpers.cl", subscript)
	e.open("k.cl", kernel)
	e.expect("k.cl", "vector-subscript")
	e.replace("k.cl", vectorT, pointerT)
	e.expect("helpers.cl")
}

func TestOtherLanguagesAreLeftAlone(t *testing.T) {
	others := files{"host.h": "template <class T> class Host { public: T x; };\n", "lisp.cl": ";;; Lisp\n(defun f (x) x)\n"}
	e := newEditor(t, others, setup{})
	for name, text := range others {
		e.open(name, text)
		e.expect(name)
	}
}

func TestConfigChanges(t *testing.T) {
	told(t, nil, func(e *editor, save func(string, string, protocol.FileChangeType)) {
		e.open("k/a.cl", "float lane(T v) { return v[2]; }\n")
		e.expect("k/a.cl")
		save("cllint.toml", "defines = [\"T=float4\"]\n", protocol.FileChangeTypeCreated)
		e.expect("k/a.cl", subscript)

		save("cllint.toml", "defines = [\"T=float4\"]\nignroe = []\n", protocol.FileChangeTypeChanged)
		e.expect("cllint.toml", "- ignroe = []")
		if message := fmt.Sprint(e.expect("k/a.cl", "-")[0].Message); !strings.Contains(message, "cllint.toml:2") {
			e.t.Errorf("the kernel's diagnostic does not lead to the mistake: %s", message)
		}

		save("cllint.toml", "defines = [\"T=float4\"]\n", protocol.FileChangeTypeChanged)
		e.expect("cllint.toml")
		e.expect("k/a.cl", subscript)
		save("k/cllint.toml", "exclude = [\"a.cl\"]\ndefines = [\"T=float4\"]\n", protocol.FileChangeTypeCreated)
		e.expect("k/a.cl")
		save("k/cllint.toml", "", protocol.FileChangeTypeDeleted)
		e.expect("k/a.cl", subscript)
	})
}

func TestUnsavedConfig(t *testing.T) {
	e := newEditor(t, nil, setup{})
	e.open("a.cl", lane)
	e.expect("a.cl", subscript)
	e.open("cllint.toml", "ignore = [\"vector-subscript\"]\n")
	e.expect("a.cl")
	e.expect("cllint.toml")
	e.close("cllint.toml")
	e.expect("a.cl", subscript)
}

func TestUntakenBranchIsLabelled(t *testing.T) {
	e := newEditor(t, nil, setup{})
	e.open("a.cl", "#ifdef FAST\n"+lane+"#endif\n")
	if message := fmt.Sprint(e.expect("a.cl", subscript)[0].Message); !strings.Contains(message, "-DFAST") {
		t.Errorf("the message does not name the condition: %s", message)
	}
}

func TestLimitIsShown(t *testing.T) {
	e := newEditor(t, nil, setup{})
	e.open("a.cl", "constant int x = "+strings.Repeat("(", 2000)+"1"+strings.Repeat(")", 2000)+";\n")
	if message := fmt.Sprint(e.expect("a.cl", "-")[0].Message); !strings.Contains(message, "limit") {
		t.Errorf("the message does not name the limit: %s", message)
	}
	e.replace("a.cl", e.text("a.cl"), lane)
	e.expect("a.cl", subscript)
}
