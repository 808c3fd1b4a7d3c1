package verify

import (
	"context"
	"strings"

	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/device"
)

// A Workaround is a build option that is known to avoid some drivers' failures.
type Workaround struct {
	Option string
	Avoids bool
}

// TryWorkarounds reports which known workarounds make works true of src. It leaves out those that src already has, and
// those that the driver refuses even for the control kernel.
func TryWorkarounds(ctx context.Context, worker *device.Worker, src device.Source, works func(device.Source) (bool, error)) ([]Workaround, error) {
	var tried []Workaround
	for _, option := range []string{NoOptimisation, stdOption(target.CL12), stdOption(target.CL20), stdOption(target.CL30), "-fdisable-avx"} {
		if strings.Contains(src.Options, option) {
			continue
		}
		taken, err := takesOption(ctx, worker, option)
		if err != nil {
			return nil, err
		} else if !taken {
			continue
		}
		avoids, err := works(WithOption(src, option))
		if err != nil {
			return nil, err
		}
		tried = append(tried, Workaround{option, avoids})
	}
	return tried, nil
}

// DescribeWorkarounds says in one clause which of them helped.
func DescribeWorkarounds(tried []Workaround) string {
	var helped, failed []string
	for _, w := range tried {
		if w.Avoids {
			helped = append(helped, w.Option)
		} else {
			failed = append(failed, w.Option)
		}
	}
	switch {
	case len(helped) > 0:
		return target.Join(helped, "or") + " avoids it"
	case len(failed) > 0:
		return "it is not avoided by " + target.Join(failed, "or")
	}
	return "the driver takes none of the known workarounds"
}
