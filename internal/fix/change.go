package fix

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// ErrChanged is the cause of a refusal to write a file that someone else has changed.
var ErrChanged = errors.New("the file changed after cllint read it, so it was left alone")

// A Change is the whole text of one file, before and after its fixes.
type Change struct {
	Path          string
	Before, After []byte
	// Fixed counts the findings that it mends.
	Fixed int
}

// Diff returns the change as a unified diff that 'patch -p1' and 'git apply' read, in which the file is called name.
// It holds the file's own bytes, so escape it for a terminal.
func (c *Change) Diff(name string) []byte {
	label := func(side string) string { return diffLabel(side + filepath.ToSlash(name)) }
	text := diff.Diff(label("a/"), c.Before, label("b/"), c.After)
	_, text, _ = bytes.Cut(text, []byte("\n")) // the first line only repeats the names
	return text
}

// diffLabel spells a name as git does, so that patch can tell where it ends.
func diffLabel(name string) string {
	if !strings.ContainsFunc(name, func(c rune) bool { return c < ' ' || c == 0x7f || c == '"' || c == '\\' }) {
		if strings.Contains(name, " ") {
			return name + "\t"
		}
		return name
	}
	quoted := []byte{'"'}
	for _, c := range []byte(name) {
		if c < ' ' || c == 0x7f || c == '"' || c == '\\' {
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		} else {
			quoted = append(quoted, c)
		}
	}
	return string(quoted) + `"`
}

// Write replaces the file on disk in one step, so that a reader or a crash meets either text whole. It follows symbolic
// links and keeps the file's permissions and owner. A file that is read-only, or no longer holds Before, is left alone.
func (c *Change) Write() error {
	err := c.replace()
	if err == nil {
		return nil
	}
	// The user knows the file by its own name, and not by the temporary one.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "fix", Path: c.Path, Err: err}
}

func (c *Change) replace() error {
	path, err := filepath.EvalSymlinks(c.Path)
	if err != nil {
		return err
	}
	info, err := statWritable(path)
	if err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".cllint-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if err := fill(temp, c.After, info); err != nil {
		return err
	}
	// The comparison comes last, to leave another writer the least time to slip in.
	switch present, err := os.ReadFile(path); {
	case err != nil:
		return err
	case bytes.Equal(present, c.After):
		return nil // it was just written under another of its names
	case !bytes.Equal(present, c.Before):
		return ErrChanged
	}
	return swap(temp.Name(), path)
}

// statWritable describes a file that the user may write. A rename would not ask.
func statWritable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, ErrChanged
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return info, file.Close()
}

// fill makes file a durable stand-in for the file that like describes, and closes it.
func fill(file *os.File, text []byte, like fs.FileInfo) error {
	defer file.Close()
	if _, err := file.Write(text); err != nil {
		return err
	}
	keepOwner(file, like) // before the mode, whose set-ID bits a change of owner clears
	if err := file.Chmod(like.Mode()); err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return file.Close()
}
