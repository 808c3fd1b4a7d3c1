package preprocess

import (
	"fmt"
	"strings"
)

// A MacroOption is one -D or -U.
type MacroOption struct {
	Name     string // with the parameter list, if it has one
	Value    string
	Undefine bool
	// ConditionOnly makes the value count in conditionals alone. In code the name stays, as one that the host supplies.
	ConditionOnly bool
	// Chosen marks an option that a pass over untaken branches is trying, as against one that the user gave.
	Chosen bool
}

// ParseMacroOption reads what follows -D, such as N, N=4 or F(x)=x, or what follows -U.
func ParseMacroOption(text string, undefine bool) (MacroOption, error) {
	name, value, hasValue := strings.Cut(text, "=")
	if !hasValue && !undefine {
		value = "1"
	}
	word, params, isFunction := strings.Cut(name, "(")
	valid := word != "" && !isDigit(word[0]) && (!isFunction || strings.HasSuffix(params, ")")) &&
		!strings.ContainsFunc(word, func(c rune) bool { return c < 0x80 && !isWordByte(byte(c)) })
	if !valid || undefine && text != word {
		return MacroOption{}, fmt.Errorf("%q does not name a macro; write NAME, or NAME=VALUE to define one", text)
	}
	return MacroOption{Name: name, Value: value, Undefine: undefine}, nil
}

// String returns the option as a compiler takes it.
func (o MacroOption) String() string {
	if o.Undefine {
		return "-U" + o.Name
	}
	return "-D" + o.Name + "=" + o.Value
}
