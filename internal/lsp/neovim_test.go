package lsp_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestNeovim runs the real editor and the real command, set up by the snippet in the manual.
func TestNeovim(t *testing.T) {
	nvim, err := exec.LookPath("nvim")
	if err != nil {
		if os.Getenv("CLLINT_REQUIRE_TOOLS") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	manual, err := os.ReadFile("../../docs/editors.md")
	check(t, err)
	_, snippet, _ := strings.Cut(string(manual), "```lua\n")
	snippet, _, _ = strings.Cut(snippet, "```")
	script, err := filepath.Abs("testdata/neovim.lua")
	check(t, err)

	home, project := t.TempDir(), t.TempDir()
	if out, err := exec.Command("go", "build", "-o", home, "../../cmd/cllint").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	writeFiles(t, home, files{"init.lua": snippet})
	writeFiles(t, project, files{
		"cllint.toml": "",
		"scale.h":     "#define SCALE 2.0f\n",
		"mon noyau é.cl": "#include \"scale.h\"\r\n" +
			"kernel void k(global float4 *in, global float *out) {\r\n" +
			"  float4 v = in[get_global_id(0)]; out += 2 * get_global_id(0);\r\n" +
			"  /* é😀 */ *out = v[2] * SCALE;\r\n" +
			"}\r\n",
	})
	cmd := exec.CommandContext(t.Context(), nvim, "--headless", "-n", "-i", "NONE", "-u", filepath.Join(home, "init.lua"), "-l", script)
	cmd.Dir = project
	cmd.Env = append(os.Environ(), "PATH="+home+string(os.PathListSeparator)+os.Getenv("PATH"),
		"XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_STATE_HOME="+home, "XDG_CACHE_HOME="+home)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
