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
	spaces     separator = " " // and any other white space, in runs of any length
)

func (s separator) has(r rune) bool { return strings.ContainsRune(string(s), r) }

func (s separator) isIn(text string) bool { return strings.ContainsAny(text, string(s)) }

// separatorOf returns the one separator of all the rows.
func separatorOf(rs rows) separator {
	switch {
	case rs.hasText(bars.isIn):
		return bars
	case rs.hasText(semicolons.isIn):
		return semicolons
	case rs.hasText(commas.isIn) && !rs.hasText(tabBetweenCells().MatchString):
		return commas
	case rs.hasText(tabs.isIn) && !rs.hasText(spaceBetweenCells().MatchString):
		return tabs
	}
	return spaces
}

var tabBetweenCells = pattern(`[^,\s] *\t\s*[^,\s]`) // The comma of "4,096⇥8" is part of a cell.
var spaceBetweenCells = pattern(`[^"\s] +[^"\s]`)    // The tab of "⇥0 2" is an indent.

// split gives each row its cells, without a frame.
func (t *table) split() {
	t.separator = separatorOf(t.rows)
	t.dropRules(func(l line) bool { // "⇥" among spaces, or "- - -" among bars
		isRule := t.separator != spaces && consistsOf(l.text, "-_ \t")
		return isRule && !t.separator.isIn(l.text) || t.separator == spaces && strings.TrimSpace(l.text) == ""
	})
	t.framed = t.separator == bars && !t.hasText(func(text string) bool {
		before, _, after := cutAtOuterBars(text)
		return bars.isIn(text) && before+after != ""
	})
	var cells []string
	for r, l := range t.rows {
		if r == 0 || l.text != t.rows[r-1].text { // Equal rows share their cells, to save memory.
			cells = t.cellsOf(l.text)
		}
		if bars.isIn(l.text) && len(cells) == 1 && spaces.isIn(cells[0]) {
			t.walled, cells = true, spaces.split(cells[0])
		}
		t.rows[r].cells = cells
	}
}

func (t *table) cellsOf(text string) []string {
	cells := t.separator.split(text)
	if t.framed && len(cells) > 2 {
		return cells[1 : len(cells)-1]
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

// isBetweenCells is true of every separator, and of quotes.
func isBetweenCells(r rune) bool {
	return unicode.IsSpace(r) || bars.has(r) || strings.ContainsRune(`;,"'`, r)
}

func count(cells []string, is func(cell string) bool) (n int) {
	for _, cell := range cells {
		if is(cell) {
			n++
		}
	}
	return n
}

func all(cells []string, is func(cell string) bool) bool { return count(cells, is) == len(cells) }

// span returns the shortest cells[from:to] that leaves out only cells for which isSpare holds.
// If it holds for all, from is len(cells) and to is 0.
func span(cells []string, isSpare func(cell string) bool) (from, to int) {
	from = len(cells)
	for c, cell := range cells {
		if !isSpare(cell) {
			from, to = min(from, c), c+1
		}
	}
	return from, to
}
