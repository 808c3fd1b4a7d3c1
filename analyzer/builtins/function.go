package builtins

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
)

var (
	//go:embed core.txt
	coreTable string
	//go:embed vendor.txt
	vendorTable string
)

// A row is one mention of a name in the tables, not yet parsed.
type row struct {
	heading, signatures string
	marks               string // what follows the name: #, ~ and :type
	earlier             int    // one more than the index of the name's previous row, or 0
}

type index struct {
	rows []row
	last map[string]int // one more than the index of each name's last row
}

var tables = sync.OnceValue(newIndex)

func newIndex() *index {
	const expected = 640
	x := &index{rows: make([]row, 0, expected), last: make(map[string]int, expected)}
	x.add(coreTable)
	x.add(vendorTable)
	return x
}

func (x *index) add(table string) {
	heading, waiting := "", len(x.rows)
	for table != "" {
		line, rest, _ := strings.Cut(table, "\n")
		switch {
		case strings.TrimSpace(line) == "" || line[0] == '/':
		case line[0] == '[':
			heading = line[1:]
		case line[0] == '\t':
			for strings.HasPrefix(rest, "\t") {
				_, rest, _ = strings.Cut(rest, "\n")
			}
			for ; waiting < len(x.rows); waiting++ {
				x.rows[waiting].signatures = table[:len(table)-len(rest)]
			}
		default:
			for name := range strings.SplitSeq(strings.TrimSpace(line), " ") {
				end := len(name)
				for _, mark := range [...]byte{':', '#'} {
					if i := strings.IndexByte(name, mark); i >= 0 {
						end = i
					}
				}
				x.rows = append(x.rows, row{heading: heading, marks: name[end:], earlier: x.last[name[:end]]})
				x.last[name[:end]] = len(x.rows)
			}
		}
		table = rest
	}
}

// functions holds the *Function of each name that has been expanded.
var functions sync.Map

// LookupFunction returns the built-in function of that name, or nil.
func LookupFunction(name string) *Function {
	if known, ok := functions.Load(name); ok {
		return known.(*Function)
	}
	f := tables().function(name)
	if f == nil {
		f = conversion(name)
	}
	if f == nil {
		f = byPrefix(name)
	}
	if f == nil {
		return nil
	}
	known, _ := functions.LoadOrStore(name, f)
	return known.(*Function)
}

// function expands the rows of a name, and returns nil if it has none.
func (x *index) function(name string) *Function {
	last, lanes, rounded := x.last[name], int64(1), false
	if last == 0 {
		var stem string
		stem, rounded = cutRounding(name)
		if stem, lanes = cutLanes(stem); stem == name {
			return nil
		}
		if last = x.last[stem]; last == 0 || !strings.HasPrefix(x.rows[last-1].marks, "#") {
			return nil
		}
	}
	if rounded && !strings.Contains(x.rows[last-1].marks, "~") {
		return nil
	}
	f := &Function{Name: name}
	x.define(f, last, lanes)
	if f.Custom {
		return f
	}
	if len(f.Overloads) == 0 {
		return nil
	}
	f.Needs = commonNeeds(f.Overloads)
	return f
}

// define adds to f what a row and those before it say. lanes is the value of N that the name spells.
func (x *index) define(f *Function, last int, lanes int64) {
	r := &x.rows[last-1]
	if r.earlier != 0 {
		x.define(f, r.earlier, lanes)
	}
	class, headingTerms, _ := strings.Cut(r.heading, "]")
	f.Class = Class(slices.Index(classNames[:], class))
	defaults := terms{lanes: allLanes}.with(headingTerms)
	if _, lane, fixed := strings.Cut(r.marks, ":"); fixed {
		defaults.kinds = parseKinds(lane)
	}
	for line := range strings.Lines(r.signatures) {
		if own, custom := strings.CutPrefix(line, "\tcustom"); custom {
			f.Custom, f.Needs = true, defaults.with(own).needs
			continue
		}
		end := strings.IndexByte(line, ')') + 1
		t := defaults.with(line[end:])
		if strings.HasPrefix(r.marks, "#") {
			if !slices.Contains(t.lanes, lanes) {
				continue
			}
			t.lanes = []int64{lanes}
		}
		f.Overloads = expand(f.Overloads, line[1:end], t)
	}
}

// commonNeeds returns the strongest requirement that holds wherever some overload is available.
func commonNeeds(overloads []*Overload) Requirement {
	needs := overloads[0].Needs
	for _, o := range overloads[1:] {
		needs.Since = min(needs.Since, o.Needs.Since)
		if o.Needs.Features == nil || needs.Features == nil {
			needs.Features = nil
			continue
		}
		for _, feature := range o.Needs.Features {
			if !slices.Contains(needs.Features, feature) {
				needs.Features = append(slices.Clip(needs.Features), feature)
			}
		}
	}
	return needs
}

var classNames = [...]string{
	Other: "Other", Pure: "Pure", Conversion: "Conversion", Reinterpretation: "Reinterpretation", WorkItem: "WorkItem",
	VectorLoad: "VectorLoad", VectorStore: "VectorStore", Barrier: "Barrier", SubGroupBarrier: "SubGroupBarrier",
	Fence: "Fence", AsyncCopy: "AsyncCopy", WorkGroupCollective: "WorkGroupCollective",
	SubGroupCollective: "SubGroupCollective", SubGroupNonUniform: "SubGroupNonUniform", Atomic: "Atomic",
	ImageRead: "ImageRead", ImageWrite: "ImageWrite", ImageQuery: "ImageQuery", Printf: "Printf",
}

// cutRounding removes a rounding mode from the end of name.
func cutRounding(name string) (stem string, found bool) {
	switch end := max(len(name)-4, 0); name[end:] {
	case "_rte", "_rtz", "_rtp", "_rtn":
		return name[:end], true
	}
	return name, false
}

// conversion recognises as_T and convert_T, the latter with its modifiers.
func conversion(name string) *Function {
	if to, ok := strings.CutPrefix(name, "as_"); ok {
		if named := LookupType(to); numberType(to) != nil || named != nil && named.Type.AddressSized {
			return &Function{Name: name, Class: Reinterpretation, Custom: true}
		}
		return nil
	}
	to, ok := strings.CutPrefix(name, "convert_")
	if !ok {
		return nil
	}
	to, _ = cutRounding(to)
	to, saturated := strings.CutSuffix(to, "_sat")
	result := numberType(to)
	if result == nil || saturated && result.Lane().IsFloat() {
		return nil
	}
	from := terms{kinds: numbers, lanes: []int64{max(result.Len, 1)}}
	return &Function{Name: name, Class: Conversion, Overloads: expand(nil, to+"(TN)", from)}
}

// families lists the functions that are too many, or too little documented, to be known by more than a prefix.
// A compiler's intrinsics have the macro that marks the compiler as their feature. The first match counts.
var families = [...]struct {
	prefix, feature string
	class           Class
}{
	{"__builtin_amdgcn_", target.AMDCompiler, Other},
	{"__builtin_IB_", target.IntelCompiler, Other},
	{"__builtin_ia32_", target.X86Compiler, Other},
	{"__builtin_", "", Other},
	{"__nvvm_", target.NVIDIACompiler, Other},
	{"intel_sub_group_avc_", "cl_intel_device_side_avc_motion_estimation", SubGroupCollective},
	{"intel_sub_group_2d_block_", "cl_intel_subgroup_2d_block_io", SubGroupCollective},
	{"qcom_read_image", "cl_qcom_vector_image_ops", Other},
	{"qcom_write_image", "cl_qcom_vector_image_ops", Other},
	{"qcom_convolve_image", "cl_qcom_accelerated_image_ops", Other},
	{"qcom_box_filter_image", "cl_qcom_accelerated_image_ops", Other},
	{"qcom_block_match_", "cl_qcom_accelerated_image_ops", Other},
}

func byPrefix(name string) *Function {
	guess := func(class Class, feature string) *Function {
		features := slices.Collect(strings.FieldsSeq(feature)) // nil if there are none
		return &Function{Name: name, Class: class, Custom: true, Guessed: true, Needs: Requirement{Features: features}}
	}
	if strings.HasSuffix(name, "_t") {
		return nil
	}
	for i := range families {
		if family := &families[i]; strings.HasPrefix(name, family.prefix) {
			return guess(family.class, family.feature)
		}
	}
	// These begin with the types of their operands, as in intel_sub_group_i8_u8_matrix_mad_k32.
	if strings.HasPrefix(name, "intel_sub_group_") {
		if strings.Contains(name, "_split_matrix_mad_k") {
			return guess(SubGroupCollective, "cl_intel_subgroup_split_matrix_multiply_accumulate")
		} else if strings.Contains(name, "_matrix_mad_k") {
			return guess(SubGroupCollective, "cl_intel_subgroup_matrix_multiply_accumulate")
		}
	}
	return nil
}

// Uses reports whether the result or a parameter is a scalar or vector of the kind.
func (o *Overload) Uses(kind types.Kind) bool {
	return o.Result.Lane().Kind == kind ||
		slices.ContainsFunc(o.Params, func(param *types.Type) bool { return param.Lane().Kind == kind })
}
