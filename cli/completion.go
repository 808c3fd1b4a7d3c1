package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/config"
)

// addCompletions teaches the shell the values of flags, if this run is a shell asking.
func (a *app) addCompletions(root *cobra.Command, args []string) {
	if len(args) == 0 || !strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		return
	}
	var versions []string
	for _, v := range target.Versions {
		versions = append(versions, v.String())
	}
	one := func(values ...string) cobra.CompletionFunc {
		return cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	}
	completions := map[string]cobra.CompletionFunc{
		"std":         one(versions...),
		"format":      one(formatNames()...),
		"fail-on":     one("warning", "error"),
		"target":      listOf(target.AllNames()),
		"select":      listOf(append(config.RuleNames(a.rules), "default", "all")),
		"ignore":      listOf(config.RuleNames(a.rules)),
		"include-dir": cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	for _, cmd := range append(root.Commands(), root) {
		for flag, complete := range completions {
			_ = cmd.RegisterFlagCompletionFunc(flag, complete) // not every command has every flag
		}
	}
	// Without this, a command that has subcommands offers no paths.
	root.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
}

// listOf completes the last item of a list with commas.
func listOf(values []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
		done := typed[:strings.LastIndexByte(typed, ',')+1]
		for _, value := range values {
			if strings.HasPrefix(done+value, typed) && !slices.Contains(splitList(done), value) {
				offers = append(offers, done+value)
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}
