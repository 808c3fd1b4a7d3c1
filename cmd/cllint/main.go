// Cllint is a linter for OpenCL C kernels.
package main

import (
	"os"

	"github.com/cllint/cllint/cli"
	"github.com/cllint/cllint/rules"
)

func main() {
	os.Exit(cli.Main(rules.All()))
}
