package preprocess

import (
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"github.com/cllint/cllint/analyzer/token"
)

// view returns a file's text as a string without copying it, which is sound because files never change.
func view(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }

func isDigit(c byte) bool { return c-'0' < 10 }

func isWordByte(c byte) bool { return wordBytes[c] }

func isLineBreak(c byte) bool { return c == '\n' || c == '\r' }

var wordBytes = func() (table [256]bool) {
	for c := range table {
		table[c] = isDigit(byte(c)) || byte(c|0x20)-'a' < 26 || c == '_' || c == '$'
	}
	return table
}()

// loneKinds holds the punctuators that never begin a longer one.
var loneKinds = [256]token.Kind{
	'(': token.LParen, ')': token.RParen, '[': token.LBracket, ']': token.RBracket, '{': token.LBrace, '}': token.RBrace,
	',': token.Comma, ';': token.Semicolon, '?': token.Question, '~': token.Tilde,
}

// A punctuator is one spelling of an operator.
type punctuator struct {
	text string
	name token.Name
}

// punctuators lists the operators by first byte, longest first.
var punctuators = func() (table [128][]punctuator) {
	for text := range strings.FieldsSeq(`%:%: ... <<= >>= -> ++ -- << >> <= >= == != && || *= /= %= += -= &= ^= |= ## <: :> <% %> %:
		. : # ! * / % + - < > & ^ | =`) {
		table[text[0]] = append(table[text[0]], punctuator{text, token.Intern(text)})
	}
	return table
}()

// lexPunctuator returns the operator at the start of text, or an empty one.
func lexPunctuator(text string) punctuator {
	for _, p := range punctuators[text[0]&0x7f] {
		if len(p.text) == 1 || len(text) > 1 && text[1] == p.text[1] && strings.HasPrefix(text, p.text) {
			return p
		}
	}
	return punctuator{}
}

// lex returns the kind and the end of the token that starts at i. It gives Ident for a keyword, and knows no splices.
func lex(text string, i int) (token.Kind, int) {
	c := text[i]
	switch {
	case loneKinds[c] != token.EOF:
		return loneKinds[c], i + 1
	case isDigit(c) || c == '.' && i+1 < len(text) && isDigit(text[i+1]):
		return token.Number, numberEnd(text, i)
	case c == '"' || c == '\'':
		return lexQuoted(text, i)
	case c == 'L' && i+1 < len(text) && (text[i+1] == '"' || text[i+1] == '\''):
		return lexQuoted(text, i+1)
	}
	if end := wordEnd(text, i); end > i {
		return token.Ident, end
	}
	if c < utf8.RuneSelf {
		if p := lexPunctuator(text[i:]); p.text != "" {
			return p.name.Kind(), i + len(p.text)
		}
	}
	_, size := utf8.DecodeRuneInString(text[i:])
	return token.Invalid, i + size
}

func numberEnd(text string, i int) int {
	for i++; i < len(text); i++ {
		c := text[i]
		signed := (c == '+' || c == '-') && (text[i-1]|0x20 == 'e' || text[i-1]|0x20 == 'p')
		if !isWordByte(c) && c != '.' && !signed {
			break
		}
	}
	return i
}

// wordEnd returns the end of the name at i. The placeholders ${NAME} and @NAME@, which hosts replace and which no C has,
// count as part of a name.
func wordEnd(text string, i int) int {
	for i < len(text) {
		switch c := text[i]; {
		case c == '@' || c == '$' && strings.HasPrefix(text[i:], "${"):
			end := placeholderEnd(text, i)
			if end == i {
				return i
			}
			i = end
		case isWordByte(c):
			i++
		case c < utf8.RuneSelf:
			return i
		default:
			r, size := utf8.DecodeRuneInString(text[i:])
			latin1Letter := size == 1 && c >= 0xc0
			if !latin1Letter && !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) {
				return i
			}
			i += size
		}
	}
	return i
}

// lexQuoted reads a string or character constant. One that is never closed takes the rest of its line.
func lexQuoted(text string, i int) (token.Kind, int) {
	quote := text[i]
	for i++; i < len(text) && !isLineBreak(text[i]); i++ {
		switch {
		case text[i] == quote && quote == '"':
			return token.StringLit, i + 1
		case text[i] == quote:
			return token.CharLit, i + 1
		case text[i] == '\\' && spliceEnd(text, i) > i:
			return token.Invalid, i
		case text[i] == '\\' && i+1 < len(text):
			i++
		}
	}
	return token.Invalid, i
}

// spliceEnd returns the offset after the line splice at i, or i if there is none. Like compilers, it forgives blanks
// after the backslash.
func spliceEnd(text string, i int) int {
	if i >= len(text) || text[i] != '\\' {
		return i
	}
	end := i + 1
	for end < len(text) && (text[end] == ' ' || text[end] == '\t') {
		end++
	}
	switch {
	case strings.HasPrefix(text[end:], "\r\n"):
		return end + 2
	case end < len(text) && isLineBreak(text[end]):
		return end + 1
	}
	return i
}

// lexSpliced is lex for a token that splices may run through. It also returns the token's spelling.
func lexSpliced(text string, start int) (kind token.Kind, end int, spelling string) {
	kind, end = lex(text, start)
	// Two dots are no token, so the splice that hides a third lies one further on.
	next := end
	if kind == token.Dot && strings.HasPrefix(text[end:], ".") {
		next++
	}
	if spliceEnd(text, next) == next || loneKinds[text[start]] != token.EOF {
		return kind, end, text[start:end]
	}
	// Join ever more of the text, until the token ends inside what is joined.
	for room := 16; ; room *= 2 {
		var joined []byte
		var ends []int
		for i := start; i < len(text) && len(joined) < room; {
			if after := spliceEnd(text, i); after > i {
				i = after
				continue
			}
			joined = append(joined, text[i])
			i++
			ends = append(ends, i)
		}
		if kind, end = lex(string(joined), 0); end+utf8.UTFMax <= room {
			return kind, ends[end-1], string(joined[:end])
		}
	}
}

// makeToken returns the token of that kind and spelling, with a keyword's own kind.
func makeToken(kind token.Kind, spelling string) token.Token {
	if kind <= token.StringLit {
		return token.Token{Kind: kind, Name: token.InternLiteral(spelling)}
	}
	name := token.Intern(spelling)
	return token.Token{Kind: name.Kind(), Name: name}
}
