package check

import (
	"math"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// findTag returns the type that a tag names here or nil, and whether the innermost scope declares it.
func (c *checker) findTag(tag token.Name) (t *types.Type, innermost bool) {
	if local := c.tags.find(tag); local != nil {
		return local.value, int(local.depth) == c.depth
	}
	if b := c.view.tag(tag); b != nil {
		return b.typ, c.depth == 0
	}
	return nil, false
}

func (c *checker) newTag(kind types.Kind, tag token.Token) *types.Type {
	t := &types.Type{Kind: kind, Record: &types.Record{Tag: tag.Name, Pos: tag.Pos, Underlying: types.UInt}}
	switch scope := c.view.scope; {
	case !tag.IsValid():
	case c.depth > 0:
		c.tags.push(tag.Name, t, c.depth)
	default:
		scope.tags.Set(tag.Name, &tagBinding{typ: t, step: scope.now, owner: scope, hides: scope.tags.Get(tag.Name)})
		scope.noted = append(scope.noted, tag.Name)
	}
	return t
}

// referToTag returns the type of a specifier with no body. One that stands alone declares the tag in this scope.
func (c *checker) referToTag(kind types.Kind, tag token.Token, alone bool) *types.Type {
	t, innermost := c.findTag(tag.Name)
	switch {
	case !tag.IsValid():
		return unknown
	case t == nil && c.depth > 0 && !alone && c.hostMayAdd():
		// C would make a new type in each function, but the host most likely defines one for all.
		c.assume(tag)
		return types.Basic(types.Unknown).Named((&types.Type{Kind: kind, Record: &types.Record{Tag: tag.Name}}).String())
	case t == nil || alone && !innermost:
		return c.newTag(kind, tag)
	case t.Kind != kind:
		c.errorf(tag, "%s is the tag of %s; use the same keyword", tag, t).clashesWith(t.Record.Pos)
		return unknown
	}
	return t
}

// defineTag returns the type that a specifier with a body is about to define, whose record the caller may fill in.
func (c *checker) defineTag(kind types.Kind, tag token.Token, extent ast.Extent) *types.Type {
	t, innermost := c.findTag(tag.Name)
	switch {
	case !tag.IsValid() || !innermost:
		t = c.newTag(kind, tag)
	case t.Record.End.IsValid() || t.Record.Complete || t.Kind != kind:
		if !c.murky {
			c.errorf(tag, "%s is already defined; rename or remove one definition", t).clashesWith(t.Record.Pos)
		}
		t = c.newTag(kind, tag)
	case c.depth == 0 && c.view.tag(tag.Name).owner != c.view.scope:
		forward := t.Record
		t = c.newTag(kind, tag)
		t.Record.Forward, c.view.scope.forwards = forward, true
	}
	t.Record.Pos, t.Record.End = extent.First, extent.Last
	return t
}

// completed returns t with the definition of its record, or of the one it points to, if a fork has given one since.
func (c *checker) completed(t *types.Type) *types.Type {
	if !c.view.scope.forwards {
		return t
	}
	return c.followForward(t)
}

func (c *checker) followForward(t *types.Type) *types.Type {
	if t.Kind == types.Pointer {
		elem := c.followForward(t.Elem)
		if elem == t.Elem {
			return t
		}
		pointer := t.Clone()
		pointer.Elem = elem
		return pointer.With(t.Qualifiers)
	}
	if t.Record == nil || t.Record.Complete {
		return t
	}
	b := c.view.tag(t.Record.Tag)
	if b == nil || b.typ.Record.Forward != t.Record {
		return t
	}
	complete := t.Clone()
	complete.Record = b.typ.Record
	return complete.With(t.Qualifiers)
}

// requireComplete reports whether t can be the type of an object. If not, it says that what needs one, unless the host
// may supply the definition.
func (c *checker) requireComplete(at ast.Node, t *types.Type, what string) bool {
	switch {
	case t.Kind == types.Void:
		c.errorf(at, "%s cannot have the type 'void'", what)
	case t.Kind == types.Array && t.Unbounded:
		c.errorf(at, "%s needs a complete type, and %s has no length", what, t)
	case t.Record == nil || t.Record.Complete:
		return true
	case c.hostMayAdd() && !t.Record.End.IsValid(), c.wasMentioned(t.Record.Tag):
		c.assume(token.Token{Kind: token.Ident, Name: t.Record.Tag, Pos: t.Record.Pos})
	default:
		c.errorf(at, "%s needs the definition of %s, which is not complete here; define it first", what, t.Resolved()).
			note(t.Record.Pos, "it is declared here")
	}
	return false
}

// A recordBuilder gathers the members of a struct or union.
type recordBuilder struct {
	*types.Record
	layout types.Layout
	// flexible is the array member of no length, which must be the last.
	flexible *ast.Declarator
}

func (c *checker) record(s *ast.Specifiers, alone bool) *types.Type {
	syntax, kind := s.Record, types.Struct
	if syntax.Keyword.Kind == token.Union {
		kind = types.Union
	}
	c.attributes(syntax.Attributes)
	if !syntax.HasBody {
		return c.referToTag(kind, syntax.Tag, alone)
	}
	t := c.defineTag(kind, syntax.Tag, syntax.Extent)
	t.Record.Named = make(map[token.Name]*types.Field, len(syntax.Members))
	b := recordBuilder{Record: t.Record, layout: types.Layout{
		Union: kind == types.Union, Pack: int64(syntax.Keyword.Pack), Placement: placementOf(syntax.Attributes),
		Unknown: len(s.Assumed) > 0, // such a name may pack or align the record
	}}
	for _, member := range syntax.Members {
		if declaration, ok := member.(*ast.Declaration); ok {
			c.members(&b, declaration)
			continue
		}
		switch member.(type) {
		case *ast.HostStmt, *ast.BadStmt:
			b.Open = true
		}
		c.stmt(member)
	}
	b.layout.Unknown = b.layout.Unknown || b.Open
	b.layout.Finish(b.Record)
	b.Complete = true
	return t
}

func (c *checker) members(b *recordBuilder, declaration *ast.Declaration) {
	s := declaration.Specifiers
	base := c.specifiers(s, firstOf(declaration.Declarators))
	if s == nil {
		return
	}
	c.refuseStorage(s, token.Kernel, "a member")
	if len(declaration.Declarators) == 0 {
		switch {
		case base.Kind == types.Unknown:
			b.Open = true
		case s.Record != nil && !s.Record.Tag.IsValid() && base.IsRecord():
			b.Open = b.Open || base.Record.Open
			c.addField(b, &types.Field{Pos: s.First, Type: base}, placementOf(s.Attributes), types.NoBits)
		}
	}
	for _, d := range declaration.Declarators {
		object := c.newObject(ast.Field, s, d, c.derive(base, s, d))
		b.Open = b.Open || d.HostNamed || object.Type.Kind == types.Unknown && isMacroLike(d.Name.Name) && !s.TypeName.IsValid()
		b.layout.Unknown = b.layout.Unknown || len(d.Assumed) > 0
		field := &types.Field{Name: d.Name.Name, Pos: d.Name.Pos, Declaration: object, Type: c.memberType(b, object)}
		c.addField(b, field, placementOf(s.Attributes, d.Attributes), c.bitWidth(b, d, field.Type))
		if field.Type.Unbounded {
			b.flexible = d
		}
		if d.Init != nil {
			c.errorf(d.Init, "a member cannot have an initializer; give the value where a variable is declared")
			c.uncheckedInitializer(d.Init)
		}
	}
}

func (c *checker) memberType(b *recordBuilder, member *ast.Object) *types.Type {
	d, t := placeOf(member), member.Type
	switch {
	case t.Kind == types.Function:
		c.errorf(d, "a member cannot be a function")
	case t.Unbounded, c.requireComplete(d, t, "a member"):
		return t
	}
	b.layout.Unknown = true
	return unknown
}

func (c *checker) bitWidth(b *recordBuilder, d *ast.Declarator, t *types.Type) int64 {
	if d.Bits == nil {
		return types.NoBits
	}
	c.expr(d.Bits)
	width, known := IntValue(d.Bits)
	if size, _ := t.Size(); !known || width < 0 || width > size*8 {
		b.layout.Unknown = true
		return types.NoBits
	}
	return width
}

func (c *checker) addField(b *recordBuilder, field *types.Field, own types.Placement, width int64) {
	if b.flexible != nil && !b.layout.Union {
		c.errorf(b.flexible, "only the last member can be an array with no length; give it one")
		b.flexible = nil
	}
	b.layout.Place(field, own, width)
	inner := field.Type.Innermost()
	b.HasConst = b.HasConst || inner.Const || inner.IsRecord() && inner.Record.HasConst
	if field.Name != 0 || field.Type.IsRecord() {
		field.Index, b.Fields = len(b.Fields), append(b.Fields, field)
		c.claimNames(b, field)
	}
}

// claimNames enters a member, or each member of an anonymous one, under a name that must be its own.
func (c *checker) claimNames(b *recordBuilder, field *types.Field) {
	if field.Name == 0 {
		for _, inner := range field.Type.Record.Fields {
			lifted := *inner
			lifted.Index, lifted.Offset = field.Index, field.Offset+inner.Offset
			c.claimNames(b, &lifted)
		}
		return
	}
	if first := b.Named[field.Name]; first != nil && !b.Open {
		c.errorf(field.Pos, "there is already a member %s; rename or remove one", field.Name).clashesWith(first.Pos)
	}
	b.Named[field.Name] = field
}

func (c *checker) enum(syntax *ast.Enum) *types.Type {
	c.attributes(syntax.Attributes)
	if !syntax.HasBody {
		return c.referToTag(types.Enum, syntax.Tag, false)
	}
	t := c.defineTag(types.Enum, syntax.Tag, syntax.Extent)
	var next, least, greatest int64
	known := true
	for _, d := range syntax.Enumerators {
		c.attributes(d.Attributes)
		if d.Init != nil {
			next, known = c.integerConstant(d.Init, "the value of an enumerator")
		}
		object := c.newObject(ast.Constant, nil, d, intType)
		if known = known && !d.HostNamed; known {
			object.Value, object.ValueKnown = next, true
			least, greatest = min(least, next), max(greatest, next)
			if next != int64(int32(next)) {
				object.Type = t
			}
		}
		c.bind(object, false)
		next++
	}
	placement := placementOf(syntax.Attributes)
	record := t.Record
	record.Underlying = enumKind(least, greatest, placement.Packed)
	record.Size, record.Sized = types.Basic(record.Underlying).Size()
	record.Align, record.Complete = max(record.Size, placement.Aligned), true
	return t
}

// enumKind returns the narrowest integer kind that holds a range, which is at least an int unless the enum is packed.
func enumKind(least, greatest int64, packed bool) types.Kind {
	kind, limit := types.Int, int64(math.MaxInt32)
	if packed {
		kind, limit = types.Char, math.MaxInt8
	}
	for kind < types.Long && (least < -limit-1 || least < 0 && greatest > limit || greatest > 2*limit+1) {
		kind, limit = kind+2, 2*(limit+1)*(limit+1)-1
	}
	if least >= 0 {
		kind++
	}
	return kind
}

func firstOf(declarators []*ast.Declarator) *ast.Declarator {
	if len(declarators) == 0 {
		return nil
	}
	return declarators[0]
}
