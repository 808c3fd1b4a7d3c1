package source

import (
	"errors"
	"io/fs"
	"os"
	"sync"
)

// ErrNotRegular is the cause of a refusal to read a folder, device, pipe or socket.
var ErrNotRegular = errors.New("not a regular file")

// A Loader reads files from disk, or from overlays that stand for unsaved buffers.
// The zero value is ready, and safe for concurrent use. Paths are absolute and clean.
type Loader struct {
	// OnDisk, if not nil, is called from any goroutine before a path is sought or read on disk.
	OnDisk func(path string)

	overlays sync.Map // path to *File
}

func (l *Loader) stat(path string) (fs.FileInfo, error) {
	if l.OnDisk != nil {
		l.OnDisk(path)
	}
	return os.Stat(path)
}

// SetOverlay makes text the content of path, whether or not path exists on disk.
func (l *Loader) SetOverlay(path string, text []byte) {
	l.overlays.Store(path, &File{Path: path, Text: text})
}

// RemoveOverlay makes path read from disk again.
func (l *Loader) RemoveOverlay(path string) { l.overlays.Delete(path) }

// Exists reports whether path is an overlay or a regular file.
func (l *Loader) Exists(path string) bool {
	if _, ok := l.overlays.Load(path); ok {
		return true
	}
	info, err := l.stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Read returns the present content of path.
func (l *Loader) Read(path string) (*File, error) {
	tooLarge := func() error {
		return &fs.PathError{Op: "read", Path: path, Err: &LimitError{"the file's size in bytes", MaxFileSize}}
	}
	if overlay, ok := l.overlays.Load(path); ok {
		file := overlay.(*File)
		if len(file.Text) > MaxFileSize {
			return nil, tooLarge()
		}
		return file, nil
	}
	info, err := l.stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "read", Path: path, Err: ErrNotRegular}
	case info.Size() > MaxFileSize:
		return nil, tooLarge()
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return &File{Path: path, Text: text}, nil
}
