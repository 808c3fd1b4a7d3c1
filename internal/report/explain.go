package report

import (
	"fmt"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/internal/terminal"
)

// Explain returns a rule's explanation in Markdown, with its examples and reports. If output is not empty, it is shown
// as what cllint says of the failing example.
func Explain(rule *analyzer.Analyzer, output string) string {
	var out strings.Builder
	out.WriteString(strings.TrimSpace(rule.Doc) + "\n")
	block := func(heading, language, text string) {
		if text = strings.Trim(text, "\n"); text == "" {
			return
		}
		fmt.Fprintf(&out, "\n%s:\n\n```%s\n", heading, language)
		for line := range strings.Lines(text) {
			out.WriteString(terminal.CleanCode(strings.TrimRight(line, "\r\n")) + "\n")
		}
		out.WriteString("```\n")
	}
	block("This fails", "c", rule.Bad)
	block("cllint says", "text", output)
	block("Write instead", "c", rule.Good)
	block("If the project means it, say so in cllint.toml", "toml", settingOf(rule))
	if len(rule.Reports) > 0 {
		out.WriteString("\nPublic reports:\n\n")
		for _, address := range rule.Reports {
			out.WriteString("- " + address + "\n")
		}
	}
	return out.String()
}

// Status returns a rule's usual severity, and whether it must be asked for.
func Status(rule *analyzer.Analyzer) string {
	if rule.OptIn {
		return rule.Severity.String() + ", opt-in"
	}
	return rule.Severity.String()
}

// settingOf returns the line of cllint.toml that settles a rule, or "".
func settingOf(rule *analyzer.Analyzer) string {
	if rule.Setting == "" && rule.Threshold != "" {
		return "thresholds." + rule.Name + " = " + strings.ToUpper(rule.Threshold)
	}
	return rule.Setting
}
