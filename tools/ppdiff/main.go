//go:build tools

// Ppdiff compares the preprocessor's tokens with those of clang -E on every corpus file, given clang's predefined macros.
//
//	go run -tags tools ./tools/ppdiff [-clang clang-22] [-every N] CORPUS
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/cllint/cllint/internal/corpus"
	"github.com/cllint/cllint/internal/ppdiff"
)

func main() {
	clang := flag.String("clang", "clang-22", "the compiler to compare with")
	every := flag.Int("every", 1, "compare only each N-th file")
	flag.Parse()
	entries, err := corpus.Load(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	peer := ppdiff.Peer{Clang: *clang, Dir: flag.Arg(0)}
	files, differing, tokens := 0, 0, 0
	for i := 0; i < len(entries); i += max(*every, 1) {
		count, err := peer.Compare(entries[i].Path, entries[i].Flags)
		if files, tokens = files+1, tokens+count; err != nil {
			fmt.Printf("%s: %v\n", entries[i].Name, err)
			differing++
		}
	}
	fmt.Printf("%d of %d files give equal tokens, %d in all\n", files-differing, files, tokens)
	if differing > 0 {
		os.Exit(1)
	}
}
