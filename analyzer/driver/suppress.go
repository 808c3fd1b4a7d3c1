package driver

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/internal/spell"
)

// UnusedSuppression is the one rule that the driver carries out itself, since it needs the findings of all the others.
var UnusedSuppression = &analyzer.Analyzer{
	Name:    "unused-suppression",
	Summary: "a cllint:ignore comment that silences nothing",
	Doc: "`// cllint:ignore RULE reason` silences a rule on its own line or, standing alone, in the statement or directive " +
		"below it. `// cllint:ignore-file RULE reason` silences it in the whole file. Several rules go apart by commas.\n\n" +
		"A comment that names no rule, or whose finding is gone, would hide the next real fault at that place. " +
		"Remove it, or mend the rule's name. Comments for rules that did not run, and in branches that no pass saw, are left alone.",
	Bad: `__kernel void clear(__global float4 *pixel)
{
    pixel[get_global_id(0)].x = 0.0f; // cllint:ignore vector-subscript it builds on all our devices
}
`,
	Good: `__kernel void clear(__global float4 *pixel)
{
    pixel[get_global_id(0)].x = 0.0f;
}
`,
	Group:    analyzer.Core,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerFile,
	Run:      func(*analyzer.Pass) any { return nil },
}

// A suppression is one rule's name in a comment.
type suppression struct {
	comment source.Span
	rule    string // empty if the comment is malformed
	// first and last are the lines that it covers.
	first, last int
	branch      int // the index of the branch that it stands in, or -1
	used        bool
}

// suppressionsOf returns a file's suppressions, sorted by their last line.
func (r *run) suppressionsOf(file *preprocess.File) (all []*suppression) {
	for _, comment := range file.Remarks {
		text := strings.TrimSuffix(comment.Text(), "*/")
		// The directive begins the comment, or a part of it after another //.
		before, rest, _ := strings.Cut(text, "cllint:")
		if before = strings.TrimRight(before, " \t\r\n!<"); !strings.HasSuffix(before, "/") && !strings.HasSuffix(before, "*") {
			continue
		}
		words := strings.Fields(strings.ReplaceAll(rest, ", ", ","))
		if len(words) == 0 || !strings.HasPrefix(words[0], "ignore") && rest[0] == ' ' {
			continue // prose
		}
		s := suppression{comment: comment, last: math.MaxInt, branch: -1}
		if b := file.BranchAt(uint32(comment.Start)); b != nil {
			s.branch = b.Index
		}
		if words[0] != "ignore-file" {
			s.first, s.last = coveredLines(file, comment)
		}
		if len(words) < 2 || words[0] != "ignore" && words[0] != "ignore-file" {
			words = []string{"", ""}
		}
		for i, name := range strings.Split(strings.TrimRight(words[1], ":,"), ",") {
			// After a comma, an unknown word with no hyphen more likely begins the reason.
			isRule := slices.ContainsFunc(r.rules, func(rule *analyzer.Analyzer) bool { return rule.Name == name })
			if one := s; i == 0 || isRule || strings.Contains(name, "-") {
				one.rule = name
				all = append(all, &one)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *suppression) int { return cmp.Compare(a.last, b.last) })
	return all
}

// coveredLines returns the comment's line if code shares it, and else the lines of the statement or directive below.
func coveredLines(file *preprocess.File, comment source.Span) (first, last int) {
	lineOf := func(i int) int { return file.LineOf(int(file.Tokens[i].Pos.Offset)) }
	next, line := file.TokenAt(uint32(comment.End)), file.LineOf(comment.Start)
	if next > 0 && lineOf(next-1) == line {
		return line, line
	}
	const longest = 2000 // tokens
	end, depth, isDirective := next, 0, file.Tokens[next].Kind == token.Hash
	for ; end < min(len(file.Tokens)-2, next+longest); end++ {
		kind, following := file.Tokens[end].Kind, file.Tokens[end+1]
		switch kind {
		case token.LParen:
			depth++
		case token.RParen:
			depth--
		}
		ends := kind == token.Semicolon || kind == token.LBrace || kind == token.RBrace || kind == token.RParen && following.Kind.IsWord() &&
			following.Flags&token.LineStart != 0 && !file.Tokens[next].Kind.IsSpecifier()
		if following.Flags&token.LineStart != 0 && (isDirective || following.Kind == token.Hash) || !isDirective && depth <= 0 && ends {
			break
		}
	}
	return line, lineOf(end)
}

// suppresses reports whether a comment silences a rule at a place, and notes that it was needed.
func (r *run) suppresses(rule *analyzer.Analyzer, at source.Span) (silenced bool) {
	record := r.files[at.File.Path]
	if record == nil || len(record.suppressions) == 0 {
		return false
	}
	all, line := record.suppressions, at.File.LineOf(at.Start)
	from := func(last int) int {
		i, _ := slices.BinarySearchFunc(all, last, func(s *suppression, last int) int { return cmp.Compare(s.last, last) })
		return i
	}
	const nearest = 64 // comments that can plausibly cover one line
	near, fileWide := from(line), from(math.MaxInt)
	for _, s := range all[near:min(near+nearest, fileWide)] {
		if s.rule == rule.Name && s.first <= line {
			s.used, silenced = true, true
		}
	}
	for _, s := range all[fileWide:] {
		if s.rule == rule.Name {
			if s.used { // then so are the rest
				return true
			}
			s.used, silenced = true, true
		}
	}
	return silenced
}

// Suppressed reports whether a comment in file silences a finding that was made outside Lint.
func (s *Session) Suppressed(file *preprocess.File, rule *analyzer.Analyzer, at source.Span) bool {
	r := &run{shared: s.shared.Load()}
	r.files = map[string]*fileRecord{file.Path: {suppressions: r.suppressionsOf(file)}}
	return r.suppresses(rule, at)
}

func (r *run) unusedSuppressions() (findings []Finding) {
	if !slices.Contains(r.rules, UnusedSuppression) {
		return nil
	}
	var names []string
	for _, rule := range r.rules {
		names = append(names, rule.Name)
	}
	for path, record := range r.files {
		if len(record.suppressions) == 0 || !r.linted[path] || r.failures[path] != nil {
			continue
		}
		settings := r.request.Settings(path)[0]
		for _, s := range record.suppressions {
			var message string
			switch rule := slices.Index(names, s.rule); {
			case !settings.Enabled(UnusedSuppression) || s.used:
				continue
			case s.rule == "":
				message = "this comment silences nothing; write 'cllint:ignore RULE reason' or 'cllint:ignore-file RULE reason'"
			case rule < 0:
				message = fmt.Sprintf("there is no rule named '%s'; %s", s.rule, spell.Hint(s.rule, names, "'cllint rules' lists them"))
			case !settings.Enabled(r.rules[rule]) || s.branch >= 0 && !record.seen[s.branch] || s.rule == UnusedSuppression.Name ||
				r.rules[rule].Group == analyzer.Device ||
				s.last == math.MaxInt && record.unseenLines() > 0:
				continue
			default:
				message = fmt.Sprintf("this comment silences no finding of '%s'; remove it, or it will hide the next one", s.rule)
			}
			if !r.suppresses(UnusedSuppression, s.comment) {
				findings = append(findings, Finding{
					Rule: UnusedSuppression, Severity: cmp.Or(settings.Severities[UnusedSuppression.Name], UnusedSuppression.Severity),
					Message: message, Span: s.comment, Unit: path, Settings: settings,
				})
			}
		}
	}
	return findings
}
