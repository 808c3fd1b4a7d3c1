package preprocess

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// maxSpelling bounds a token that # or ## makes, since each can double its length.
const maxSpelling = 1 << 20

func checkSpelling(length int) {
	if length > maxSpelling {
		panic(&source.LimitError{What: "the length of a token made by a macro", Limit: maxSpelling})
	}
}

// defineDynamic defines the macros whose values the preprocessor works out.
func (p *Preprocessor) defineDynamic() {
	define := func(names string, function bool) {
		for word := range strings.FieldsSeq(names) {
			m := &Macro{Name: token.Intern(word), Predefined: true, dynamic: true, Function: function}
			if function {
				m.Variadic, m.Params = true, []token.Name{nameVaArgs}
			}
			p.macros.Set(m.Name, m)
		}
	}
	define("__LINE__ __FILE__ __FILE_NAME__ __COUNTER__ __INCLUDE_LEVEL__ __DATE__ __TIME__", false)
	define(`_Pragma __has_include __has_include_next __has_builtin __has_attribute __has_feature __has_extension
		__has_c_attribute __has_declspec_attribute __has_warning __is_identifier`, true)
}

func (p *Preprocessor) invokeDynamic(out []token.Token, name token.Token, r reach) []token.Token {
	c := call{macro: p.macros.Get(name.Name), extent: name.Range()}
	word := name.String()
	if word == "_Pragma" && !r.file {
		return append(out, name) // it takes effect where the argument lands
	}
	var operand []token.Token
	if c.macro.Function {
		defer p.release(&c)
		if !p.readArguments(&c, r) {
			return out
		}
		operand = c.tokens[1 : len(c.tokens)-1]
	}
	in := &p.inputs[len(p.inputs)-1]
	var value token.Token
	switch word {
	case "_Pragma":
		p.output.Tokens = out
		p.pragmaOperator(p.expandAlone(nil, operand, 0), c.extent)
		p.addFlags = name.Flags & spacing
		return out
	case "__LINE__":
		site := p.UseSite(name.Range()).Last
		value = numberToken(p.fileOf(site).LineOf(int(site.Offset))+in.lineShift, name.Pos)
	case "__COUNTER__":
		value = numberToken(p.count, name.Pos)
		p.count++
	case "__INCLUDE_LEVEL__":
		value = numberToken(len(p.inputs)-1, name.Pos)
	case "__FILE__":
		value = makeToken(token.StringLit, strconv.Quote(in.file.Path))
	case "__FILE_NAME__":
		value = makeToken(token.StringLit, strconv.Quote(filepath.Base(in.file.Path)))
	case "__DATE__": // fixed, so that results do not depend on the day
		value = makeToken(token.StringLit, `"Jan  1 1970"`)
	case "__TIME__":
		value = makeToken(token.StringLit, `"00:00:00"`)
	default:
		value = numberToken(int(truth(p.has(word, operand)).number), name.Pos)
	}
	value.Pos, value.Flags = name.Pos, name.Flags&spacing
	return append(out, value)
}

// has answers one of the __has_* queries as a clang-based compiler would.
func (p *Preprocessor) has(query string, operand []token.Token) bool {
	if len(operand) == 0 {
		return false
	}
	word := strings.TrimSuffix(strings.TrimPrefix(operand[0].String(), "__"), "__")
	among := func(list string) bool { return slices.Contains(strings.Fields(list), word) }
	switch query {
	case "__has_include", "__has_include_next":
		name, angled, ok := p.includeName(operand, 0)
		if !ok {
			return false
		}
		file, _ := p.env.Find(name, angled, p.inputs[len(p.inputs)-1].file)
		return file != nil
	case "__has_builtin":
		return strings.HasPrefix(word, "builtin_") && p.env.IsBuiltin(operand[0].String())
	case "__has_attribute":
		return among(`address_space aligned always_inline cold const convergent deprecated ext_vector_type fallthrough flatten hot
			intel_reqd_sub_group_size may_alias noduplicate noinline nonnull noreturn nosvm nothrow opencl_unroll_hint optnone
			overloadable packed pure reqd_work_group_size unavailable unused used vec_type_hint vector_size visibility
			warn_unused_result weak work_group_size_hint`)
	case "__has_feature":
		return among("attribute_deprecated_with_message attribute_ext_vector_type attribute_overloadable enumerator_attributes")
	case "__has_extension":
		return p.has("__has_feature", operand) || among("c_alignas c_alignof c_generic_selections c_static_assert gnu_asm")
	case "__has_warning":
		return true
	case "__is_identifier":
		return operand[0].Kind == token.Ident
	}
	return false
}

// defined reads the operand of the operator 'defined', and returns its value.
func (p *Preprocessor) defined(operator token.Token, r reach) token.Token {
	next := func() token.Token {
		if f := p.peek(r); f != nil {
			return p.take(f)
		}
		return token.Token{}
	}
	name := next()
	closed := true
	if name.Kind == token.LParen {
		name = next()
		closed = next().Kind == token.RParen
	}
	if !name.Kind.IsWord() || !closed {
		p.errorf(operator.Range(), "'defined' needs the name of one macro, as in defined(NAME)")
		return numberToken(0, operator.Pos)
	}
	return numberToken(int(truth(p.readMacro(name.Name) != nil).number), operator.Pos)
}
