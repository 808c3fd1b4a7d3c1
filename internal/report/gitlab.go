package report

import (
	"bufio"

	"github.com/cllint/cllint/analyzer"
)

// A gitlabIssue is one element of a Code Quality report.
type gitlabIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
			End   int `json:"end"`
		} `json:"lines"`
	} `json:"location"`
}

func (r *Report) writeGitLab(w *bufio.Writer) error {
	issues := make([]gitlabIssue, len(r.Findings))
	for i, fingerprint := range r.fingerprints() {
		f := &r.Findings[i]
		issue, place := &issues[i], r.ciSpan(f.Span)
		*issue = gitlabIssue{Description: f.oneLine(), CheckName: f.Rule.Name, Fingerprint: fingerprint, Severity: gitlabSeverity(f)}
		issue.Location.Path, issue.Location.Lines.Begin, issue.Location.Lines.End = place.path, place.from.Line, place.to.Line
	}
	return encode(w, issues, "")
}

func gitlabSeverity(f *Finding) string {
	switch {
	case f.Verdict == Confirmed:
		return "critical"
	case f.Severity == analyzer.Error:
		return "major"
	}
	return "minor"
}
