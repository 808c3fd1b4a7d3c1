package cli

import "github.com/spf13/cobra"

func (a *app) lintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "cllint [flags] [PATH...]",
		Long: `cllint finds the faults in OpenCL C kernels that one vendor's driver forgives and another's does not.
It checks the files and folders that it is given, or the working folder; "-" is stdin.

Exit status: 0 no findings, 1 findings, 2 cllint could not do its job.`,
		Args: cobra.ArbitraryArgs,
	}
	in, out := a.addInputFlags(cmd), a.addOutputFlags(cmd)
	showVersion := cmd.Flags().Bool("version", false, "print the version")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *showVersion {
			return a.printVersion()
		}
		j, err := a.newJob(in, args)
		if err != nil {
			return err
		}
		result, err := j.lint(cmd.Context())
		if err != nil {
			return err
		}
		return j.publish(j.newReport(result), out)
	}
	return cmd
}
