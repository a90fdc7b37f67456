package read

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// The kinds of line. Their order counts: up to words a line holds no cells, and from row on it does.
const (
	space = iota // a blank line, a code fence, or closing brackets alone
	rule
	comment
	words
	tabs // tabs alone: a row in TSV, and a space elsewhere
	row
	nest // brackets, with all the lines that they span
)

// A line takes 48 bytes, which counts when a text has two million.
type line struct {
	text      string
	cells     []string
	number    int32
	kind, gap byte // The gap is what was left out above: 1 for each rule, and 2 for each space.
	ruled     bool // A rule is in the gap.
}

func (l line) refuse(text, why string) error {
	if text = strings.TrimSpace(text); fmt.Sprintf("%.40s", text) != text { // One line may hold megabytes.
		text = fmt.Sprintf("%.40s…", text)
	}
	return fmt.Errorf("line %d: %q %s", l.number, text, why)
}

// plain leaves one kind of line end, one kind of bar, and no character without width.
var plain = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"│", "|", "┃", "|", "║", "|", "\u200b", " ", "\ufeff", " ")

// classify returns the lines of text. Of spaces and rules it keeps only the gaps that they make.
func classify(text string) []line {
	text = plain.Replace(text)
	lines := make([]line, 0, 1+min(strings.Count(text, "\n"), len(text)/2))
	for l := (line{number: 1}); text != ""; l.number++ {
		l.text, _, _ = strings.Cut(text, "\n")
		if l.kind = kindOf(l.text, text); l.kind == nest {
			l.text = untilBalanced(text)
		}
		if text = strings.TrimPrefix(text[len(l.text):], "\n"); l.kind == space {
			l.gap = min(l.gap, 100) + 2
		} else if l.kind == rule {
			l.gap, l.ruled = min(l.gap, 100)+1, true
		} else {
			lines, l = append(lines, l), line{number: l.number + int32(strings.Count(l.text, "\n"))}
		}
	}
	return lines
}

// kindOf classifies first, the first line of rest.
func kindOf(first, rest string) byte {
	text := strings.TrimSpace(first)
	switch afterHash := strings.TrimLeft(text, "#"); {
	case text == "" && strings.Contains(first, "\t"):
		return tabs
	case !startsWithAny(text, digits) && isRule(text):
		return rule
	case text != "" && consistsOf(text, digits+".-_ \t,;|"):
		return row
	case consistsOf(text, closers+";"), isFence(text):
		return space
	case strings.HasPrefix(text, "//"), afterHash == "", afterHash != strings.TrimSpace(afterHash): // not "#REF!"
		return comment
	}
	isList := opens(text) && strings.Contains(text, ",") && startsWithAny(text[len(text)-1:], closers+",")
	leavesOpen := strings.Count(text, "[")+strings.Count(text, "{") > strings.Count(text, "]")+strings.Count(text, "}")
	switch {
	case isList, leavesOpen, findOuter(rest, len(first)) >= 0:
		return nest
	case hasWords(text):
		return words
	case strings.ContainsAny(text, openers):
		return nest
	}
	return row
}

func isFence(text string) bool {
	return (strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")) && !strings.ContainsAny(text, digits)
}

// isRule wants a stroke that no row of empty cells has: "- - -" and "|__|__|" may be rows.
func isRule(text string) bool {
	isStroke := func(r rune) bool { return r == '+' || r == '=' || '─' <= r && r <= '╿' }
	isDrawing := func(r rune) bool { return isStroke(r) || unicode.IsSpace(r) || strings.ContainsRune("-_:|", r) }
	has := func(part string) bool { return strings.Contains(text, part) }
	if slices.ContainsFunc([]string{"-++-", "-+ +-", "┐┌", "┐ ┌", "╮╭", "╮ ╭"}, has) {
		return false // Each cell has a box of its own, whose walls would read as empty cells.
	}
	hasStroke := strings.ContainsFunc(text, isStroke) || has("---") || has(":-") || has("-:")
	return hasStroke && strings.TrimFunc(text, isDrawing) == "" || has("---") && consistsOf(text, `-+ .'/\*`) ||
		has("_____") && consistsOf(text, "_") || has("***") && consistsOf(text, "*")
}

const digits, openers, closers = "0123456789", "[{(", "]})"

func consistsOf(text, set string) bool { return strings.TrimLeft(text, set) == "" }

func startsWithAny(text, set string) bool { return text != "" && strings.IndexByte(set, text[0]) >= 0 }
