package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/report"
	"github.com/cllint/cllint/internal/terminal"
)

func (a *app) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "List the rules",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("rules takes no arguments; for one rule, run 'cllint explain %s'", args[0])
			}
			return nil
		},
	}
	format := cmd.Flags().String("format", "text", "write the list in `FORMAT`: text or json")
	cmd.RunE = func(*cobra.Command, []string) error {
		switch *format {
		case "text":
			return a.listRules()
		case "json":
			return a.listRulesAsJSON()
		}
		return errors.New("the formats of the list are text and json")
	}
	return cmd
}

func (a *app) listRules() error {
	table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RULE\tGROUP\tSEVERITY\tFINDS")
	for _, rule := range a.rules {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", rule.Name, rule.Group, report.Status(rule), rule.Summary)
	}
	return table.Flush()
}

func (a *app) listRulesAsJSON() error {
	type entry struct {
		Name     string `json:"name"`
		Group    string `json:"group"`
		Severity string `json:"severity"`
		OptIn    bool   `json:"opt_in"`
		Summary  string `json:"summary"`
	}
	entries := make([]entry, len(a.rules))
	for i, rule := range a.rules {
		entries[i] = entry{rule.Name, string(rule.Group), rule.Severity.String(), rule.OptIn, rule.Summary}
	}
	encoder := json.NewEncoder(a.stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(entries)
}

func (a *app) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "explain RULE",
		Short: "Say what a rule finds, who it breaks on, and what to write instead",
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return config.RuleNames(a.rules), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("explain takes the name of one rule; 'cllint rules' lists them")
			}
			rule, err := config.FindRule(a.rules, args[0])
			if err != nil {
				return err
			}
			name := terminal.PaletteFor(a.stdout).Paint(terminal.Bold, rule.Name)
			_, err = fmt.Fprintf(a.stdout, "%s (%s): %s\n\n%s", name, report.Status(rule), rule.Summary, wrap(report.Explain(rule, "")))
			return err
		},
	}
}

// wrap breaks Markdown's paragraphs between words, and leaves its code and tables as they are.
func wrap(markdown string) string {
	const columns = 100
	var out strings.Builder
	inCode := false
	for line := range strings.Lines(markdown) {
		inCode = inCode != strings.HasPrefix(line, "```")
		indent := ""
		if strings.HasPrefix(line, "- ") {
			indent = "  "
		}
		for !inCode && line[0] != '|' && len(line) > columns {
			space := strings.LastIndexByte(line[:columns], ' ')
			if space <= len(indent) {
				break
			}
			out.WriteString(line[:space] + "\n")
			line = indent + line[space+1:]
		}
		out.WriteString(line)
	}
	return out.String()
}
