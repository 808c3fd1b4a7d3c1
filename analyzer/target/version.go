// Package target describes what each vendor's compiler accepts and the limits of its devices, as data.
package target

import (
	"fmt"
	"strings"
)

// A Version is a version of OpenCL C, numbered like __OPENCL_C_VERSION__.
type Version int

// The versions of OpenCL C.
const (
	// AnyVersion means that the host asks for none, so both the 1.2 and the generic reading apply.
	AnyVersion Version = 0
	CL10       Version = 100
	CL11       Version = 110
	CL12       Version = 120
	CL20       Version = 200
	CL30       Version = 300
	CL31       Version = 310
)

// Versions lists the versions that a host can ask for, oldest first.
var Versions = []Version{CL10, CL11, CL12, CL20, CL30, CL31}

// String returns the version as -cl-std takes it, such as "CL1.2".
func (v Version) String() string { return fmt.Sprintf("CL%d.%d", v/100, v/10%10) }

// Number returns the version as prose has it, such as "1.2".
func (v Version) Number() string { return v.String()[len("CL"):] }

// ParseVersion reads the value of -cl-std, in either letter case.
func ParseVersion(text string) (Version, error) {
	for _, v := range Versions {
		if strings.EqualFold(text, v.String()) {
			return v, nil
		}
	}
	return AnyVersion, fmt.Errorf("%q is not a version of OpenCL C; use CL1.1, CL1.2, CL2.0, CL3.0 or CL3.1", text)
}
