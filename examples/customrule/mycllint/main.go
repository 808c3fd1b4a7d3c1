//go:build tools

// Mycllint is cllint with one more rule. The build tag only keeps it out of 'go install ./...'; your copy needs none.
package main

import (
	"os"

	"github.com/cllint/cllint/cli"
	"github.com/cllint/cllint/examples/customrule"
	"github.com/cllint/cllint/rules"
)

func main() {
	os.Exit(cli.Main(append(rules.All(), customrule.NativeMath)))
}
