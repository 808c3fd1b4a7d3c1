package builtins

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
)

// A difference is a deliberate one between the table and clang's header.
type difference struct{ signatures, why string }

const scalarAlignedHalf = `\bv(load|store)a_half(_rt.)?\b`

var onlyOurs = []difference{
	{scalarAlignedHalf, "the scalar forms, which 1.2 has and clang dropped"},
	{`async_work_group_copy_(2D2D|3D3D|fence)`, "Khronos extensions that clang lacks"},
	{` work_group_\w+_(mul|and|or|xor)\(`, "cl_khr_work_group_uniform_arithmetic, which clang lacks"},
	{`qcom_|arm_get_core_id|counter(32|64)_t|media_block|intel_work_group_barrier`, "vendors' extensions that clang lacks"},
	{`atomic_init\(volatile atomic_half`, "clang has no way to initialize an atomic_half"},
	{`block_write_ui\d*\(write_only`, "clang's header says read_only by mistake"},
}

var onlyClangs = []difference{
	{`intel_sub_group_(avc|ime)_`, "Intel's motion estimation, which the table knows by prefix"},
	{`atomic_\w+\((global|local) volatile atomic_(half|float|double)|get_fence\(void`, "covered by a generic or const parameter"},
	{`atomic_fetch_\w+\(volatile atomic_uintptr_t`, "covered by the overloads for atomic_ulong"},
	{`read_write \w+, sampler_t`, "the specification allows no sampler with a read_write image"},
	{`block_(read|write)_ul16`, "not in cl_intel_subgroups_long"},
	{`block_write_ui\d*\(read_only`, "clang's header says read_only by mistake"},
}

// clangSignatures returns the functions that clang's header declares under a version, as spell gives them.
func clangSignatures(t *testing.T, std target.Version) map[string]bool {
	clang, err := exec.LookPath("clang-22")
	if err != nil && os.Getenv("CLLINT_REQUIRE_TOOLS") == "" {
		t.Skip(err)
	}
	// The header keeps some vendors' functions behind these macros.
	const extensions = "-Dcl_arm_integer_dot_product_int8 -Dcl_arm_integer_dot_product_accumulate_int8 " +
		"-Dcl_arm_integer_dot_product_accumulate_int16 -Dcl_arm_integer_dot_product_accumulate_saturate_int8"
	options := strings.Fields("-x cl --target=spir64 -cl-no-stdinc -include opencl-c.h -fsyntax-only -Xclang -ast-print " + extensions)
	out, err := exec.CommandContext(t.Context(), clang, append(options, "-cl-std="+std.String(), "-")...).Output()
	if err != nil {
		t.Fatal(err)
	}
	var (
		attribute   = regexp.MustCompile(`__attribute__\(\(\w+(\([^)]*\))?\)\) ?`)
		declaration = regexp.MustCompile(`(?m)^(\w+) (\w+)\((.*)\) ?;$`)
		word        = regexp.MustCompile(`\w+|[*\[]|\.\.\.`)
	)
	found := map[string]bool{}
	text := strings.ReplaceAll(attribute.ReplaceAllString(string(out), ""), "unsigned ", "u")
	for _, d := range declaration.FindAllStringSubmatch(text, -1) {
		var params []string
		for param := range strings.SplitSeq(d[3], ",") {
			if param != "" && param != "void" {
				params = append(params, normalParam(word.FindAllString(param, -1)))
			}
		}
		found[fmt.Sprintf("%s %s(%s)", d[1], d[2], strings.Join(params, ", "))] = true
	}
	return found
}

// normalParam drops a parameter's name, and puts its qualifiers in one order. Pointers that are private or generic
// by default become generic, which is what the table means by that.
func normalParam(words []string) string {
	var qualifiers []string
	base, pointer := "", slices.Contains(words, "*") || slices.Contains(words, "[")
	for _, word := range words {
		switch word = strings.TrimPrefix(word, "__"); word {
		case "generic", "private":
		case "const", "volatile", "global", "local", "constant":
			if pointer {
				qualifiers = append(qualifiers, word)
			}
		case "read_only", "write_only", "read_write":
			qualifiers = []string{word}
		default:
			if base == "" {
				base = word
			}
		}
	}
	if pointer {
		base += "*"
	}
	slices.Sort(qualifiers)
	return strings.Join(append(qualifiers, base), " ")
}

// spell returns the declarations that an overload stands for. An image may have several access qualifiers.
func spell(name string, o *Overload) []string {
	accesses, params := []string{""}, make([]string, len(o.Params))
	for i, param := range o.Params {
		words := strings.Fields(strings.ReplaceAll(param.String(), "*", " *"))
		if params[i] = normalParam(words); param.Kind != types.Image {
			continue
		}
		params[i] = "@ " + param.Opaque
		sampled := slices.ContainsFunc(o.Params, func(t *types.Type) bool { return t.Kind == types.Sampler })
		switch {
		case param.Access == types.NoAccess:
			accesses = []string{"read_only", "write_only", "read_write"}
		case param.Access == types.WriteOnly:
			accesses = []string{"write_only", "read_write"}
		case sampled:
			accesses = []string{"read_only"}
		default:
			accesses = []string{"read_only", "read_write"}
		}
	}
	if o.Variadic {
		params = append(params, "...")
	}
	for i, access := range accesses {
		accesses[i] = strings.ReplaceAll(fmt.Sprintf("%s %s(%s)", o.Result, name, strings.Join(params, ", ")), "@", access)
	}
	return accesses
}

// explain fails for each signature that no difference accounts for, and for each difference that accounts for none.
func explain(t *testing.T, side string, signatures []string, differences []difference) {
	for _, d := range differences {
		before := len(signatures)
		if signatures = slices.DeleteFunc(signatures, regexp.MustCompile(d.signatures).MatchString); len(signatures) == before {
			t.Errorf("no signature matches %s (%s)", d.signatures, d.why)
		}
		t.Logf("only %s: %d: %s", side, before-len(signatures), d.why)
	}
	for _, signature := range signatures {
		t.Errorf("only %s: %s", side, signature)
	}
}

func TestAgainstClang(t *testing.T) {
	theirs := clangSignatures(t, target.CL20)
	ours := map[string]bool{}
	var extra []string
	for _, f := range allFunctions(t) {
		for _, o := range f.Overloads {
			for _, signature := range spell(f.Name, o) {
				if ours[signature] {
					t.Errorf("%s is in the table twice", signature)
				}
				if ours[signature] = true; !theirs[signature] {
					extra = append(extra, signature)
				}
			}
		}
	}
	t.Logf("%d signatures, of which clang declares %d", len(ours), len(ours)-len(extra))
	explain(t, "ours", extra, onlyOurs)
	explain(t, "clang's", slices.DeleteFunc(slices.Sorted(maps.Keys(theirs)), func(s string) bool { return ours[s] }), onlyClangs)
}

// TestVersionsAgainstClang checks that a function of the core language comes with the version that the table says.
func TestVersionsAgainstClang(t *testing.T) {
	all := allFunctions(t)
	exempt := regexp.MustCompile(scalarAlignedHalf + `|get_image_array_size`) // clang has 1.2's image types under 1.1
	for _, std := range []target.Version{target.CL11, target.CL12} {
		declared := map[string]bool{}
		for signature := range clangSignatures(t, std) {
			declared[signature[strings.IndexByte(signature, ' ')+1:strings.IndexByte(signature, '(')]] = true
		}
		for _, f := range all {
			if f.Needs.Features == nil && !f.Custom && !exempt.MatchString(f.Name) && declared[f.Name] != (f.Needs.Since <= std) {
				t.Errorf("%s is in the table since %v; clang declares it under %v: %v", f.Name, f.Needs.Since, std, declared[f.Name])
			}
		}
	}
}
