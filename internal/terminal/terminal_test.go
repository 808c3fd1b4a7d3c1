package terminal

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"plain é 日本":            "plain é 日本",
		"a\x1b[2Jb\x00\r\n\x7f": `a\x1b[2Jb\x00\x0d\x0a\x7f`,
		"\u009b\u202e\ufeff":    `\u009b\u202e\ufeff`,
		"caf\xe9 \x9b":          `caf\xe9 \x9b`,
		"x ##[error]y":          `x ##\x5berror]y`,
	} {
		if got := Clean(text); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p := &Progress{w: &out}
		p.Set("quick")
		p.Clear()
		time.Sleep(time.Second)
		p.Set("file %d", 1)
		p.Set("file %d", 2)
		time.Sleep(time.Second)
		p.Clear()
		if want := "\r\x1b[K\x1b[?7lfile 2\x1b[?7h\r\x1b[K"; out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	})
}
