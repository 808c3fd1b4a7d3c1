package report

import (
	"bufio"
	"net/url"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
)

// These types are the part of SARIF 2.1.0 that cllint writes. The library for it would bring a schema validator and
// net/http into every start-up, so only the tests use that.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		Invocations      []sarifInvocation `json:"invocations"`
		ColumnKind       string            `json:"columnKind"`
		NewlineSequences []string          `json:"newlineSequences"`
		Results          []sarifResult     `json:"results"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID               string    `json:"id"`
		ShortDescription sarifText `json:"shortDescription"`
		FullDescription  sarifText `json:"fullDescription"`
		Help             sarifText `json:"help"`
		Default          struct {
			Level string `json:"level"`
		} `json:"defaultConfiguration"`
	}
	sarifText struct {
		Text     string `json:"text"`
		Markdown string `json:"markdown,omitempty"`
	}
	sarifInvocation struct {
		Successful    bool                `json:"executionSuccessful"`
		Notifications []sarifNotification `json:"toolExecutionNotifications,omitempty"`
	}
	sarifNotification struct {
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations"`
	}
	sarifResult struct {
		RuleID    string `json:"ruleId"`
		RuleIndex int    `json:"ruleIndex"`
		sarifNotification
		Related      []sarifLocation   `json:"relatedLocations,omitempty"`
		Fingerprints map[string]string `json:"partialFingerprints"`
		Fixes        []sarifFix        `json:"fixes,omitempty"`
		Properties   sarifProperties   `json:"properties,omitzero"`
	}
	sarifProperties struct {
		Verdict  Verdict    `json:"verdict,omitempty"`
		Evidence []Evidence `json:"evidence,omitempty"`
		Unsafe   bool       `json:"unsafe,omitempty"`
	}
	sarifLocation struct {
		ID       int `json:"id,omitempty"`
		Physical struct {
			Artifact sarifArtifact `json:"artifactLocation"`
			Region   sarifRegion   `json:"region"`
		} `json:"physicalLocation"`
		Message sarifText `json:"message,omitzero"`
	}
	sarifArtifact struct {
		URI  string `json:"uri"`
		Base string `json:"uriBaseId,omitempty"`
	}
	sarifRegion struct {
		StartLine   int  `json:"startLine,omitempty"`
		StartColumn int  `json:"startColumn,omitempty"`
		EndLine     int  `json:"endLine,omitempty"`
		EndColumn   int  `json:"endColumn,omitempty"`
		ByteOffset  *int `json:"byteOffset,omitempty"`
		ByteLength  int  `json:"byteLength,omitempty"`
	}
	sarifFix struct {
		Description sarifText       `json:"description"`
		Changes     []sarifChange   `json:"artifactChanges"`
		Properties  sarifProperties `json:"properties,omitzero"`
	}
	sarifChange struct {
		Artifact     sarifArtifact      `json:"artifactLocation"`
		Replacements []sarifReplacement `json:"replacements"`
	}
	sarifReplacement struct {
		Deleted  sarifRegion `json:"deletedRegion"`
		Inserted sarifText   `json:"insertedContent,omitzero"`
	}
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

func (r *Report) writeSARIF(w *bufio.Writer) error {
	run := sarifRun{ColumnKind: "unicodeCodePoints", NewlineSequences: []string{"\r\n", "\n", "\r"}, Results: []sarifResult{}}
	tool := &run.Tool.Driver
	*tool = sarifDriver{"cllint", r.Version(), []sarifRule{}}
	indexes := map[*analyzer.Analyzer]int{}
	for i, fingerprint := range r.fingerprints() {
		f := &r.Findings[i]
		if _, listed := indexes[f.Rule]; !listed {
			indexes[f.Rule], tool.Rules = len(tool.Rules), append(tool.Rules, sarifRuleOf(f.Rule))
		}
		result := r.sarifResult(f)
		result.RuleIndex, result.Fingerprints = indexes[f.Rule], map[string]string{"cllint/v1": fingerprint}
		run.Results = append(run.Results, result)
	}
	invocation := sarifInvocation{Successful: len(r.Failures) == 0}
	for _, f := range r.Failures {
		invocation.Notifications = append(invocation.Notifications,
			sarifNotification{"error", sarifMessage(Cause(f, r.Name)), []sarifLocation{r.ciPath(f.Path).sarif()}})
	}
	run.Invocations = []sarifInvocation{invocation}
	return encode(w, sarifLog{sarifSchema, "2.1.0", []sarifRun{run}}, "")
}

func sarifRuleOf(rule *analyzer.Analyzer) sarifRule {
	help := Explain(rule, "")
	out := sarifRule{ID: rule.Name, ShortDescription: sarifText{Text: rule.Summary}, FullDescription: sarifText{Text: rule.Summary}, Help: sarifText{help, help}}
	out.Default.Level = rule.Severity.String()
	return out
}

func (r *Report) sarifResult(f *Finding) sarifResult {
	result := sarifResult{
		RuleID:            f.Rule.Name,
		sarifNotification: sarifNotification{f.Severity.String(), sarifMessage(f.oneLine()), []sarifLocation{r.ciSpan(f.Span).sarif()}},
		Properties:        sarifProperties{Verdict: f.Verdict, Evidence: f.Evidence},
	}
	for i, note := range f.Related {
		location := r.ciSpan(note.Span).sarif()
		location.ID, location.Message = i+1, sarifMessage(note.Message)
		result.Related = append(result.Related, location)
	}
	for _, fix := range f.Fixes {
		if len(fix.Edits) > 0 {
			result.Fixes = append(result.Fixes, r.sarifFix(fix))
		}
	}
	return result
}

func (r *Report) sarifFix(fix analyzer.SuggestedFix) sarifFix {
	out := sarifFix{Description: sarifMessage(fix.Message), Properties: sarifProperties{Unsafe: fix.Unsafe}}
	seen := map[analyzer.Edit]bool{} // a macro's body may be edited once for each use
	for _, edit := range fix.Edits {
		if seen[edit] {
			continue
		}
		seen[edit] = true
		place := r.ciSpan(edit.Span).sarif().Physical
		if edit.Span.Start == 0 && strings.HasPrefix(edit.Span.Text(), source.BOM) { // a BOM has no column
			place.Region = sarifRegion{ByteOffset: new(int), ByteLength: edit.Span.End}
		}
		i := slices.IndexFunc(out.Changes, func(c sarifChange) bool { return c.Artifact == place.Artifact })
		if i < 0 {
			i, out.Changes = len(out.Changes), append(out.Changes, sarifChange{Artifact: place.Artifact})
		}
		out.Changes[i].Replacements = append(out.Changes[i].Replacements, sarifReplacement{place.Region, sarifText{Text: edit.NewText}})
	}
	return out
}

func (p ciPlace) sarif() (location sarifLocation) {
	artifact := sarifArtifact{(&url.URL{Path: p.path}).String(), "%SRCROOT%"}
	if !p.inside {
		artifact = sarifArtifact{URI: (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(p.path, "/")}).String()}
	}
	location.Physical.Artifact = artifact
	location.Physical.Region = sarifRegion{StartLine: p.from.Line, StartColumn: p.from.Column, EndLine: p.to.Line, EndColumn: p.to.Column}
	return location
}

// sarifMessage escapes what SARIF reads in a message: {0} as a placeholder, and [text](target) as a link.
func sarifMessage(text string) sarifText {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "{", "{{"), "}", "}}")
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return sarifText{Text: text}
}
