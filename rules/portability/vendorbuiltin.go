package portability

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/needs"
)

// VendorBuiltin finds one vendor's functions, types and assembly in code that others get to see.
var VendorBuiltin = &analyzer.Analyzer{
	Name:    "vendor-builtin",
	Summary: "one vendor's builtin or inline assembly with no guard",
	Doc: "Functions such as `amd_bfe`, `intel_sub_group_shuffle`, `arm_dot` and `__builtin_amdgcn_*` exist on one vendor's " +
		"compiler, and inline assembly on one kind of processor. Everywhere else the program fails to build.\n\n" +
		"Put the use under `#ifdef` of its own extension, with portable code in the `#else`. A test for a neighbouring extension " +
		"is not enough: `cl_amd_media_ops` does not bring `amd_bfe`. The vendor's own macro, a switch that the host has to " +
		"turn on, and a fallback definition of the same name all count as guards. A project for one vendor says so with " +
		"`targets` or `requires` in `cllint.toml`, or by the extension's pragma outside any conditional.\n\n" +
		"A file gets one finding for each extension.",
	Bad: "__kernel void months(__global uint *date)\n{\n    size_t i = get_global_id(0);\n    date[i] = amd_bfe(date[i], 5u, 4u);\n}\n",
	Good: "__kernel void months(__global uint *date)\n{\n    size_t i = get_global_id(0);\n#ifdef cl_amd_media_ops2\n" +
		"    date[i] = amd_bfe(date[i], 5u, 4u);\n#else\n    date[i] = (date[i] >> 5) & 15u;\n#endif\n}\n",
	Reports:  []string{"https://github.com/xmrig/xmrig/issues/2934"},
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Setting:  `requires = ["EXTENSION"]`,
	Requires: []*analyzer.Analyzer{optionalUses},
	Run:      vendorBuiltin,
}

func vendorBuiltin(pass *analyzer.Pass) any {
	judge := needs.NewJudge(pass)
	for _, u := range pass.ResultOf(optionalUses).([]use) {
		if !u.isVendors() {
			continue
		}
		gap := judge.Gap(u.need(), u.name.Pos)
		if gap == nil {
			continue
		}
		d := missingFeature(pass, u.name.Range(), fmt.Sprintf("'%s'", u.name), u.Features, gap)
		if owner := target.Owner(u.Features[0]); owner != nil && gap.Guard == nil && pass.Settings.Targets == target.Portable {
			d.Message = fmt.Sprintf("'%s' is %s's own, and other vendors refuse it; put it under '#ifdef %s', with portable code in the '#else'",
				u.name, owner.Title, u.Features[0])
		}
		pass.Report(d)
	}
	inlineAssembly(pass, judge)
	return nil
}

// inlineAssembly reports assembly that nothing ties to a vendor. Which one it is for, cllint cannot tell.
func inlineAssembly(pass *analyzer.Pass, judge *needs.Judge) {
	tokens := pass.Decl.Tokens
	for i := range tokens {
		if tokens[i].Kind != token.Asm || !hasInstructions(tokens[i+1:]) || len(pass.Settings.Targets.Targets()) == 1 {
			continue
		}
		branches := pass.Map.Branches(tokens[i].Pos)
		tests := func(b *preprocess.Branch) bool {
			return slices.ContainsFunc(b.Names(), func(name token.Name) bool { return needs.Holds(name, "ASM", "PTX") })
		}
		if pass.Map.Excluded(branches, needs.UnnamedVendor) || judge.Switched(branches) || slices.ContainsFunc(branches, tests) {
			continue
		}
		pass.Report(analyzer.Diagnostic{Range: tokens[i].Range(), Fold: "asm", Message: "inline assembly builds for one kind of processor " +
			"only; put it under the vendor's macro, such as '#ifdef __NV_CL_C_VERSION', with portable code in the '#else'"})
	}
}

// hasInstructions reports whether the tokens after asm open with text. An empty statement only hinders the optimizer.
func hasInstructions(tokens []token.Token) bool {
	for _, t := range tokens {
		switch {
		case t.Kind == token.StringLit && t.String() != `""`:
			return true
		case t.Kind != token.StringLit && t.Kind != token.LParen && !t.Kind.IsSpecifier():
			return false
		}
	}
	return false
}
