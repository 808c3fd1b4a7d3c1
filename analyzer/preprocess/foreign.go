package preprocess

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/token"
)

// markForeign marks the branches whose own lines are plainly for a host compiler or for CUDA, whatever macro guards them.
func (f *File) markForeign() {
	// A host's header counts only where there is no function, since a kernel's own header may include one too.
	type evidence struct{ foreign, openCL, hostHeader, braces bool }
	found := make([]evidence, len(f.Branches))
	judge := func(b *Branch, tokens []token.Token) {
		if b == nil || b.IncludeGuard {
			return
		}
		e := &found[b.Index]
		for i := range tokens {
			switch t := &tokens[i]; {
			case t.Kind == token.LBrace:
				e.braces = true
			case t.Kind == token.Kernel || t.Kind.IsAddressSpace():
				e.openCL = e.openCL || t.Name == token.Name(t.Kind)
			case t.Kind == token.Ident && t.Name-foreignWords[0] >= token.Name(len(foreignWords)):
			case t.Kind == token.Ident || t.Kind == token.Extern || t.Kind == token.Colon:
				e.foreign = e.foreign || f.isForeign(tokens, i)
			}
		}
	}
	for i := range f.directives {
		d := &f.directives[i]
		if d.macro != nil {
			judge(d.within, d.macro.Body)
		} else if d.kind == hashInclude && d.within != nil && !d.within.IncludeGuard && isHostHeader(Spell(d.args)) {
			found[d.within.Index].hostHeader = true
		}
		judge(f.textAfter(i))
	}
	for i, e := range found {
		f.Branches[i].Foreign = (e.foreign || e.hostHeader && !e.braces || f.isHostSide(f.Branches[i])) && !e.openCL
	}
}

// isHostSide reports whether b is one that a source keeps for the host's compiler, like the #else of #ifdef USE_OPENCL.
func (f *File) isHostSide(b *Branch) bool {
	side := func(name token.Name) (int64, bool) {
		value, known := onDevice(name)
		return value, known && len(f.changesOf(name)) == 0
	}
	testsSide := func(b *Branch) bool {
		return b != nil && slices.ContainsFunc(b.condition, func(t token.Token) bool {
			_, known := side(t.Name)
			return known
		})
	}
	return (testsSide(b) || testsSide(b.Previous)) && new(Model).excludes([]*Branch{b}, Device(side).state)
}

// onDevice gives the value, in an OpenCL build, of a macro whose whole name says which side is being compiled.
// OPENCL_FP64 and HOST_ENDIAN say something else.
func onDevice(name token.Name) (value int64, known bool) {
	device, host := false, false
	for word := range strings.FieldsFuncSeq(strings.ToUpper(name.String()), func(c rune) bool { return c == '_' }) {
		switch word {
		case "OPENCL", "OCL", "CL", "DEVICE", "KERNEL":
			device = true
		case "HOST":
			host = true
		case "USE", "USING", "IS", "IN", "ON", "FOR", "WITH", "HAVE", "CODE", "SIDE", "SOURCE", "BUILD", "COMPILE", "COMPILING", "COMPILER", "BACKEND":
		default:
			return 0, false
		}
	}
	if device && !host {
		return 1, true
	}
	return 0, host
}

// foreignWords have consecutive names, so that one comparison rules out nearly every identifier.
var foreignWords = func() (names []token.Name) {
	for word := range strings.FieldsSeq("template namespace class __device__ __global__ __host__ __shared__ __constant__ threadIdx blockIdx") {
		names = append(names, token.Intern(word))
	}
	return names
}()

func (f *File) isForeign(tokens []token.Token, i int) bool {
	kind := func(at int) token.Kind {
		if at < 0 || at >= len(tokens) {
			return token.EOF
		}
		return tokens[at].Kind
	}
	switch tokens[i].String() {
	case ":": // std::min, but not the colons of an asm statement
		return kind(i-1) == token.Ident && kind(i+1) == token.Colon && kind(i+2) == token.Ident
	case "extern":
		return kind(i+1) == token.StringLit
	case "template":
		return kind(i+1) == token.Less && kind(i+2).IsWord() && kind(i+3) == token.Ident
	case "namespace", "class":
		return kind(i+1) == token.Ident
	}
	// A file may define CUDA's words in order to share its code with CUDA.
	return slices.Contains(foreignWords, tokens[i].Name) && len(f.changesOf(tokens[i].Name)) == 0
}

func isHostHeader(operand string) bool {
	name, angled := strings.CutPrefix(strings.TrimSuffix(operand, ">"), "<")
	return angled && (!strings.Contains(name, ".") || strings.HasPrefix(name, "CL/") || strings.HasPrefix(name, "cuda") ||
		strings.HasPrefix(name, "hip/") || slices.Contains(strings.Fields("assert.h math.h stddef.h stdint.h stdio.h stdlib.h string.h"), name))
}
