package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/baseline"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/fix"
	"github.com/cllint/cllint/internal/report"
)

const defaultBaseline = "cllint-baseline.json"

// baselineToWrite returns the file for --write-baseline, and the paths to lint. The flag takes no value, lest it swallow
// a kernel's name and overwrite it, but "--write-baseline old.json" can only mean one thing.
func baselineToWrite(flag string, args []string) (name string, paths []string) {
	if flag != "" {
		return flag, args
	}
	if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasSuffix(arg, ".json") }); i >= 0 {
		return args[i], slices.Concat(args[:i], args[i+1:])
	}
	return defaultBaseline, args
}

// A comparison is a run's findings set against a baseline.
type comparison struct {
	found []baseline.Entry
	known []bool // for each of found
	// unchecked holds the baseline's other entries that this run says nothing about, and mended counts the rest.
	unchecked []baseline.Entry
	mended    int
}

func (j *job) compare(r *report.Report, entries []baseline.Entry, dir string) *comparison {
	c := new(comparison)
	for i := range r.Findings {
		c.found = append(c.found, baseline.EntriesOf(&r.Findings[i].Finding, dir)...)
	}
	absolute := func(path string) string {
		if filepath.IsAbs(path) {
			return filepath.Clean(path)
		}
		return filepath.Join(dir, path)
	}
	gone := func(path string) bool { return !j.loader.Exists(absolute(path)) }
	linted := sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for _, path := range slices.Concat(j.plan.Request.Kernels, j.plan.Request.Headers) {
			set[path] = true
		}
		for _, failure := range r.Failures {
			delete(set, failure.Path)
		}
		return set
	})
	checked := func(e baseline.Entry) bool {
		path := absolute(e.Path)
		rule, err := config.FindRule(j.rules, e.Rule)
		return err == nil && linted()[path] && j.in.Variant == "" &&
			slices.ContainsFunc(j.plan.Request.Settings(path), func(s *analyzer.Settings) bool { return s.Enabled(rule) })
	}
	var left []baseline.Entry
	c.known, left = baseline.Match(entries, c.found, gone)
	for _, e := range left {
		if checked(e) || gone(e.Path) {
			c.mended++
		} else {
			c.unchecked = append(c.unchecked, e)
		}
	}
	return c
}

func readBaseline(name string) (text []byte, entries []baseline.Entry, err error) {
	file, err := new(source.Loader).Read(name)
	if err != nil {
		return nil, nil, err
	}
	if entries, err = baseline.Parse(file); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	return file.Text, entries, nil
}

// loadBaseline reads the --baseline file before the work starts, so that a mistake in it costs no long run.
func (out *outputFlags) loadBaseline(cmd *cobra.Command, _ []string) (err error) {
	if writing, _ := cmd.Flags().GetBool("write-baseline"); writing || out.baseline == "" {
		return nil
	}
	if _, out.known, err = readBaseline(out.baseline); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no baseline %s; 'cllint --write-baseline --baseline %[1]s' makes it", out.baseline)
	}
	return err
}

// dropKnown takes the findings that the baseline records out of r, and returns lines for the summary.
func (j *job) dropKnown(r *report.Report, out *outputFlags) []string {
	if out.baseline == "" {
		return nil
	}
	c := j.compare(r, out.known, filepath.Dir(j.resolver.Abs(out.baseline)))
	before, fresh, known := len(r.Findings), r.Findings[:0], c.known
	for _, f := range r.Findings {
		own := known[:1+len(f.Folded)]
		known = known[len(own):]
		i := slices.Index(own, false)
		if i > 0 {
			f.Related = slices.Concat([]driver.Note{{Span: f.Folded[i-1], Message: "this one is new since the baseline"}}, f.Related)
		}
		if i >= 0 {
			fresh = append(fresh, f)
		}
	}
	r.Findings = fresh
	note := fmt.Sprintf("The baseline hid %s.", report.Count(before-len(fresh), "known finding"))
	if c.mended > 0 {
		note += fmt.Sprintf(" It still records %s now mended, which --write-baseline drops.", report.Count(c.mended, "place"))
	}
	return []string{note}
}

// writeBaseline records r's findings. It keeps the entries for files and rules that this run did not check, and never
// replaces a file that is not a baseline.
func (j *job) writeBaseline(r *report.Report, out *outputFlags) error {
	path := j.resolver.Abs(out.baseline)
	before, entries, err := readBaseline(out.baseline)
	if info, statErr := os.Stat(path); statErr == nil && info.Mode().IsRegular() && info.Size() == 0 {
		err = nil // nothing is lost
	}
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return fmt.Errorf("%w; it was left as it is", err)
	}
	c := j.compare(r, entries, filepath.Dir(path))
	entries = slices.Concat(c.found, c.unchecked)
	if isNew {
		err = createFile(path, baseline.Format(entries))
	} else {
		err = (&fix.Change{Path: path, Before: before, After: baseline.Format(entries)}).Write()
	}
	if err != nil {
		return fmt.Errorf("cannot write the baseline: %w", err)
	}
	summary := []string{fmt.Sprintf("Recorded %s in %s. With --baseline %[2]s, only new ones are reported.",
		report.Count(len(r.Findings), "finding"), out.baseline)}
	if len(c.unchecked) > 0 {
		summary = append(summary, fmt.Sprintf("It keeps %s that this run did not check.", report.Count(len(c.unchecked), "place")))
	}
	j.conclude(r, out, summary)
	return nil
}

// createFile writes a file that must not exist yet, and leaves no part of it behind on failure.
func createFile(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}
