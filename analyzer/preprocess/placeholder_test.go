package preprocess

import (
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/source"
)

func TestPlaceholdersAreOnlyWhatCannotBeC(t *testing.T) {
	for text, want := range map[string]string{
		`a %(int)d, b[0]%N, c++%d`:  `a % ( int ) d , b [ 0 ] % N , c ++ % d`,
		`x = {{y}}; M({{y}})`:       `x = { { y } } ; M ( { { y } } )`,
		`f("=%d") /* = %s */ <% %>`: `f ( "=%d" ) <% %>`,
		`x = %size`:                 `x = % size`,
		`i<%(n)d %% v%(n)d`:         `i < %(n)d %% v%(n)d`,
		`[{{ n }}] k_{{n}} {{0}}`:   `[ {{ n }} ] k_{{n}} { { 0 } }`,
		`= %T%V %A% %d %`:           `= %T%V %A% %d %`,
	} {
		f := Scan(&source.File{Text: []byte(text)})
		var got []string
		for _, each := range f.Tokens[:len(f.Tokens)-1] {
			span := f.TokenSpan(each.Pos.Offset)
			got = append(got, text[span.Start:span.End])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s is scanned as %q", text, got)
		}
	}
}
