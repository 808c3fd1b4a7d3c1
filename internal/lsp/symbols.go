package lsp

import (
	"cmp"
	"maps"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// An outliner lists what one unit declares at file scope in one document.
type outliner struct {
	ruler *ruler
	unit  *unit.Unit
}

// outline returns the symbols of a file in order: its macros, and what it declares in any branch that some unit took.
func outline(units []*unit.Unit, file *preprocess.File, r *ruler) []protocol.DocumentSymbol {
	type key struct {
		at   protocol.Position
		name string
	}
	symbols := map[key]protocol.DocumentSymbol{}
	add := func(list ...protocol.DocumentSymbol) {
		for _, symbol := range list {
			symbols[key{symbol.SelectionRange.Start, symbol.Name}] = symbol
		}
	}
	for _, u := range slices.Backward(units) { // the base pass has the last word
		o := outliner{r, u}
		for _, d := range u.Decls() {
			if d.File.Path == file.Path {
				add(o.statement(d.Syntax())...)
			}
		}
	}
	for _, m := range file.Definitions() {
		name := file.TokenSpan(m.Pos.Offset)
		whole := name
		if len(m.Body) > 0 {
			whole.End = file.TokenSpan(m.Body[len(m.Body)-1].Pos.Offset).End
		}
		add(protocol.DocumentSymbol{
			Name: m.Name.String(), Detail: new("#define " + macroHead(m)), Kind: protocol.SymbolKindConstant,
			Range: r.rangeOf(whole), SelectionRange: r.rangeOf(name),
		})
	}
	return slices.SortedFunc(maps.Values(symbols), func(a, b protocol.DocumentSymbol) int {
		return cmp.Or(comparePositions(a.SelectionRange.Start, b.SelectionRange.Start), cmp.Compare(a.Name, b.Name))
	})
}

func comparePositions(a, b protocol.Position) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Character, b.Character))
}

func (o outliner) statement(node ast.Stmt) (symbols []protocol.DocumentSymbol) {
	switch n := node.(type) {
	case *ast.Function:
		return o.declarator(n, n.Declarator)
	case *ast.Declaration:
		tag, kind, members := o.members(n.Specifiers)
		if tag.IsValid() {
			symbols, members = o.symbol(n, tag, kind, "", members), nil
		}
		for _, declarator := range n.Declarators {
			symbols = append(symbols, o.declarator(n, declarator)...)
		}
		// The members of a record with no tag go under the first name that it is given, or else stand alone.
		if len(members) > 0 && len(symbols) > 0 {
			symbols[0].Children = members
			if n.Specifiers.Has(token.Typedef) {
				symbols[0].Kind = kind
			}
		} else {
			symbols = append(symbols, members...)
		}
	}
	return symbols
}

// members returns the struct, union or enum that specifiers define, if any.
func (o outliner) members(s *ast.Specifiers) (tag token.Token, kind protocol.SymbolKind, members []protocol.DocumentSymbol) {
	switch {
	case s.Record != nil && s.Record.HasBody:
		for _, member := range s.Record.Members {
			members = append(members, o.statement(member)...)
		}
		return s.Record.Tag, protocol.SymbolKindStruct, members
	case s.Enum != nil && s.Enum.HasBody:
		for _, enumerator := range s.Enum.Enumerators {
			members = append(members, o.declarator(enumerator, enumerator)...)
		}
		return s.Enum.Tag, protocol.SymbolKindEnum, members
	}
	return token.Token{}, 0, nil
}

func (o outliner) declarator(whole ast.Node, d *ast.Declarator) []protocol.DocumentSymbol {
	if d.Object == nil || !d.Name.IsValid() {
		return nil
	}
	kind, detail := protocol.SymbolKindVariable, d.Object.Type.String()
	switch d.Object.Kind {
	case ast.Func:
		if kind = protocol.SymbolKindFunction; d.Object.Kernel {
			detail = "__kernel " + detail
		}
	case ast.Typedef:
		kind, detail = protocol.SymbolKindClass, d.Object.Type.Resolved().String()
	case ast.Field:
		kind = protocol.SymbolKindField
	case ast.Constant:
		kind = protocol.SymbolKindEnumMember
	default:
		if d.Object.Type.Space == types.Constant {
			kind = protocol.SymbolKindConstant
		}
	}
	return o.symbol(whole, d.Name, kind, detail, nil)
}

func (o outliner) symbol(node ast.Node, name token.Token, kind protocol.SymbolKind, detail string, children []protocol.DocumentSymbol) []protocol.DocumentSymbol {
	whole, selection := extent(o.unit, node), extent(o.unit, name)
	if selection.File.Path != o.ruler.file.Path {
		return nil
	}
	if !whole.Contains(selection) {
		whole = selection // VS Code drops the whole outline otherwise
	}
	return []protocol.DocumentSymbol{{
		Name: name.String(), Detail: &detail, Kind: kind, Children: children,
		Range: o.ruler.rangeOf(whole), SelectionRange: o.ruler.rangeOf(selection),
	}}
}

// flatten turns an outline into the list that clients without nested symbols take.
func flatten(document protocol.TextDocumentIdentifier, symbols []protocol.DocumentSymbol, container *string) (flat []protocol.SymbolInformation) {
	for _, symbol := range symbols {
		flat = append(flat, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: symbol.Name, Kind: symbol.Kind, ContainerName: container},
			Location:              protocol.Location{URI: document.URI, Range: symbol.Range},
		})
		flat = append(flat, flatten(document, symbol.Children, &symbol.Name)...)
	}
	return flat
}
