package read

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A separator holds the characters that may stand between the cells of a row.
type separator string

const (
	bars       separator = "|│┃║"
	semicolons separator = ";"
	commas     separator = ","
	tabs       separator = "\t"
	spaces     separator = " " // and tabs, in runs of any length
)

func (s separator) has(r rune) bool { return strings.ContainsRune(string(s), r) }

func (s separator) isIn(text string) bool { return strings.ContainsAny(text, string(s)) }

// isBetweenCells is true of every separator, and of quotes.
func isBetweenCells(r rune) bool {
	return unicode.IsSpace(r) || bars.has(r) || strings.ContainsRune(`;,"'`, r)
}

// separatorOf returns the one separator of all the rows.
func separatorOf(rs rows) separator {
	switch {
	case rs.hasText(bars.isIn):
		return bars
	case rs.hasText(semicolons.isIn):
		return semicolons
	case rs.hasText(commas.isIn) && !rs.hasText(tabBetweenCells.get().MatchString):
		return commas
	case rs.hasText(tabs.isIn) && !rs.hasText(spaceBetweenCells.get().MatchString):
		return tabs
	}
	return spaces
}

var tabBetweenCells = pattern{expression: `[^,\s] *\t\s*[^,\s]`} // The comma of "4,096⇥8" is part of a cell.
var spaceBetweenCells = pattern{expression: `[^"\s] +[^"\s]`}    // The tab of "⇥0 2" is an indent.

// split gives each row its cells, and at least one.
func (t *table) split() {
	t.separator = separatorOf(t.rows)
	t.dropRules(t.separator.showsRule)
	t.framed = t.separator == bars && !t.hasText(hasTextOutsideBars)
	for r, l := range t.rows {
		t.rows[r].cells = t.cellsOf(l.text)
	}
	t.above.cells, t.below.cells = t.cellsOf(t.above.text), t.cellsOf(t.below.text)
}

// showsRule is true of a line that could be a row only with another separator.
func (s separator) showsRule(l line) bool {
	if s == spaces {
		return strings.TrimSpace(l.text) == "" // "⇥"
	}
	return consistsOf(l.text, "-_ \t") && !s.isIn(l.text) // "- - -" among bars
}

// hasTextOutsideBars is true of "2 | 4 |", but not of a size line that has no bar.
func hasTextOutsideBars(text string) bool {
	before, _, after := cutAtOuterBars(text)
	return bars.isIn(text) && strings.TrimSpace(before+after) != ""
}

// cellsOf returns the cells of a line, without the frame.
func (t *table) cellsOf(text string) []string {
	cells := t.separator.split(text)
	if !t.framed || len(cells) < 3 {
		return cells
	}
	cells = cells[1 : len(cells)-1]
	if len(cells) == 1 && spaceBetweenCells.get().MatchString(cells[0]) { // "| 0 2 |"
		return spaces.split(cells[0])
	}
	return cells
}

// split returns the cells of a row, without the spaces and quotes around them.
func (s separator) split(text string) []string {
	if s == spaces {
		cells := strings.Fields(text)
		for c, cell := range cells {
			cells[c] = unquote(cell)
		}
		return cells
	}
	most := 1 // To grow the slice would take five times the memory.
	for _, r := range s {
		most += strings.Count(text, string(r))
	}
	cells := make([]string, 0, most)
	start, inQuotes := 0, false
	for at, r := range text {
		if r == '"' {
			inQuotes = !inQuotes
		} else if s.has(r) && !inQuotes {
			cells = append(cells, unquote(text[start:at]))
			start = at + utf8.RuneLen(r)
		}
	}
	return append(cells, unquote(text[start:]))
}

func unquote(cell string) string {
	cell = strings.TrimSpace(cell)
	if unquoted, err := strconv.Unquote(cell); err == nil {
		cell = unquoted
	}
	return strings.Trim(cell, "' ") // Python quotes '16' so.
}
