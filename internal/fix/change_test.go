package fix_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/cllint/cllint/internal/fix"
)

func change(path string) *fix.Change {
	return &fix.Change{Path: path, Before: []byte("old"), After: []byte("new")}
}

func expectEntries(t *testing.T, dir string, want int) {
	t.Helper()
	if entries, err := os.ReadDir(dir); err != nil || len(entries) != want {
		t.Errorf("the folder holds %v (%v), want %d entries", entries, err, want)
	}
}

func TestWriteKeepsLinkAndMode(t *testing.T) {
	dir := project(t, "k.cl", "old")
	path, link := filepath.Join(dir, "k.cl"), filepath.Join(dir, "link.cl")
	must(t, os.Chmod(path, 0o751))
	before, err := os.Stat(path)
	must(t, err)
	if err := os.Symlink("k.cl", link); err != nil {
		t.Skip(err)
	}
	must(t, change(link).Write())
	must(t, change(path).Write()) // the same file under its other name
	expectText(t, path, "new")
	if after, err := os.Stat(path); err != nil || after.Mode() != before.Mode() {
		t.Errorf("the mode is %v (%v), want %v", after.Mode(), err, before.Mode())
	}
	if target, err := os.Readlink(link); target != "k.cl" {
		t.Errorf("the link leads to %q (%v)", target, err)
	}
	expectEntries(t, dir, 2)
}

func TestWriteLeavesAChangedFileAlone(t *testing.T) {
	dir := project(t, "k.cl", "odd")
	if err := change(filepath.Join(dir, "k.cl")).Write(); !errors.Is(err, fix.ErrChanged) {
		t.Errorf("got %v, want ErrChanged", err)
	}
	if err := change(filepath.Join(dir, "gone.cl")).Write(); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want ErrNotExist", err)
	}
	expectText(t, filepath.Join(dir, "k.cl"), "odd")
	expectEntries(t, dir, 1)
}

func TestWriteLeavesAReadOnlyFileAlone(t *testing.T) {
	if runtime.GOOS != "windows" && os.Geteuid() == 0 {
		t.Skip("root may write any file")
	}
	path := filepath.Join(project(t, "k.cl", "old"), "k.cl")
	must(t, os.Chmod(path, 0o444))
	if err := change(path).Write(); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v, want ErrPermission", err)
	}
	expectText(t, path, "old")
}

func TestDiff(t *testing.T) {
	c := fix.Change{Before: []byte("// \xe9\r\nv[1];"), After: []byte("// \xe9\r\nv.s1;")}
	const hunk = "@@ -1,2 +1,2 @@\n // \xe9\r\n-v[1];\n\\ No newline at end of file\n+v.s1;\n\\ No newline at end of file\n"
	for name, head := range map[string]string{
		"k/a.cl":   "--- a/k/a.cl\n+++ b/k/a.cl\n",
		"my a.cl":  "--- a/my a.cl\t\n+++ b/my a.cl\t\n",
		"a\n\".cl": "--- \"a/a\\012\\042.cl\"\n+++ \"b/a\\012\\042.cl\"\n",
	} {
		if got := string(c.Diff(name)); got != head+hunk {
			t.Errorf("the diff of %q is %q, want %q", name, got, head+hunk)
		}
	}
}
