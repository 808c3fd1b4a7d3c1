// Package corpus reads the list of real kernels that the measuring tools work on.
package corpus

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/cllint/cllint/analyzer"
)

// ListName is the file in a corpus folder that lists the kernels clang accepts: a path, a tab and its flags on each line.
const ListName = "accepted.tsv"

// An Entry is one kernel file that clang accepts.
type Entry struct {
	Name    string   // relative to the corpus folder, with slashes
	Path    string   // absolute
	Project string   // the first folder of Name
	Flags   []string // clang's, with paths relative to the corpus folder
	// Settings are strict and hold Flags. Entries with equal flags share them.
	Settings *analyzer.Settings
}

// Load reads the list in dir.
func Load(dir string) ([]Entry, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	list, err := os.ReadFile(filepath.Join(dir, ListName))
	if err != nil {
		return nil, fmt.Errorf("%w; tools/corpus makes a corpus folder", err)
	}
	var entries []Entry
	shared := map[string]*analyzer.Settings{}
	for line := range strings.Lines(string(list)) {
		name, flags, _ := strings.Cut(strings.TrimSpace(line), "\t")
		entry := Entry{Name: name, Path: filepath.Join(dir, name), Settings: shared[flags]}
		entry.Project, _, _ = strings.Cut(name, "/")
		if entry.Flags, err = shellquote.Split(flags); err == nil && entry.Settings == nil {
			entry.Settings = &analyzer.Settings{Strict: true}
			err = entry.Settings.AddBuildOptions(entry.Flags, dir)
			shared[flags] = entry.Settings
		}
		if err != nil {
			return nil, fmt.Errorf("%s: the flags of %s: %w", ListName, name, err)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}
