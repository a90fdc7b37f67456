package read

import (
	"slices"
	"strings"
)

const (
	digits  = "0123456789"
	openers = "[{("
	closers = "]})"
	quotes  = `"'`

	separators = "|;, \t"
)

// consistsOf reports whether text has no character outside set.
func consistsOf(text, set string) bool { return strings.TrimLeft(text, set) == "" }

func hasDigit(text string) bool { return strings.ContainsAny(text, digits) }

func startsWithAny(text, set string) bool { return text != "" && strings.IndexByte(set, text[0]) >= 0 }

func endsWithAny(text, set string) bool { return text != "" && startsWithAny(text[len(text)-1:], set) }

func containsOneOf(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func count[T line | string](items []T, match func(T) bool) int {
	n := 0
	for _, item := range items {
		if match(item) {
			n++
		}
	}
	return n
}

func all[T line | string](items []T, match func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !match(item) })
}

// lastIndex returns the index of the last line that matches, or -1.
func lastIndex(lines []line, match func(line) bool) int {
	for i, l := range slices.Backward(lines) {
		if match(l) {
			return i
		}
	}
	return -1
}

func firstField(text string) string {
	field, _, _ := strings.Cut(text, " ")
	return field
}

func lastField(text string) string { return text[strings.LastIndex(text, " ")+1:] }
