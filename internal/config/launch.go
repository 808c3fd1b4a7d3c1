package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// A Launch tells 'cllint verify' how to run one kernel. It is a [kernels.NAME] table.
type Launch struct {
	GlobalSize []int          `toml:"global-size" want:"a list such as [1024, 768]"`
	LocalSize  []int          `toml:"local-size" want:"a list such as [16, 16]"`
	BuildOnly  bool           `toml:"build-only" want:"true or false"`
	Args       map[string]any `toml:"args" want:"a table of lines such as width = 1024"`
}

// maxLaunchNumber bounds each size and length, so that their products cannot overflow.
const maxLaunchNumber = 1 << 30

// check finds the mistakes that show without the kernel's signature.
func (l Launch) check() error {
	for key, size := range map[string][]int{"global-size": l.GlobalSize, "local-size": l.LocalSize} {
		for i, n := range size {
			if i == 3 || n < 1 || n > maxLaunchNumber {
				return badValue(key, "%s takes one to three numbers, each from 1 to %d", key, maxLaunchNumber)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.Args)) {
		if _, err := ParseArg(l.Args[name]); err != nil {
			return badValue(name, "%s: %v", name, err)
		}
	}
	return nil
}

// An Arg is what the settings say of one kernel argument. What they leave out is invented.
type Arg struct {
	// Values are repeated until they fill the argument, number by number.
	Values []Number
	// Range holds the least and the greatest of the random numbers that fill it.
	Range  []float64
	Length int   // of a buffer, in elements
	Size   []int // of an image
}

// A Number is an integer or a float. Float is set for both.
type Number struct {
	Float float64
	Int   int64
	IsInt bool
}

// ParseArg reads one entry of Launch.Args, which may be nil.
func ParseArg(value any) (arg Arg, err error) {
	table, isTable := value.(map[string]any)
	if !isTable && value != nil {
		table = map[string]any{"values": value}
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		numbers, ok := numbersOf(table[key])
		sizes := make([]int, len(numbers))
		for i, n := range numbers {
			if n.IsInt && n.Int <= maxLaunchNumber {
				sizes[i] = int(n.Int)
			}
		}
		switch {
		case !slices.Contains([]string{"values", "range", "length", "size"}, key):
			return arg, fmt.Errorf("unknown key %q; the keys here are length, size, values and range", key)
		case !ok:
			return arg, errors.New("write a number, a list of numbers, or a table such as { length = 1024, range = [0, 255] }")
		case key == "values":
			arg.Values = numbers
		case key == "range" && len(numbers) == 2 && numbers[0].Float <= numbers[1].Float && table["values"] == nil:
			arg.Range = []float64{numbers[0].Float, numbers[1].Float}
		case key == "range":
			return arg, errors.New("range takes the least and the greatest value, such as [0, 255], and does not go with values")
		case slices.Min(sizes) < 1 || len(sizes) > 3 || key == "length" && len(sizes) > 1:
			return arg, fmt.Errorf("length takes one number and size one to three, each from 1 to %d", maxLaunchNumber)
		case key == "length":
			arg.Length = sizes[0]
		default:
			arg.Size = sizes
		}
	}
	return arg, nil
}

// numbersOf flattens a number or nested lists of numbers.
func numbersOf(value any) (numbers []Number, ok bool) {
	switch value := value.(type) {
	case int64:
		return []Number{{float64(value), value, true}}, true
	case float64:
		return []Number{{Float: value}}, true
	case []any:
		for _, element := range value {
			more, ok := numbersOf(element)
			if !ok {
				return nil, false
			}
			numbers = append(numbers, more...)
		}
	}
	return numbers, len(numbers) > 0
}
