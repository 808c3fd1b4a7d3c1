package preprocess

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// A scanner splits one file into tokens.
type scanner struct {
	file *File
	// hashes holds the index of each # that begins a line.
	hashes []int32
	// recent spares most spellings the lock of the table of names.
	recent [1 << 11]struct {
		text string
		name token.Name
		kind token.Kind
	}
}

var scanners = sync.Pool{New: func() any { return new(scanner) }}

// Scan splits a file into tokens. It panics with a *source.LimitError if there are too many.
func Scan(file *source.File) *File {
	f := &File{File: file}
	s := scanners.Get().(*scanner)
	s.file, s.hashes = f, s.hashes[:0]
	if text := view(file.Text); !file.IsWide() {
		// Growing costs a large file more than room that it never touches does.
		room := len(text)/3 + max(len(text)/6-1<<14, 8)
		f.Tokens = make([]token.Token, 0, min(room, source.MaxTokens))
		if s.scanFile(text); f.isTemplate(text) {
			*f, s.hashes = File{File: file, Tokens: f.Tokens[:0], templateEnds: map[int]int{}}, s.hashes[:0]
			s.scanFile(text)
		}
	}
	f.Tokens = append(f.Tokens, token.Token{Flags: token.LineStart, Pos: token.Pos{Offset: uint32(len(file.Text))}})
	f.indexDirectives(s.hashes)
	s.file = nil
	scanners.Put(s)
	return f
}

// scanFile scans plain source, or the content of each C++ raw string if it meets one.
func (s *scanner) scanFile(text string) {
	f := s.file
	at := s.scan(text, len(text)-len(strings.TrimPrefix(text, source.BOM)))
	if at < len(text) {
		f.Tokens, f.NonASCII, s.hashes, f.Embedded = f.Tokens[:0], nil, s.hashes[:0], true
	}
	for at < len(text) {
		start, closer := rawString(text, at)
		length := strings.Index(text[start:], closer)
		if length < 0 {
			f.errors = append(f.errors, fileError{uint32(at), "this C++ raw string is never closed; add " + closer})
			length = len(text) - start
		}
		s.scan(text[:start+length], start)
		// What stands between the strings is the host's code.
		tokens, nonASCII, hashes := len(f.Tokens), len(f.NonASCII), len(s.hashes)
		at = s.scan(text, min(start+length+len(closer), len(text)))
		f.Tokens, f.NonASCII, s.hashes = f.Tokens[:tokens], f.NonASCII[:nonASCII], s.hashes[:hashes]
	}
}

// rawString returns the start of the content and the closing text of the C++ raw string at i, or no closing text.
func rawString(text string, i int) (start int, closer string) {
	const longestDelimiter = 16
	if rest, ok := strings.CutPrefix(text[i:], `R"`); ok {
		delimiter, _, ok := strings.Cut(rest[:min(len(rest), longestDelimiter+1)], "(")
		if ok && !strings.ContainsAny(delimiter, " )\\\t\r\n\"") {
			return i + len(`R"(`) + len(delimiter), ")" + delimiter + `"`
		}
	}
	return i, ""
}

// scan adds the tokens from i on. It returns where it stopped: at the end of text or at a raw string.
func (s *scanner) scan(text string, i int) int {
	tokens, flags := s.file.Tokens, token.LineStart|token.SpaceBefore
	defer func() { s.file.Tokens = tokens }()
	template := s.file.templateEnds != nil
	for i < len(text) {
		c, start := text[i], i
		var t token.Token
		if template {
			t, i = s.templateToken(text, i)
		}
		switch {
		case i > start:
		case c == ' ':
			i, flags = i+1, flags|token.SpaceBefore
			continue
		case loneKinds[c] != token.EOF:
			t.Kind, t.Name = loneKinds[c], token.Name(loneKinds[c])
			i++
		case isLineBreak(c):
			i, flags = i+1, token.LineStart|token.SpaceBefore
			continue
		default:
			if t, i = s.plainToken(text, i); t.IsValid() {
				break
			}
			if i = s.skipBlank(text, start); i > start {
				if c != '\\' {
					flags |= token.SpaceBefore
				}
				continue
			}
			if _, closer := rawString(text, i); closer != "" {
				return i
			}
			t, i = s.anyToken(text, i)
			if t.Kind == token.Hash && flags&token.LineStart != 0 {
				s.hashes = append(s.hashes, int32(len(tokens)))
			}
		}
		if len(tokens) == source.MaxTokens {
			panic(&source.LimitError{What: "the number of tokens", Limit: source.MaxTokens})
		}
		t.Flags, t.Pos.Offset, flags = flags, uint32(start), 0
		tokens = append(tokens, t)
	}
	return i
}

// plainToken is the fast path for an ASCII word, an integer, or an operator of one character. It gives no token for
// anything else, or where the next character might prolong the token.
func (s *scanner) plainToken(text string, start int) (token.Token, int) {
	end, hash := start, uint32(0)
	for end < len(text) && isWordByte(text[end]) {
		hash = hash*31 + uint32(text[end])
		end++
	}
	kind := token.Ident
	if end == start {
		kind, end = operatorKinds[text[start]], start+1
	}
	if kind == token.EOF || end == len(text) {
		return token.Token{}, start
	}
	next := text[end]
	switch {
	case kind != token.Ident:
		if next == ' ' || next == '(' || isWordByte(next) && (kind != token.Dot || !isDigit(next)) {
			return token.Token{Kind: kind, Name: token.Name(kind)}, end
		}
		return token.Token{}, start
	case mayProlong[next] || isDigit(text[start]) && (next == '.' || next == '+' || next == '-') || next == '{' && text[end-1] == '$':
		return token.Token{}, start
	case isDigit(text[start]):
		kind = token.Number
	}
	slot := &s.recent[(hash^hash>>11)%uint32(len(s.recent))]
	if slot.text != text[start:end] {
		t := makeToken(kind, text[start:end])
		slot.text, slot.name, slot.kind = t.String(), t.Name, t.Kind
	}
	return token.Token{Kind: slot.kind, Name: slot.name}, end
}

var (
	operatorKinds = func() (kinds [256]token.Kind) {
		for c, list := range punctuators {
			if len(list) > 0 && c != '#' {
				kinds[c] = list[len(list)-1].name.Kind()
			}
		}
		return kinds
	}()
	mayProlong = func() (table [256]bool) {
		for c := range table {
			table[c] = c >= utf8.RuneSelf || strings.IndexByte(`\"'@`, byte(c)) >= 0
		}
		return table
	}()
)

func (s *scanner) anyToken(text string, start int) (token.Token, int) {
	kind, end, spelling := lexSpliced(text, start)
	if kind > token.StringLit && kind < token.Ident && spelling == kind.String() {
		return token.Token{Kind: kind, Name: token.Name(kind)}, end
	}
	if kind == token.Ident {
		for i, r := range text[start:end] {
			if r >= utf8.RuneSelf {
				s.file.NonASCII = append(s.file.NonASCII, start+i)
			}
		}
	}
	return makeToken(kind, spelling), end
}

// skipBlank returns the end of the comment, splice or blank character at i, or i if there is none.
func (s *scanner) skipBlank(text string, i int) int {
	switch c := text[i]; {
	case c == '\t' || c == '\v' || c == '\f' || c == 0:
		return i + 1
	case c == '\\':
		return spliceEnd(text, i)
	case c == '/':
		end := s.commentEnd(text, i)
		if strings.Contains(text[i:end], "cllint:") {
			s.file.Remarks = append(s.file.Remarks, source.Span{File: s.file.File, Start: i, End: end})
		}
		return end
	case c >= utf8.RuneSelf && wordEnd(text, i) == i:
		s.file.NonASCII = append(s.file.NonASCII, i)
		_, size := utf8.DecodeRuneInString(text[i:])
		return i + size
	}
	return i
}

func (s *scanner) commentEnd(text string, i int) int {
	second := skipSplices(text, i+1)
	switch {
	case second == len(text):
	case text[second] == '/':
		for i = second; i < len(text) && !isLineBreak(text[i]); i++ {
			if text[i] == '\\' {
				i = max(i, spliceEnd(text, i)-1)
			}
		}
	case text[second] == '*':
		for at := second + 1; ; {
			star := strings.IndexByte(text[at:], '*')
			if star < 0 {
				s.file.errors = append(s.file.errors, fileError{uint32(i), "this comment is never closed; add '*/'"})
				s.file.CutShort = true
				return len(text)
			}
			if at = skipSplices(text, at+star+1); at < len(text) && text[at] == '/' {
				return at + 1
			}
		}
	}
	return i
}

func skipSplices(text string, i int) int {
	for {
		end := spliceEnd(text, i)
		if end == i {
			return i
		}
		i = end
	}
}
