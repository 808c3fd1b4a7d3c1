//go:build tools

// Corpus unpacks the kernels of seven Debian 12 packages into a folder, and lists those that clang accepts with the
// flags that each needs. The kernels belong to their projects, so keep the folder outside the repository.
// It needs apt-get's package lists, dpkg and clang, installs nothing, and takes about ten minutes.
//
//	go run -tags tools ./tools/corpus [-clang clang-22] FOLDER [PROJECT...]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/cllint/cllint/internal/corpus"
)

// A project is a package's folder of kernels, and the flags to try on each, in order.
type project struct {
	name, debian, dir string
	flags             []string
}

const (
	hashcat = "-DKERNEL_STATIC -DINCLUDE_PATH=. '-DXM2S(x)=#x' '-DM2S(x)=XM2S(x)' -DVECT_SIZE=1 -DDGST_ELEM=4 " +
		"-DDGST_R0=0 -DDGST_R1=1 -DDGST_R2=2 -DDGST_R3=3"
	fractal = "-DOPENCL_KERNEL_CODE -include mandelbulber/opencl/cl_kernel_include_headers.h"
	sizes   = "-Istubs -Isilx -DNIMAGE=1024 -DBINS=100 -DNBINS=100 -DWORKGROUP_SIZE=64 -DEPS=1e-7f"
	python  = "usr/lib/python3/dist-packages/"
)

var silx = []string{
	"", sizes, sizes + " -include silx/doubleword.cl", sizes + " -include silx/doubleword.cl -DNLUT=8 -DON_CPU=0",
	sizes + " -DPOS_SIZE=1024 -DSIZE=1024", "-include silx/doubleword.cl", "-include silx/bitonic.cl",
	"-DIMAGE_WIDTH=64 -DDTYPE=float -DIDX_DTYPE=int", "-DUSED_CONV_MODE=0 -DIMAGE_DIMS=2 -DFILTER_DIMS=2",
}

var projects = []project{
	{"darktable", "darktable", "usr/share/darktable/kernels", []string{"-Idarktable"}},
	{"hashcat", "hashcat-data", "usr/share/hashcat/OpenCL", []string{
		hashcat, hashcat + " -DFIXED_LOCAL_SIZE=8", hashcat + " -DFIXED_LOCAL_SIZE=8 -DFIXED_LOCAL_SIZE_COMP=8", hashcat + " -DDESCRYPT_SALT=0",
		hashcat + " -DSCRYPT_N=1024 -DSCRYPT_R=1 -DSCRYPT_P=1 -DSCRYPT_TMTO=1 -DSCRYPT_TMP_ELEM=8",
	}},
	{"mandelbulber", "mandelbulber2-data", "usr/share/mandelbulber2", []string{"", fractal, fractal + " -cl-single-precision-constant"}},
	{"piglit", "piglit", "usr/lib/x86_64-linux-gnu/piglit", []string{"", "-cl-std=CL2.0", "-DBUILD_OPT1=1 -DBUILD_OPT2=2 -DGENTYPE=int"}},
	{"silx", "python3-silx", python + "silx/resources/opencl", silx},
	{"pyfai", "python3-pyfai", python + "pyFAI/resources/openCL", silx},
	{"pyopencl", "python3-pyopencl", python + "pyopencl/cl", []string{
		"", "-Ipyopencl", "-Ipyopencl/pyopencl-random123", "-Ipyopencl -DPYOPENCL_DEFINE_CDOUBLE -include pyopencl/pyopencl-complex.h",
	}},
}

func main() {
	clang := flag.String("clang", "clang-22", "the compiler that decides what is accepted")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: corpus [-clang clang-22] FOLDER [PROJECT...]")
	}
	root, wanted := flag.Arg(0), flag.Args()[1:]
	// Two projects include a header for their editor's sake, which their host code strips.
	if err := write(filepath.Join(root, "stubs", "for_eclipse.h"), nil); err != nil {
		log.Fatal(err)
	}
	var list strings.Builder
	for _, p := range projects {
		if len(wanted) > 0 && !slices.Contains(wanted, p.name) {
			continue
		}
		kernels, err := p.unpack(root)
		if err != nil {
			log.Fatalf("%s: %v", p.name, err)
		}
		accepted := 0
		for _, kernel := range kernels {
			if flags, ok := p.acceptingFlags(*clang, root, kernel); ok {
				fmt.Fprintf(&list, "%s\t%s\n", kernel, flags)
				accepted++
			}
		}
		fmt.Printf("%s: clang accepts %d of %d files\n", p.name, accepted, len(kernels))
	}
	if err := write(filepath.Join(root, corpus.ListName), []byte(list.String())); err != nil {
		log.Fatal(err)
	}
}

func write(path string, text []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, text, 0o644))
}

// unpack copies the project's kernels and headers under root, and returns the kernels' names there.
func (p project) unpack(root string) (kernels []string, err error) {
	work, err := os.MkdirTemp("", "corpus")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	command := exec.Command("sh", "-ec", `apt-get download -qq "$1"; dpkg -x "$1"_*.deb files`, "sh", p.debian)
	command.Dir = work
	if output, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	files := os.DirFS(filepath.Join(work, "files", p.dir))
	err = fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !slices.Contains([]string{".cl", ".h", ".hpp", ".inc"}, filepath.Ext(path)) {
			return err
		}
		if filepath.Ext(path) == ".cl" {
			kernels = append(kernels, p.name+"/"+path)
		}
		text, err := fs.ReadFile(files, path)
		return errors.Join(err, write(filepath.Join(root, p.name, path), text))
	})
	return kernels, err
}

func (p project) acceptingFlags(clang, root, kernel string) (string, bool) {
	for _, flags := range p.flags {
		if !strings.Contains(flags, "-cl-std") {
			flags = strings.TrimSpace("-cl-std=CL1.2 " + flags)
		}
		words, _ := shellquote.Split(flags)
		command := exec.Command(clang, slices.Concat([]string{"-x", "cl", "-fsyntax-only", "-w"}, words, []string{kernel})...)
		command.Dir = root
		if err := command.Run(); err == nil {
			return flags, true
		} else if command.ProcessState == nil {
			log.Fatal(err)
		}
	}
	return "", false
}
