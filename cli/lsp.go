package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/cllint/cllint/internal/lsp"
)

func (a *app) lspCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Run the language server for an editor",
		Long: `Speaks the Language Server Protocol on stdin and stdout. An editor starts it; docs/editors.md says how.
Settings come from the cllint.toml nearest to each file.`,
		Args: cobra.NoArgs,
	}
	// Many clients pass it to every server.
	cmd.Flags().Bool("stdio", true, "use stdin and stdout, which is the only transport")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		err := lsp.Serve(cmd.Context(), a.stdin, a.stdout, lsp.Options{Rules: a.rules, Version: version()})
		if errors.Is(err, lsp.ErrNoShutdown) {
			a.complain(err)
			a.status, err = 1, nil // the protocol's own status
		}
		return err
	}
	return cmd
}
