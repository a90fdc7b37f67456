package read

import (
	"slices"
	"strings"
)

// A separator is what parts the cells of a row.
type separator string

const (
	byBars       separator = "|"
	bySemicolons separator = ";"
	byCommas     separator = ","
	byTabs       separator = "\t"
	bySpaces     separator = " "
	inBrackets   separator = "" // Each row has brackets, and commas or spaces of its own.
)

// allowsBlanks reports whether a cell can be nothing at all, as in "2,,4".
func (s separator) allowsBlanks() bool { return s != bySpaces && s != inBrackets }

// split parts the rows into cells.
func (b *block) split() error {
	tabbed := b.isTabbed()
	if !tabbed {
		b.drop(func(l line) bool { return l.kind == tabs })
	}
	for i, l := range b.rows {
		switch {
		case l.isRemark() && i > 1: // It is refused later, when it is known what it parts.
		case l.isNest(), holdsList(l.text):
			return b.splitNests(i)
		case hasHalfAFrame(l.text):
			return l.refuse(l.text, "has a bar at one end only")
		}
		b.separator = separatorOf(l.text, tabbed)
		b.rows[i].cells = splitCells(l.text, b.separator)
	}
	b.splitInsideWalls()
	return nil
}

// isTabbed reports whether tabs alone part the cells. Then each tab counts, and "2⇥⇥4" has three cells.
func (b *block) isTabbed() bool {
	hasTab := func(l line) bool { return l.kind != tabs && strings.Contains(l.text, "\t") }
	hasNoOther := func(l line) bool { return !l.isNest() && separatorOf(l.text, true) == byTabs }
	return b.has(hasTab) && all(b.rows, hasNoOther)
}

// holdsList finds the row in words such as "x = [2, 4]".
func holdsList(text string) bool {
	return strings.ContainsAny(text, "[{") && strings.Contains(text, ",")
}

func hasHalfAFrame(text string) bool {
	text = strings.TrimSpace(text)
	return text == "|" || strings.HasPrefix(text, "|") != strings.HasSuffix(text, "|")
}

// separatorOf returns the most visible separator in text.
func separatorOf(text string, tabbed bool) separator {
	switch {
	case strings.Contains(text, "|"):
		return byBars // "| 0 | 2 |"
	case strings.Contains(text, ";"):
		return bySemicolons // "0;2"
	case strings.Contains(text, ",") && !someCellHolds(text, byCommas, "\t"):
		return byCommas // "0,2" or "0, ⇥2", but not "4,096⇥8"
	case tabbed && !someCellHolds(text, byTabs, " "):
		return byTabs // "0⇥2", but not "0 2⇥4"
	}
	return bySpaces // "0 2"
}

// someCellHolds reports whether part stands inside a cell of text, and not just around one.
func someCellHolds(text string, by separator, part string) bool {
	for text != "" { // strings.SplitSeq allocates in Go 1.24
		cell, rest, _ := strings.Cut(text, string(by))
		if strings.Contains(strings.TrimSpace(cell), part) {
			return true
		}
		text = rest
	}
	return false
}

// splitCells returns the cells of one row. Callers must not change them, since rows may share them.
func splitCells(text string, by separator) []string {
	switch by {
	case bySpaces, inBrackets:
		return fields(text)
	case byBars:
		text = strings.TrimSpace(text)
		text = strings.TrimPrefix(text, "|")
		text = strings.TrimSuffix(text, "|")
	}
	return splitOutsideQuotes(text, by)
}

// fields is like strings.Fields, but needs far less memory for a long line that is not ASCII.
func fields(text string) []string {
	return slices.AppendSeq(make([]string, 0, len(text)/2+1), strings.FieldsSeq(text))
}

// blankCells is shared by the shortest rows there are, such as ",": 4 MiB holds two million of them.
var blankCells [4]string

func splitOutsideQuotes(text string, by separator) []string {
	if len(text) < len(blankCells) && consistsOf(text, string(by)) {
		return blankCells[:len(text)+1]
	}
	cells := make([]string, 0, strings.Count(text, string(by))+1)
	start, quoted := 0, false
	for i := range len(text) {
		switch {
		case text[i] == '"':
			quoted = !quoted
		case text[i] == by[0] && !quoted:
			cells = append(cells, unquote(text[start:i]))
			start = i + 1
		}
	}
	return append(cells, unquote(text[start:]))
}

// unquote takes spaces and one pair of quotes off a cell.
func unquote(cell string) string {
	cell = strings.TrimSpace(cell)
	isQuoted := len(cell) >= 2 && startsWithAny(cell, quotes) && cell[0] == cell[len(cell)-1]
	if isQuoted {
		return strings.TrimSpace(cell[1 : len(cell)-1])
	}
	return cell
}
