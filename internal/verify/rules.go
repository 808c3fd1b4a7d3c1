package verify

import "github.com/cllint/cllint/analyzer"

// Rules lists the findings that only devices can make. Plain linting never reports them.
var Rules = []*analyzer.Analyzer{driverError, driverCrash, runFault, outputMismatch}

func deviceRule(name string, severity analyzer.Severity, summary, doc string) *analyzer.Analyzer {
	return &analyzer.Analyzer{
		Name: name, Summary: summary, Doc: doc, Severity: severity, Group: analyzer.Device, Scope: analyzer.PerFile,
		Run: func(*analyzer.Pass) any { return nil },
	}
}

var (
	driverError = deviceRule("driver-error", analyzer.Error, "a driver refuses code that no rule objects to",
		"`cllint verify` built the file, and the driver gave an error that no finding explains. The evidence holds the log, "+
			"and says whether another `-cl-std` builds it. If the host supplies names, headers or options, give cllint the same ones.")
	driverCrash = deviceRule("driver-crash", analyzer.Error, "a driver's compiler crashes or hangs",
		"`cllint verify` built the file, and the compiler died or passed `--timeout`. The evidence says which known "+
			"workarounds avoid it, and `cllint reduce FILE` makes a small kernel to report to the vendor.")
	runFault = deviceRule("run-fault", analyzer.Warning, "a kernel crashes, hangs or writes astray, or the simulator objects to it",
		"`cllint verify` ran the kernel, and it went wrong in a way that no finding explains. Invented arguments may be the "+
			"cause, so the verdict is inconclusive until `[kernels.NAME]` in cllint.toml gives the launch size and the arguments.")
	outputMismatch = deviceRule("output-mismatch", analyzer.Warning, "a kernel's output depends on the device, the run or the optimiser",
		"`cllint verify` ran the kernel on the same input more than once, and the outputs differ by more than rounding. "+
			"Either its behaviour is undefined for that input, or a compiler has miscompiled it.")
)
