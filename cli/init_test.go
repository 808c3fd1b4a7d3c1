package cli

import (
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/driver"
)

func TestStarterListsOnlyNamesThatCanBeDefined(t *testing.T) {
	text, names := starter([]driver.FileSummary{{AssumedNames: []string{"%(type)s", "@SIZE@", "ROWS"}}})
	if names != 1 || !strings.Contains(string(text), `"ROWS="`) {
		t.Errorf("it lists %d names:\n%s", names, text)
	}
}
