package device

import (
	"fmt"
	"strings"
)

const (
	// maxSimulatorReports bounds the reports of one process. One fault earns a report from every work-item, so the
	// bound is high enough for it not to hide the next.
	maxSimulatorReports = 20_000
	// simulatorLogLimit is the size of log after which the child is replaced, to start its count again.
	simulatorLogLimit = 256 << 10
)

// A Fault is a kind of report from the simulator.
type Fault uint8

// The faults that the simulator reports.
const (
	// Unsupported is the simulator's own failure, after which the run shows nothing more.
	Unsupported Fault = iota
	OtherFault
	Race
	Divergence
	InvalidAccess // outside any object, or past an array's bound
	Misaligned
	Uninitialized
)

// A Place is a position as a driver gives it, under its own name for the file. Column counts bytes, and may be 0.
type Place struct {
	File         string
	Line, Column int
}

// A Report is a fault that the simulator saw. It stands for all those of its kind at the same places.
type Report struct {
	Fault Fault
	// Summary is the simulator's wording, without the address.
	Summary string
	// Space is "global", "local", "private" or "constant", where the simulator names one.
	Space string
	// Offset is the farthest that an invalid access lay from the start of its buffer; negative if before it.
	Offset int64
	Places []Place
	// WorkItems holds the global ids involved, such as "(1,0,0)".
	WorkItems []string
	// AcrossGroups says that each race that it stands for is between two work-groups.
	AcrossGroups bool

	group string // of the first work-item
}

// parseReports reads Oclgrind's log, in which a report is one unindented line and the indented ones after it.
func parseReports(log string) []Report {
	var reports []Report
	known := map[string]int{}
	var open *Report
	finish := func() {
		if open == nil {
			return
		}
		key := fmt.Sprint(open.Fault, open.Space, open.Places)
		if i, ok := known[key]; ok {
			if reports[i].Offset = max(reports[i].Offset, open.Offset); reports[i].AcrossGroups && !open.AcrossGroups {
				reports[i].AcrossGroups, reports[i].WorkItems = false, open.WorkItems
			}
		} else {
			known[key], reports = len(reports), append(reports, *open)
		}
	}
	for line := range strings.Lines(log) {
		detail, indented := strings.CutPrefix(strings.TrimRight(line, "\r\n"), "\t")
		switch {
		case detail == "":
		case !indented && (open == nil || open.Fault != Unsupported):
			finish()
			open = openReport(detail)
		case !indented:
			open.Summary += ": " + detail
		case open != nil:
			open.add(detail)
		}
	}
	finish()
	return reports
}

func openReport(heading string) *Report {
	summary, address, _ := strings.Cut(heading, " address 0x")
	report := &Report{Fault: OtherFault, Summary: summary}
	if rest, ok := strings.CutSuffix(summary, " memory"); ok {
		report.Space = rest[strings.LastIndexByte(rest, ' ')+1:]
	}
	var bits uint64
	if _, err := fmt.Sscanf(address, "%x", &bits); err == nil && report.Space == "global" {
		report.Offset = int64(bits<<16) >> 16 // the top 16 bits number the buffer
	}
	switch has := func(text string) bool { return strings.Contains(summary, text) }; {
	case has("FATAL ERROR"):
		report.Fault, report.Summary = Unsupported, "the simulator gave up"
	case has("data race"):
		report.Fault = Race
	case has("divergence"):
		report.Fault = Divergence
	case has("not aligned"), has("Unaligned"):
		report.Fault = Misaligned
	case has("Invalid read"), has("Invalid write"), has("exceeds static array size"):
		report.Fault = InvalidAccess
	case has("ninitialized"):
		report.Fault = Uninitialized
	}
	return report
}

func (r *Report) add(detail string) {
	var place Place
	if strings.HasPrefix(detail, "Only ") {
		r.Summary += ": only " + strings.TrimPrefix(detail, "Only ")
	} else if _, err := fmt.Sscanf(detail, "At line %d (column %d)", &place.Line, &place.Column); err == nil {
		_, file, _ := strings.Cut(detail, ") of ")
		place.File = strings.TrimSuffix(file, ":")
		r.Places = append(r.Places, place)
	} else if _, id, found := strings.Cut(detail, " Global("); found && !strings.HasPrefix(detail, " ") {
		_, group, _ := strings.Cut(id, " Group")
		r.AcrossGroups, r.group = r.group != "" && r.group != group, group
		id, _, _ = strings.Cut(id, " ")
		r.WorkItems = append(r.WorkItems, "("+id)
	}
}
