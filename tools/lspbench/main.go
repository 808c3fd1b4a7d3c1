//go:build tools

// Lspbench measures the language server on real kernels: the time from an edit to its diagnostics, beside the time that
// clang takes to check the same file, and the server's memory as the edits go on. It runs on Linux.
//
//	go run -tags tools ./tools/lspbench -cllint PROGRAM CORPUS [KERNEL...]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/kballard/go-shellquote"
	"github.com/pelletier/go-toml/v2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/corpus"
	"github.com/cllint/cllint/internal/lsp/lsptest"
)

var (
	cllint = flag.String("cllint", "cllint", "the program to measure")
	clang  = flag.String("clang", "clang-22", "the compiler to compare with")
	edits  = flag.Int("edits", 1000, "how many keys to type in each kernel")
	top    = flag.Bool("top", false, "type a #define above the includes, so that their work cannot be reused, and not a statement")
	bare   = flag.Bool("bare", false, "give the server no build options")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() == 0 || *edits < 10 {
		log.Fatal("usage: lspbench [flags] CORPUS [KERNEL...], with at least 10 edits")
	}
	if err := run(flag.Arg(0), flag.Args()[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(dir string, names []string) error {
	if len(names) == 0 {
		names = []string{"darktable/basic.cl", "hashcat/m00000_a0-optimized.cl"}
	}
	entries, err := corpus.Load(dir)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "kernel\tclang\topen\tedit p50\tp95\tmax\tp95/clang\tpeak MiB in each fifth of the edits")
	for _, name := range names {
		project, base, _ := strings.Cut(name, "/")
		i := slices.IndexFunc(entries, func(e corpus.Entry) bool { return e.Project == project && strings.HasSuffix(e.Name, "/"+base) })
		if i < 0 {
			return fmt.Errorf("%s is not in %s", name, corpus.ListName)
		}
		peer, err := timeClang(dir, entries[i])
		if err != nil {
			return err
		}
		r, err := timeServer(dir, entries[i])
		if err != nil {
			return err
		}
		p95 := percentile(r.edits, 95)
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%.3f\t%v\n", name, ms(peer), ms(r.open), ms(percentile(r.edits, 50)), ms(p95),
			ms(percentile(r.edits, 100)), float64(p95)/float64(peer), r.memory)
	}
	return nil
}

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func percentile(times []time.Duration, p int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)*p+99)/100-1]
}

// timeClang returns the median of several runs.
func timeClang(dir string, entry corpus.Entry) (time.Duration, error) {
	var times []time.Duration
	for range 11 {
		cmd := exec.Command(*clang, slices.Concat([]string{"-x", "cl", "-fsyntax-only", "-w"}, entry.Flags, []string{entry.Path})...)
		cmd.Dir = dir
		start := time.Now()
		if out, err := cmd.CombinedOutput(); err != nil {
			return 0, fmt.Errorf("%s: %w\n%s", *clang, err, out)
		}
		times = append(times, time.Since(start))
	}
	return percentile(times, 50), nil
}

type result struct {
	open   time.Duration
	edits  []time.Duration
	memory [5]int
}

// timeServer types in a copy of a kernel's project, which has a cllint.toml with the kernel's flags.
func timeServer(dir string, entry corpus.Entry) (*result, error) {
	root, err := os.MkdirTemp("", "lspbench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(root)
	if err := copyProject(root, dir, entry); err != nil {
		return nil, err
	}
	text, err := os.ReadFile(entry.Path)
	if err != nil {
		return nil, err
	}

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	server := exec.CommandContext(ctx, *cllint, "lsp")
	server.Stderr = os.Stderr
	input, inErr := server.StdinPipe()
	output, outErr := server.StdoutPipe()
	if err := errors.Join(inErr, outErr, server.Start()); err != nil {
		return nil, err
	}
	client, document := lsptest.Connect(ctx, output, input), uri.File(filepath.Join(root, entry.Name))
	if err := client.Initialize(ctx, root, protocol.ClientCapabilities{}); err != nil {
		return nil, err
	}
	// timed sends a message, and waits for the diagnostics that answer it.
	timed := func(send func() error) (time.Duration, error) {
		start := time.Now()
		if err := send(); err != nil {
			return 0, err
		}
		_, err := client.Await(ctx, document, nil)
		return time.Since(start), err
	}
	r, keys := &result{}, newTypist(string(text))
	if r.open, err = timed(func() error { return client.Open(ctx, document, string(text)) }); err != nil {
		return nil, err
	}
	for i := range *edits {
		took, err := timed(func() error { return client.Change(ctx, document, keys.next()) })
		if err != nil {
			return nil, err
		}
		fifth := i * len(r.memory) / *edits
		r.edits, r.memory[fifth] = append(r.edits, took), max(r.memory[fifth], residentMiB(server.Process.Pid))
	}
	if log := client.Log(); len(log) > 0 {
		return nil, fmt.Errorf("the server complained: %s", log[0])
	}
	return r, errors.Join(client.Shutdown(ctx), server.Wait())
}

func copyProject(root, dir string, entry corpus.Entry) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(root, entry.Project), os.DirFS(filepath.Join(dir, entry.Project))); err != nil {
		return err
	}
	// The flags may name files in the other folders.
	others, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, other := range others {
		if other.Name() != entry.Project {
			err = errors.Join(err, os.Symlink(filepath.Join(dir, other.Name()), filepath.Join(root, other.Name())))
		}
	}
	if err != nil || *bare {
		return err
	}
	settings, err := toml.Marshal(map[string]string{"build-options": shellquote.Join(entry.Flags...)})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(root, config.FileName), settings, 0o600)
}

func residentMiB(pid int) int {
	var total, resident int
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	_, _ = fmt.Sscan(string(text), &total, &resident) // 0 stands for unknown
	return resident * os.Getpagesize() >> 20
}

// A typist writes a line a key at a time, deletes it, and writes another. Most of its states are half-typed code.
type typist struct {
	line, column uint32
	round        int
	left         string
}

// newTypist starts in the function nearest the middle of a file, whose body opens with a brace on a line of its own.
func newTypist(text string) *typist {
	if *top {
		return &typist{}
	}
	body := len(text)/2 + strings.Index(text[len(text)/2:], "\n{\n") + len("\n{\n")
	return &typist{line: uint32(strings.Count(text[:body], "\n"))}
}

func (t *typist) next() protocol.TextDocumentContentChangeEvent {
	at := protocol.Position{Line: t.line, Character: t.column}
	change := &protocol.TextDocumentContentChangePartial{Range: protocol.Range{Start: at, End: at}}
	if t.left != "" {
		change.Text, t.left = t.left[:1], t.left[1:]
		t.column++
		return change
	}
	// The first round makes the line, and each later one empties it.
	if change.Range.Start.Character, t.column = 0, 0; t.round == 0 {
		change.Text = "\n"
	}
	t.round++
	t.left = fmt.Sprintf("  const float4 typed%d = (float4)(get_global_id(0) * %d.5f);", t.round, t.round)
	if *top {
		t.left = fmt.Sprintf("#define TYPED_%d (%d + 1)", t.round, t.round)
	}
	return change
}
