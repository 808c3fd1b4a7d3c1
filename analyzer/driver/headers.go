package driver

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// Includers returns the project's kernel files that may include one of the request's Headers, the direct ones first.
func (s *Session) Includers(ctx context.Context, request *Request) (paths []string, err error) {
	for _, t := range newRun(ctx, s.shared.Load(), request).includers() {
		paths = append(paths, t.path)
	}
	return paths, ctx.Err()
}

// includers returns the project's kernel files that may include a named header, and that are not linted themselves.
func (r *run) includers() []*task {
	if r.request.Includers != nil {
		return r.read(r.request.Includers)
	}
	if r.request.Project == nil {
		return nil
	}
	isKernel, wanted := map[string]bool{}, map[string]bool{}
	var candidates, dirs []string
	for _, header := range r.request.Headers {
		wanted[filepath.Base(header)] = true
		if dir := filepath.Dir(header); !slices.Contains(dirs, dir) {
			kernels, headers := r.request.Project(header)
			for _, path := range kernels {
				isKernel[path] = true
			}
			candidates, dirs = slices.Concat(candidates, kernels, headers), append(dirs, dir)
		}
	}
	rest := r.read(candidates)
	var found []*task
	for count := -1; count != len(rest); {
		count = len(rest)
		rest = slices.DeleteFunc(rest, func(t *task) bool {
			includes := false
			for name, mentioned := range r.mentionedBy([]*task{t}) {
				includes = includes || mentioned && wanted[name]
			}
			if includes {
				wanted[filepath.Base(t.path)] = true
				if isKernel[t.path] && t.context {
					found = append(found, t)
				}
			}
			return includes
		})
	}
	return found
}

// holdsOpenCL tells a kernel's header from a host program's, where no kernel file vouches for it.
func (r *run) holdsOpenCL(t *task) (holds bool) {
	r.guard(t, func() error {
		tokens := preprocess.Scan(t.text).Tokens
		for i, word := range tokens[:len(tokens)-1] {
			switch text, next := word.String(), tokens[i+1]; {
			case word.Kind == token.Colon && next.Kind == token.Colon && next.Flags&token.SpaceBefore == 0,
				text == "template", text == "namespace", text == "__device__", text == "__global__", text == "cl_mem":
				holds = false
				return nil
			case word.Kind == token.Kernel || word.Kind.IsAddressSpace():
				holds = holds || next.Kind.IsWord() && (text[0] == '_' || next.Kind.IsSpecifier())
			case word.Kind == token.Ident && next.Kind == token.LParen:
				function := builtins.LookupFunction(text)
				holds = holds || function != nil && (function.Class == builtins.WorkItem || function.Class == builtins.Conversion)
			case word.Kind == token.Ident:
				named := builtins.LookupType(text)
				holds = holds || named != nil && (named.Type.Kind == types.Vector || named.Type.Kind == types.Image)
			}
		}
		return nil
	})
	return holds
}
