package discover

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/config"
)

// tree makes files from "name", "name = text" and "name -> target".
func tree(t *testing.T, entries ...string) string {
	t.Helper()
	root := realPath(t.TempDir())
	for _, entry := range entries {
		name, text, _ := strings.Cut(entry, " = ")
		name, target, isLink := strings.Cut(name, " -> ")
		path := filepath.Join(root, name)
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err == nil && isLink {
			err = os.Symlink(target, path)
		} else if err == nil {
			err = os.WriteFile(path, []byte(text), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func find(t *testing.T, root string, layer config.Layer, names ...string) *Plan {
	t.Helper()
	loader := new(source.Loader)
	resolver, err := config.NewResolver(config.Options{Dir: root, Layer: layer}, loader, nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range names {
		names[i] = resolver.Abs(name)
	}
	plan, err := Find(names, resolver, loader)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func expect(t *testing.T, root string, paths []string, want string) {
	t.Helper()
	if got := filepath.ToSlash(strings.ReplaceAll(strings.Join(paths, " "), root+string(filepath.Separator), "")); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestKinds(t *testing.T) {
	root := tree(t, "a.cl", "B.CL", "d/c.clh", "d/e.Ocl", "f.opencl", "g.h", "host.c", "odd.txt", "._a.cl", ".venv/x.cl", "dir.cl/y.cl", "l.cl = ;;; Lisp\n")
	plan := find(t, root, config.Layer{}, ".", "odd.txt", "a.cl", "d")
	expect(t, root, plan.Request.Kernels, "B.CL a.cl d/c.clh d/e.Ocl dir.cl/y.cl f.opencl odd.txt")
	expect(t, root, plan.Request.Headers, "g.h")
	expect(t, root, plan.Lisp, "l.cl")
	if plan.Request.Named || !find(t, root, config.Layer{}, "g.h").Request.Named {
		t.Error("only a header that is named outright is Named")
	}
}

func TestNamedLibrary(t *testing.T) {
	const library = " = // for each kernel\nint f(void);"
	root := tree(t, "p/.git/HEAD", "p/lib.cl"+library, "p/main.cl = KERNEL_FQ void k() {}", "loose.cl"+library, "loose.clh"+library)
	plan := find(t, root, config.Layer{}, "p/lib.cl", "p/main.cl", "loose.cl", "loose.clh")
	expect(t, root, plan.Request.Kernels, "loose.cl loose.clh p/lib.cl p/main.cl")
	expect(t, root, plan.Request.Headers, "loose.clh p/lib.cl")
}

func TestLisp(t *testing.T) {
	for text, want := range map[string]bool{
		";;;; -*- Mode: Lisp -*-\n":              true,
		"; one\n; two\n":                         true,
		"; one\n(defun f (x) x)":                 true,
		"\n(in-package :cl-user)\n":              true,
		"(defun f (x)\n  (format t \"~{~a~}\"))": true,
		"#| block |#":                            true,
		"#+sbcl (require :x)":                    true,
		"":                                       false,
		"#include <a.h>":                         false,
		";\nkernel void k() {}":                  false,
		";;\nkernel void k() {}":                 false,
		"(float4)(0.0f);":                        false,
		"(unsigned int)x;\n":                     false,
		"(global float *x) { *x = 0; }":          false,
	} {
		if got := startsLikeLisp([]byte(text)); got != want {
			t.Errorf("%q gives %t", text, got)
		}
	}
}

func TestGitignore(t *testing.T) {
	root := tree(t, ".git/info/exclude = mine.cl", ".gitignore = build/\n*.gen.cl", "k/.gitignore = !keep.gen.cl",
		"k/a.cl", "k/a.gen.cl", "k/keep.gen.cl", "k/mine.cl", "build/b.cl", "build/b.gen.cl")
	for path, want := range map[string]string{
		".": "k/a.cl k/keep.gen.cl", "k": "k/a.cl k/keep.gen.cl", "k/a.gen.cl": "k/a.gen.cl", "build": "build/b.cl build/b.gen.cl",
	} {
		expect(t, root, find(t, root, config.Layer{}, path).Request.Kernels, want)
	}
}

func TestLinks(t *testing.T) {
	root := tree(t, "k/z.cl", "k/a.cl -> z.cl", "k/self -> .", "k/up -> ..", "k/x/loop -> ../y", "k/y/loop -> ../x", "k/knot.cl -> knot.cl",
		"k/gone.cl -> nowhere", "k/shared -> ../shared", "shared/s.cl", "shared/top -> /", "other/o.cl")
	plan := find(t, root, config.Layer{}, "k")
	expect(t, root, plan.Request.Kernels, "k/shared/s.cl k/z.cl")
	if len(plan.Failures) > 0 {
		t.Error(plan.Failures)
	}
}

func TestExcludes(t *testing.T) {
	root := tree(t, "cllint.toml = exclude = ['vendor/']", "a.cl", "vendor/v.cl", "vendor/v.h")
	plan := find(t, root, config.Layer{}, ".", "vendor/v.cl")
	expect(t, root, plan.Request.Kernels, "a.cl")
	expect(t, root, plan.Excluded, "vendor/v.cl")
	_, headers := plan.Request.Project(filepath.Join(root, "a.cl"))
	expect(t, root, headers, "vendor/v.h")
}

func TestProjectRoot(t *testing.T) {
	root := tree(t, "git/.git/HEAD", "git/top.h", "git/k/a.cl", "git/sub/cllint.toml", "git/sub/sub.h", "git/sub/k/a.cl",
		"plain/top.h", "plain/k/near.h", "plain/k/a.cl")
	for _, c := range [][3]string{
		{"git/k/a.cl", "git/k/a.cl", "git/sub/sub.h git/top.h"},
		{"git", "git/sub/k/a.cl", "git/sub/sub.h"},
		{"plain", "plain/k/a.cl", "plain/k/near.h plain/top.h"},
		{"plain/k/a.cl", "plain/k/a.cl", "plain/k/near.h"},
	} {
		_, headers := find(t, root, config.Layer{}, c[0]).Request.Project(filepath.Join(root, c[1]))
		expect(t, root, headers, c[2])
	}
}

func TestListingIsBounded(t *testing.T) {
	root := tree(t, "top.h", "a/1.h", "a/b/2.h", "a/b/c/3.h")
	w := &walker{excluded: func(string, bool) bool { return false }, budget: 4, seen: map[string]bool{}}
	w.walk(root)
	expect(t, root, w.headers, "top.h a/1.h")
}

func TestQuotable(t *testing.T) {
	root := tree(t, "p/.git/HEAD", "p/k/a.cl", "p/lib/l.h", "sdk/s.h", "secret/key", "store/built.cl",
		"p/k/key.cl -> ../../secret/key", "p/k/door -> ../../secret", "p/k/built.cl -> ../../store/built.cl")
	plan := find(t, root, config.Layer{Words: []string{"-Isdk"}}, "p/k")
	for name, want := range map[string]bool{
		"p/k/a.cl": true, "p/lib/l.h": true, "sdk/s.h": true, "p/k/built.cl": true, "secret/key": false, "p/k/key.cl": false, "p/k/door/key": false,
	} {
		if got := plan.Quotable(&source.File{Path: filepath.Join(root, name)}); got != want {
			t.Errorf("%s gives %t", name, got)
		}
	}
}

func BenchmarkFind(b *testing.B) {
	root := b.TempDir()
	for i := range 20_000 {
		dir := filepath.Join(root, fmt.Sprint(i/50))
		if err := os.MkdirAll(dir, 0o777); err != nil {
			b.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".cl")), []byte("kernel void k() {}\n"), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		loader := new(source.Loader)
		resolver, _ := config.NewResolver(config.Options{Dir: root}, loader, nil)
		if plan, err := Find([]string{root}, resolver, loader); err != nil || len(plan.Request.Kernels) != 20_000 {
			b.Fatal(err)
		}
	}
}
