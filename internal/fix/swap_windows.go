package fix

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"unsafe"
)

// keepOwner has nothing to do, since swap carries the access list over.
func keepOwner(*os.File, fs.FileInfo) {}

// swap uses ReplaceFile, which unlike a rename keeps the file's access list and attributes.
func swap(temp, path string) error {
	// With no backup name, a failure half way would delete the file.
	backup := temp + ".old"
	var names [3]*uint16
	for i, name := range []string{path, temp, backup} {
		var err error
		if names[i], err = syscall.UTF16PtrFromString(name); err != nil {
			return err
		}
	}
	replaceFile := syscall.NewLazyDLL("kernel32.dll").NewProc("ReplaceFileW")
	done, _, _ := replaceFile.Call(uintptr(unsafe.Pointer(names[0])), uintptr(unsafe.Pointer(names[1])), uintptr(unsafe.Pointer(names[2])), 0, 0, 0)
	if done == 0 {
		// A rename also serves where ReplaceFile does not, as on long paths and some network drives.
		if err := os.Rename(temp, path); err != nil {
			if _, gone := os.Lstat(path); errors.Is(gone, fs.ErrNotExist) {
				_ = os.Rename(backup, path)
			}
			return err
		}
	}
	_ = os.Remove(backup)
	return nil
}
