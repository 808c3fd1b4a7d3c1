package token

import (
	"strings"
	"sync"
	"sync/atomic"
)

// A Name is an interned spelling: two tokens are spelled alike exactly when their names are equal.
// The numbers depend on scheduling, so never let them decide the order of anything that users see.
type Name uint32

// literalBit keeps literals apart from words, so that tables indexed by word stay small.
const literalBit = 1 << 31

const chunkSize = 1 << 10

// A pool numbers strings. Looking a number up takes no lock, since a filled slot never changes.
type pool struct {
	mu      sync.Mutex
	numbers map[string]uint32
	chunks  atomic.Pointer[[]*[chunkSize]string]
}

var (
	words, keywordKinds = reservedWords()
	literals            = newPool()
)

func newPool() *pool {
	p := &pool{numbers: make(map[string]uint32, chunkSize)}
	p.chunks.Store(new([]*[chunkSize]string))
	return p
}

// reservedWords interns each kind's usual spelling under the kind's own number, then the other spellings.
func reservedWords() (*pool, []Kind) {
	p := newPool()
	var kinds []Kind
	for kind, list := range spellings {
		usual, _, _ := strings.Cut(list, " ")
		p.intern(usual)
		kinds = append(kinds, Kind(kind))
	}
	for kind, list := range spellings {
		for _, other := range strings.Fields(list)[1:] {
			p.intern(other)
			kinds = append(kinds, Kind(kind))
		}
	}
	return p, kinds
}

func (p *pool) intern(text string) uint32 {
	p.mu.Lock()
	defer p.mu.Unlock()
	number, ok := p.numbers[text]
	if ok {
		return number
	}
	number, text = uint32(len(p.numbers)), strings.Clone(text)
	chunks := *p.chunks.Load()
	if number%chunkSize == 0 {
		grown := append(chunks, new([chunkSize]string)) //nolint:gocritic // readers keep the shorter slice
		p.chunks.Store(&grown)
		chunks = grown
	}
	chunks[number/chunkSize][number%chunkSize] = text
	p.numbers[text] = number
	return number
}

// Intern returns the name of an identifier, keyword or punctuator. It takes a lock, so keep the result.
func Intern(word string) Name { return Name(words.intern(word)) }

// InternLiteral returns the name of a number, character constant, string or invalid token.
func InternLiteral(text string) Name { return Name(literals.intern(text)) | literalBit }

func (n Name) String() string {
	p := words
	if n&literalBit != 0 {
		p, n = literals, n&^literalBit
	}
	return (*p.chunks.Load())[n/chunkSize][n%chunkSize]
}

// Kind returns the keyword or punctuator that n spells, or else Ident.
func (n Name) Kind() Kind {
	if int(n) < len(keywordKinds) {
		return keywordKinds[n]
	}
	return Ident
}
