package token

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Numeral is the meaning of a Number token.
type Numeral struct {
	IsFloat bool
	Int     uint64
	Float   float64
	Decimal bool // an integer written in base ten, which never becomes unsigned by its size alone

	Unsigned bool // the suffix u
	Longs    int  // how many l the suffix has
	Single   bool // the suffix f
	Half     bool // the suffix h
}

// ParseNumber interprets the spelling of a Number token.
func ParseNumber(text string) (Numeral, error) {
	base, digits, exponent := 10, text, "eE"
	if len(text) > 2 && text[0] == '0' {
		switch text[1] {
		case 'x', 'X':
			base, digits, exponent = 16, text[2:], "pP"
		case 'b', 'B':
			base, digits = 2, text[2:]
		}
	}
	end := 0
	for end < len(digits) && digitValue(digits[end]) < max(base, 10) {
		end++
	}
	if end < len(digits) && (digits[end] == '.' || strings.IndexByte(exponent, digits[end]) >= 0) {
		return parseFloat(text)
	}
	if base == 10 && text[0] == '0' {
		base = 8
	}
	n := Numeral{Decimal: base == 10}
	var err error
	if n.Int, err = strconv.ParseUint(digits[:end], base, 64); errors.Is(err, strconv.ErrRange) {
		return n, fmt.Errorf("the number %s does not fit in 64 bits", text)
	} else if err != nil {
		return n, fmt.Errorf("%s is not a number in base %d", text, base)
	}
	suffix := digits[end:]
	longs := strings.Trim(suffix, "uU")
	n.Unsigned, n.Longs = len(longs) < len(suffix), len(longs)
	if len(suffix)-len(longs) > 1 || longs != "" && longs != "l" && longs != "L" && longs != "ll" && longs != "LL" {
		if suffix == "f" || suffix == "F" {
			return n, fmt.Errorf("%s needs a decimal point before its suffix; write %s.0%s", text, digits[:end], suffix)
		}
		return n, fmt.Errorf("%q is not a suffix for the number %s", suffix, strings.TrimSuffix(text, suffix))
	}
	return n, nil
}

func parseFloat(text string) (Numeral, error) {
	n, digits := Numeral{IsFloat: true}, text[:len(text)-1]
	switch text[len(text)-1] {
	case 'f', 'F':
		n.Single = true
	case 'h', 'H':
		n.Half = true
	case 'l', 'L':
		n.Longs = 1
	default:
		digits = text
	}
	var err error
	// A value out of range becomes infinity, as in a compiler. Go alone allows underscores.
	if n.Float, err = strconv.ParseFloat(digits, 64); errors.Is(err, strconv.ErrSyntax) || strings.Contains(text, "_") {
		return n, fmt.Errorf("%s is not a floating-point number", text)
	}
	return n, nil
}

func digitValue(c byte) int {
	switch {
	case '0' <= c && c <= '9':
		return int(c - '0')
	case 'a' <= c|0x20 && c|0x20 <= 'f':
		return int(c|0x20-'a') + 10
	}
	return 16
}

// Unquote returns the bytes that a StringLit or CharLit token stands for, without a final NUL.
func Unquote(text string) string {
	text = text[strings.IndexAny(text, `"'`)+1 : len(text)-1]
	if !strings.Contains(text, `\`) {
		return text
	}
	var out []byte
	for i := 0; i < len(text); {
		c := text[i]
		i++
		if c != '\\' || i == len(text) {
			out = append(out, c)
			continue
		}
		number := func(base, most int) (value int) {
			for ; most > 0 && i < len(text) && digitValue(text[i]) < base; most-- {
				value = value*base + digitValue(text[i])
				i++
			}
			return value
		}
		if digitValue(text[i]) < 8 {
			out = append(out, byte(number(8, 3)))
			continue
		}
		c = text[i]
		i++
		switch simple := strings.IndexByte("abefnrtv", c); {
		case simple >= 0:
			out = append(out, "\a\b\x1b\f\n\r\t\v"[simple])
		case c == 'x':
			out = append(out, byte(number(16, len(text))))
		case c == 'u':
			out = append(out, string(rune(number(16, 4)))...)
		case c == 'U':
			out = append(out, string(rune(number(16, 8)))...)
		default:
			out = append(out, c)
		}
	}
	return string(out)
}

// CharValue returns the value of a CharLit token. A char is signed in OpenCL C.
func CharValue(text string) int64 {
	chars := Unquote(text)
	if len(chars) == 1 {
		return int64(int8(chars[0]))
	}
	var value int32
	for _, c := range []byte(chars) {
		value = value<<8 | int32(c)
	}
	return int64(value)
}
