package preprocess

import (
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer/token"
)

// A host may fill in a template before it builds it. The placeholders ${name} and @NAME@ are no C, so they always count
// as part of a name. But %(name)s, %d, %NAME and {{name}} can be C, so they count only in a file where one cannot.

// longestPlaceholder bounds the search for a placeholder's end.
const longestPlaceholder = 128

// IsPlaceholder reports whether a name holds text that the host replaces.
func IsPlaceholder(name string) bool { return strings.ContainsAny(name, "$@%{") }

// placeholderEnd returns the end of the ${expression} or @NAME@ at i, or i if there is none.
func placeholderEnd(text string, i int) int {
	if text[i] == '$' {
		return bracedEnd(text, i, "${", "}")
	}
	if end := plainWordEnd(text, i+1); end > i+1 && strings.HasPrefix(text[end:], "@") {
		return end + 1
	}
	return i
}

func plainWordEnd(text string, i int) int {
	for i < len(text) && isWordByte(text[i]) {
		i++
	}
	return i
}

// bracedEnd returns the end of an expression of the host's between opener and closer at i, or i if there is none.
func bracedEnd(text string, i int, opener, closer string) int {
	rest, ok := strings.CutPrefix(text[i:min(len(text), i+longestPlaceholder)], opener)
	if !ok {
		return i
	}
	length := strings.IndexAny(rest, "{};\r\n")
	if length <= 0 || !strings.HasPrefix(rest[length:], closer) || strings.ContainsFunc(rest[:length], func(r rune) bool { return r < ' ' || r > '~' }) {
		return i
	}
	return i + len(opener) + length + len(closer)
}

// ambiguousEnd returns the end of the placeholder at i that could also be C, or i if there is none. A positional one,
// such as %s, stands for something else each time.
func ambiguousEnd(text string, i int) (end int, positional bool) {
	if text[i] == '{' {
		end = bracedEnd(text, i, "{{", "}}")
		if !strings.ContainsFunc(text[i:end], func(r rune) bool { return uint32(r|0x20-'a') < 26 }) {
			return i, false
		}
		return end, false
	}
	if end = i + 1; text[i] != '%' || end == len(text) {
		return i, false
	}
	if text[end]-'A' < 26 {
		if end = plainWordEnd(text, end); strings.HasPrefix(text[end:], "%") && plainWordEnd(text, end+1) == end+1 {
			end++ // %NAME%
		}
		return end, false
	}
	if positional = text[end] != '('; !positional {
		if end = plainWordEnd(text, end+1); end == i+2 || !strings.HasPrefix(text[end:], ")") {
			return i, false
		}
		end++
	}
	for end < len(text) && (isDigit(text[end]) || text[end] == '.') {
		end++
	}
	if end == len(text) || strings.IndexByte("sdiufgexr", text[end]) < 0 {
		return i, false
	}
	return end + 1, positional
}

// isTemplate reports whether the scanned file has an ambiguous placeholder where C could not have its tokens.
func (f *File) isTemplate(text string) bool {
	for _, opener := range [...]string{"%", "{{"} {
		for at := 0; ; at++ {
			skip := strings.Index(text[at:], opener)
			if skip < 0 {
				break
			}
			at += skip
			if end, positional := ambiguousEnd(text, at); end > at && (!positional || plainWordEnd(text, end) == end) && f.cannotBeC(text, at) {
				return true
			}
		}
	}
	return false
}

// cannotBeC reports whether the % at offset has no left operand, or the {{ there starts no initializer.
func (f *File) cannotBeC(text string, offset int) bool {
	i := f.TokenAt(uint32(offset))
	if i == len(f.Tokens) || int(f.Tokens[i].Pos.Offset) != offset { // it is in a comment or string, or was taken for the digraph <%
		return i > 0 && f.Tokens[i-1].Kind == token.LBrace && int(f.Tokens[i-1].Pos.Offset) == offset-1 && text[offset-1] == '<'
	}
	if i == 0 || i >= 3 && f.Tokens[i-3].Kind == token.Hash && f.Tokens[i-2].String() == "define" && text[offset] == '%' {
		return true
	}
	switch before := f.Tokens[i-1].Kind; before {
	case token.RParen, token.Ident: // a cast, or a macro's name
		return false
	case token.Assign, token.Comma, token.LBrace, token.LParen: // a macro's argument may be an initializer
		return text[offset] == '%' || before == token.LParen && (i < 2 || f.Tokens[i-2].Kind != token.Ident)
	case token.Number, token.CharLit, token.RBracket, token.Inc, token.Dec:
		return false
	}
	return true
}

// templateToken returns the token at start that a template spells differently from C, or no token.
func (s *scanner) templateToken(text string, start int) (t token.Token, end int) {
	found, numbered := false, false
	for end = start; end < len(text); {
		after, positional := ambiguousEnd(text, end)
		if found, numbered = found || after > end, numbered || positional; after == end {
			if after = wordEnd(text, end); after == end {
				break
			}
		}
		end = after
	}
	switch rest := text[start:]; {
	case found && numbered:
		t = makeToken(token.Ident, text[start:end]+"#"+strconv.Itoa(len(s.file.templateEnds)+1))
	case found:
		t = makeToken(token.Ident, text[start:end])
	case strings.HasPrefix(rest, "%%="):
		t, end = makeToken(token.Ident, "%="), start+len("%%=")
	case strings.HasPrefix(rest, "%%"):
		t, end = makeToken(token.Ident, "%"), start+len("%%")
	case strings.HasPrefix(rest, "<%"):
		t, end = makeToken(token.Ident, "<"), start+1
	default:
		return token.Token{}, start
	}
	s.file.templateEnds[start] = end
	return t, end
}
