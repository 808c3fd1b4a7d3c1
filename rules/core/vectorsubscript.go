package core

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/needs"
)

// VectorSubscript finds v[i] on a vector.
var VectorSubscript = &analyzer.Analyzer{
	Name:    "vector-subscript",
	Summary: "a vector is indexed like an array",
	Doc: "OpenCL C names a vector's lanes `.x` to `.w` and `.s0` to `.sf`. It neither defines nor forbids `v[i]`, which is " +
		"an extension of clang's. AMD's legacy compiler refuses it, and NVIDIA users have reported refusals as late as 2024. " +
		"Where it builds, nothing checks the index: `v[5]` on a `uint4` builds and runs, so a lane that does not exist is an error.\n\n" +
		"For a constant index, name the lane: `--fix` turns `v[2]` into `v.s2`. For an index known only at run time, " +
		"copy the vector into an array with `vstore4` and its kin, and index that.",
	Bad: `__kernel void luminance(__global const float4 *pixel, __global float *grey)
{
    size_t i = get_global_id(0);
    float4 p = pixel[i];
    grey[i] = 0.3f * p.x + 0.6f * p.y + 0.1f * p[2];
}
`,
	Good: `__kernel void luminance(__global const float4 *pixel, __global float *grey)
{
    size_t i = get_global_id(0);
    float4 p = pixel[i];
    grey[i] = 0.3f * p.x + 0.6f * p.y + 0.1f * p.s2;
}
`,
	Reports: []string{
		"https://github.com/openworm/OpenWorm/issues/160",
		"https://github.com/not-an-aardvark/lucky-commit/issues/10",
	},
	Group:    analyzer.Core,
	Severity: analyzer.Warning,
	Run:      vectorSubscript,
}

func vectorSubscript(pass *analyzer.Pass) any {
	for _, subscript := range pass.Decl.Info().Subscripts {
		if vector := subscript.X.Type(); vector.Kind == types.Vector {
			reportSubscript(pass, subscript, vector.Bare())
		}
	}
	return nil
}

func reportSubscript(pass *analyzer.Pass, subscript *ast.Index, vector *types.Type) {
	d := analyzer.Diagnostic{Range: subscript.Range(), At: subscript.Open}
	text := pass.Map.Quote(d.Range)
	lane, constant := check.IntValue(subscript.Index)
	if constant && vector.Len > 0 && (lane < 0 || lane >= vector.Len) {
		d.Severity = analyzer.Error
		d.Message = fmt.Sprintf("'%s' is undefined on every device, because '%s' has no lane %d; its lanes are '.s0' to '%s'",
			text, vector, lane, laneName(vector.Len-1))
		pass.Report(d)
		return
	}
	who := pass.Settings.Targets.With(target.RefusesVectorSubscript)
	if len(who) == 0 {
		return
	}
	advice := "name the lane, or copy the vector to an array and index that"
	switch {
	case constant && lane >= 0 && lane < min(vector.Len, 16):
		advice = fmt.Sprintf("write '%s' for the index", laneName(lane))
		d.Fixes = nameLane(pass, subscript, laneName(lane))
	case vector.Len > 0 && vector.Len <= 16:
		advice = fmt.Sprintf("name the lane, or copy the vector to an array with 'vstore%d' and index that", vector.Len)
	}
	d.Message = fmt.Sprintf("'%s' indexes the vector type '%s', which OpenCL C does not define, and builds have failed on %s; %s",
		text, vector, who, advice)
	pass.Report(d)
}

func laneName(lane int64) string { return ".s" + strconv.FormatInt(lane, 16) }

func nameLane(pass *analyzer.Pass, subscript *ast.Index, name string) []analyzer.SuggestedFix {
	span, ok := pass.Map.Editable(token.Range{First: subscript.Open, Last: subscript.Close})
	if !ok || len(pass.Map.Expansions(subscript.Open)) > 0 || len(pass.Map.Expansions(subscript.Close)) > 0 {
		return nil
	}
	if needs.Defines(pass.Map, token.Intern(name[1:])) {
		return nil // a macro called s2 would replace the lane's name
	}
	// Replacing a name by its present value, or dropping a comment, loses something.
	literal, isLiteral := ast.Unparen(subscript.Index).(*ast.Literal)
	plain := isLiteral && len(pass.Map.Expansions(literal.Pos)) == 0 && !strings.ContainsAny(span.Text(), "/\r\n")
	return []analyzer.SuggestedFix{{
		Message: fmt.Sprintf("write '%s'", name),
		Edits:   []analyzer.Edit{{Span: span, NewText: name}},
		Unsafe:  !plain || typeMayVary(pass, subscript.X, subscript.Open),
	}}
}
