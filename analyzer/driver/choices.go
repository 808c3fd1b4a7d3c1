package driver

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
)

// permits returns what exploration may choose: any macro of the host's or the device's that the settings leave open.
func permits(settings *analyzer.Settings) preprocess.Permit {
	open := map[token.Name]bool{}
	return func(choice preprocess.Choice) bool {
		name := choice.Name.String()
		isOpen, known := open[choice.Name]
		if !known {
			role := roleOf(choice.Name, settings.Std, settings.Targets)
			given := slices.ContainsFunc(settings.Macros, func(option preprocess.MacroOption) bool {
				word, _, _ := strings.Cut(option.Name, "(")
				return word == name
			})
			isOpen = !given && (role == target.HostMacro || role == target.DeviceMacro) && choice.Name.Kind() == token.Ident
			open[choice.Name] = isOpen
		}
		if !isOpen || choice.Unchanged {
			return isOpen
		}
		if values := target.Values(name, settings.Std, settings.Targets); values != nil {
			// Code for versions older than any target's is still the user's to maintain.
			older := choice.Value < values[0] && slices.Contains(target.Versions, target.Version(choice.Value))
			return choice.Defined && (older || slices.Contains(values, choice.Value))
		}
		if version, ok := strings.CutPrefix(name, "CL_VERSION_"); ok && choice.Defined {
			return strings.Replace(version, "_", "", 1)+"0" == strconv.FormatInt(choice.Value, 10)
		}
		return choice.Defined || !slices.Contains(settings.Requires, name)
	}
}

// onOpenCL says whether a macro is defined, where that is the same for all OpenCL compilers.
func onOpenCL(name token.Name) (defined, known bool) {
	if strings.HasPrefix(name.String(), "__OPENCL_") && target.Values(name.String(), target.AnyVersion, target.Portable) != nil {
		return true, true
	}
	return false, roleOf(name, target.AnyVersion, target.Portable) == target.ForeignMacro
}

type roleKey struct {
	name    token.Name
	std     target.Version
	targets target.Set
}

var roles sync.Map // roleKey to target.MacroRole

// roleOf remembers target.Role, which searches long lists.
func roleOf(name token.Name, std target.Version, targets target.Set) target.MacroRole {
	key := roleKey{name, std, targets}
	role, known := roles.Load(key)
	if !known {
		role, _ = roles.LoadOrStore(key, target.Role(name.String(), std, targets))
	}
	return role.(target.MacroRole)
}

func changed(choices []preprocess.Choice) []preprocess.Choice {
	return slices.DeleteFunc(slices.Clone(choices), func(c preprocess.Choice) bool { return c.Unchanged })
}

// applyChoices returns choices as options and as text for users, and the version of OpenCL C that they imply.
func applyChoices(settings *analyzer.Settings, choices []preprocess.Choice) (options []preprocess.MacroOption, text string, std target.Version) {
	choices, std = changed(choices), settings.Std
	slices.SortFunc(choices, func(a, b preprocess.Choice) int { return strings.Compare(a.Name.String(), b.Name.String()) })
	var words []string
	for _, choice := range choices {
		option := preprocess.MacroOption{Name: choice.Name.String(), Undefine: !choice.Defined, Chosen: true}
		if choice.Defined {
			option.Value = strconv.FormatInt(choice.Value, 10)
			// The host may give it any value or none, so only one that the source asks for may reach the code.
			option.ConditionOnly = !choice.Exact && roleOf(choice.Name, settings.Std, settings.Targets) == target.HostMacro
		}
		if option.Name == "__OPENCL_C_VERSION__" && target.Version(choice.Value) >= target.CL20 {
			std = target.Version(choice.Value)
		}
		if choice.Function {
			option.Name, option.ConditionOnly = option.Name+"(...)", true
		}
		options, words = append(options, option), append(words, option.String())
	}
	return options, strings.Join(words, " "), std
}
