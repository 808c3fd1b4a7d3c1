package device

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A driver is one library for the OpenCL loader to load. The zero value leaves the choice to the loader.
type driver struct {
	library      string
	registration string // the .icd file that names it, if one does
}

func (d driver) String() string { return cmp.Or(d.registration, d.library, "the OpenCL loader") }

// environment returns the variables that make a child load this driver alone. It keeps their files in dir.
func (d driver) environment(dir string) ([]string, error) {
	if d.library == "" {
		return nil, nil
	}
	err := os.WriteFile(filepath.Join(dir, "driver.icd"), []byte(d.library+"\n"), 0o600)
	return []string{"OCL_ICD_VENDORS=" + dir + string(filepath.Separator), "OCL_ICD_FILENAMES="}, err
}

// installedDrivers returns the registered drivers, the simulator, and last the loader's own choice, which covers
// systems that register drivers in some other way. With OCL_ICD_VENDORS the user has made the list, and the simulator is not added.
func installedDrivers() []driver {
	var drivers []driver
	chosen := os.Getenv("OCL_ICD_VENDORS")
	dir := cmp.Or(chosen, os.Getenv("OPENCL_VENDOR_PATH"), "/etc/OpenCL/vendors")
	entries, _ := os.ReadDir(dir) // the loader still has its say
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if filepath.Ext(path) != ".icd" {
			continue
		}
		if text, err := os.ReadFile(path); err == nil {
			drivers = append(drivers, driver{strings.TrimSpace(string(text)), path})
		}
	}
	for _, library := range filepath.SplitList(os.Getenv("OCL_ICD_FILENAMES")) {
		if library != "" {
			drivers = append(drivers, driver{library: library})
		}
	}
	if library := simulatorLibrary(); library != "" && chosen == "" {
		drivers = append(drivers, driver{library: library})
	}
	return append(drivers, driver{})
}

// simulatorLibrary finds the driver that Oclgrind ships but does not register.
func simulatorLibrary() string {
	program, err := exec.LookPath("oclgrind")
	if err != nil {
		return ""
	}
	for _, dir := range []string{"lib/oclgrind", "lib64/oclgrind", "lib", "lib64"} {
		library := filepath.Join(filepath.Dir(program), "..", dir, "liboclgrind-rt-icd.so")
		if _, err := os.Stat(library); err == nil {
			return library
		}
	}
	return ""
}
