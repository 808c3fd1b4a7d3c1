package preprocess

import (
	"sync/atomic"

	"github.com/cllint/cllint/analyzer/token"
)

// An origin is an expansion of a macro, or an inclusion of a file. The zero value is the main file.
type origin struct {
	macro     *Macro
	call      token.Range
	inclusion *inclusion
}

type inclusion struct {
	file  *File
	under []*Branch // the branches around the #include, and around those that led to it
}

// Origins are numbered in chunks. A header draws its chunks' numbers from a counter for the whole session, so its
// positions mean the same in every unit that uses its output. The main file's are the unit's own.
const (
	chunkSize = 128
	// mainOrigin stands for the main file in all units. It lies in chunk 0, which is never filled in.
	mainOrigin token.Origin = 1
	// firstShared leaves room below it for more origins than the limit on macro steps allows.
	firstShared  token.Origin = 1 << 25
	sharedChunks              = (1<<32 - 1<<25) / chunkSize
)

type chunk struct {
	number  token.Name // the key of a shared one
	origins [chunkSize]origin
}

type origins struct {
	own     []*chunk // from chunk 1 on
	headers token.Table[*chunk]
	counter *atomic.Uint32

	// filling is the chunk that next lies in, and drawn lists the shared ones that this part filled.
	filling *chunk
	next    token.Origin
	drawn   []*chunk
}

func (o *origins) fork() origins { return origins{headers: o.headers.Fork(), counter: o.counter} }

var inMainFile origin

func (o *origins) origin(pos token.Pos) *origin {
	var c *chunk
	if pos.Origin >= firstShared {
		c = o.headers.Get(token.Name((pos.Origin - firstShared) / chunkSize))
	} else if pos.Origin >= chunkSize {
		c = o.own[pos.Origin/chunkSize-1]
	}
	if c == nil {
		return &inMainFile
	}
	return &c.origins[pos.Origin%chunkSize]
}

func (m *Map) addOrigin(added origin) token.Origin {
	if m.next%chunkSize == 0 {
		m.filling = new(chunk)
		if m.shared {
			m.filling.number = token.Name(m.counter.Add(1) % sharedChunks)
			m.headers.Set(m.filling.number, m.filling)
			m.drawn, m.next = append(m.drawn, m.filling), firstShared+token.Origin(m.filling.number)*chunkSize
		} else {
			m.own = append(m.own, m.filling)
			m.next = token.Origin(len(m.own)) * chunkSize
		}
	}
	m.filling.origins[m.next%chunkSize] = added
	m.next++
	return m.next - 1
}

// rewind takes back the origins from next on, where that is cheap.
func (o *origins) rewind(next token.Origin) {
	if next%chunkSize != 0 && next/chunkSize == o.next/chunkSize {
		o.next = next
	}
}
