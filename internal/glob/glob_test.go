package glob

import (
	"path/filepath"
	"testing"
)

func TestGitignore(t *testing.T) {
	dir := t.TempDir()
	for _, c := range []struct {
		text, path string
		isDir      bool
		want       bool
	}{
		{"*.cl", "a/b.cl", false, true},
		{"\xef\xbb\xbf*.cl  \r\n", "b.cl", false, true},
		{"/b.cl", "a/b.cl", false, false},
		{"a/b.cl", "a/b.cl", false, true},
		{"a/b.cl", "x/a/b.cl", false, false},
		{"a/*.cl", "a/x/b.cl", false, false},
		{"a/**/b.cl", "a/b.cl", false, true},
		{"**/b.cl", "a/x/b.cl", false, true},
		{"a/**", "a", true, false},
		{"a/**", "a/b.cl", false, true},
		{"build/", "x/build", true, true},
		{"build/", "x/build", false, false},
		{"*.cl\n!keep.cl", "keep.cl", false, false},
		{"#a.cl", "#a.cl", false, false},
		{`\#a.cl`, "#a.cl", false, true},
		{`a\ `, "a ", false, true},
		{"{a,b}.cl", "a.cl", false, false},
		{"{a,b}.cl", "{a,b}.cl", false, true},
		{"[!a].cl", "b.cl", false, true},
		{"[a\n\n!\n/", "a", false, false},
	} {
		if got, _ := Gitignore(dir, c.text).Match(filepath.Join(dir, c.path), c.isDir); got != c.want {
			t.Errorf("%q on %q gives %t", c.text, c.path, got)
		}
	}
}

func TestCovers(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "p")
	list, err := New(dir, []string{"./gen", "*.{tmp,old}.cl", "vendor/", "!vendor/ours.cl"})
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]bool{
		"gen/x/a.cl": true, "k/gen/a.cl": false, "k/a.old.cl": true, "vendor/a.cl": true, "vendor/ours.cl": false, "../p2/gen/a.cl": false,
	} {
		if got := list.Covers(filepath.Join(dir, path), false); got != want {
			t.Errorf("%s gives %t", path, got)
		}
	}
}
