package report

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/xeipuuv/gojsonschema"
)

// officialSchema returns the OASIS schema. The library keeps it in a private constant, and its own Validate judges what
// it would write again rather than what it read.
func officialSchema(t *testing.T) gojsonschema.JSONLoader {
	dir, err := exec.Command("go", "list", "-f", "{{.Dir}}", "github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif").Output()
	if err != nil {
		t.Fatal(err)
	}
	code, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "schema.go"))
	if err != nil {
		t.Fatal(err)
	}
	schema := string(code[strings.Index(string(code), "`")+1 : strings.LastIndex(string(code), "`")])
	contains(t, schema, sarifSchema)
	return gojsonschema.NewStringLoader(schema)
}

func TestSARIFIsValid(t *testing.T) {
	schema := officialSchema(t)
	full := render(t, hostile(), "sarif")
	for text, valid := range map[string]bool{full: true, render(t, newReport(), "sarif"): true, strings.Replace(full, `"ruleId"`, `"rule-id"`, 1): false} {
		result, err := gojsonschema.Validate(schema, gojsonschema.NewStringLoader(text))
		if err != nil {
			t.Fatal(err)
		}
		if result.Valid() != valid {
			t.Errorf("want valid to be %t, but the errors are %v in:\n%s", valid, result.Errors(), text)
		}
	}
	contains(t, full, `\\[a\\](http://b){{0}}`, `"byteOffset":0`, `"uri":"file:///outside.cl"`, `"executionSuccessful":false`)
}

func TestSARIFReadsBack(t *testing.T) {
	log, err := sarif.FromString(render(t, newReport(finding("k/é 1.cl", "\n/* é */ v[2]", "v[2]")), "sarif"))
	if err != nil {
		t.Fatal(err)
	}
	run := log.Runs[0]
	at := run.Results[0].Locations[0].PhysicalLocation
	if uri, line, column := *at.ArtifactLocation.URI, *at.Region.StartLine, *at.Region.StartColumn; uri != "k/%C3%A9%201.cl" || line != 2 || column != 9 {
		t.Errorf("the place is %s:%d:%d", uri, line, column)
	}
	contains(t, *run.Tool.Driver.Rules[run.Results[0].RuleIndex].Help.Markdown, "About lanes.", "```c\nv[2]\n```")
}
