// Package verify builds and runs kernels on real devices, and says what they show of each finding.
package verify
