package read

import (
	"slices"
	"strings"
)

// A barred line is a row of a table with outer bars, and the margins that stand outside them.
type barred struct {
	before, row, after string // "got", "| 2 | 4 |", "<nil>"
}

func cutAtOuterBars(text string) barred {
	first, last := strings.Index(text, "|"), strings.LastIndex(text, "|")
	if first == last {
		return barred{}
	}
	return barred{
		before: strings.TrimSpace(text[:first]),
		row:    text[first : last+1],
		after:  strings.TrimSpace(text[last+1:]),
	}
}

func (r barred) hasMargin() bool { return r.before != "" || r.after != "" }

// hasOuterBars reports whether text starts and ends with a bar.
func hasOuterBars(text string) bool {
	r := cutAtOuterBars(text)
	return r.row != "" && !r.hasMargin()
}

// isRowWithMargin reports whether l has cells between its outer bars, and something else outside them.
func isRowWithMargin(l line) bool {
	r := cutAtOuterBars(l.text)
	switch {
	case !r.hasMargin():
		return false // "| 2 | 4 |"
	case l.kind == comment:
		return false // "// | 2 | 4 |"
	case l.kind == jsonNest, strings.Contains(strings.TrimSpace(l.text), "\n"), findOuter(l.text, len(l.text)) >= 0:
		return false // `{"note": "| 2 |", "b": [[4]]}`
	case isNumber(lastField(r.before)) && isNumber(firstField(r.after)):
		return false // "got 2 | 4 | 8 <nil>" has no outer bars.
	}
	return r.looksLikeCells()
}

// looksLikeCells wants a tile or an empty cell between the bars, and no word. It allows for a typo.
func (r barred) looksLikeCells() bool {
	hasTile := false
	for cell := range strings.SplitSeq(r.row[1:len(r.row)-1], "|") {
		cell = strings.TrimSpace(cell)
		switch {
		case isTile(cell):
			hasTile = true
		case isWord(cell):
			return false // "Turn 3 | Score: 8 | Best: 16"
		}
	}
	return hasTile // "got | 2 | 4 |", but not "W | A | S | D"
}

// hasWordsOutside is isRowWithMargin for a line that no clean row backs up. Then "| 2 | 4 | 8" has lost a bar.
func hasWordsOutside(l line) bool {
	r := cutAtOuterBars(l.text)
	return isRowWithMargin(l) && !isNumber(r.before) && !isNumber(r.after)
}

// cutMargins makes plain rows of the rows of a table that have something outside its outer bars.
func cutMargins(lines []line) error {
	if !slices.ContainsFunc(lines, isRowWithMargin) {
		return nil
	}
	first, last := findSureRows(lines)
	if first < 0 {
		return nil
	}
	bars := strings.Count(lines[last].text, "|")
	fits := func(l line) bool { return isRowWithMargin(l) && strings.Count(l.text, "|") == bars }
	for first > 0 && !lines[first].standsApart() && fits(lines[first-1]) {
		first--
	}
	for last+1 < len(lines) && !lines[last+1].standsApart() && fits(lines[last+1]) {
		last++
	}
	table := lines[first : last+1]
	if err := checkOneTable(table); err != nil {
		return err
	}
	for i, l := range table {
		if fits(l) {
			table[i].text = cutAtOuterBars(l.text).row
			table[i].kind = row
		}
	}
	return nil
}

// findSureRows returns the first and last lines that are surely in a table with outer bars, or -1.
func findSureRows(lines []line) (first, last int) {
	isClean := func(l line) bool { return l.holdsCells() && !isRowWithMargin(l) }
	lastClean := lastIndex(lines, isClean)
	switch {
	case lastClean < 0: // "got | 2 | 4 |⏎| 8 | 4 | <nil>"
		return slices.IndexFunc(lines, hasWordsOutside), lastIndex(lines, hasWordsOutside)
	case hasOuterBars(lines[lastClean].text): // "got | 2 | 4 |⏎| 8 | 4 |"
		return slices.IndexFunc(lines, isClean), lastClean
	}
	return -1, -1 // "Best | 8 |⏎0 2 4"
}

// checkOneTable refuses a table whose margins show that it is two boards.
func checkOneTable(table []line) error {
	lastWord := firstWord(cutAtOuterBars(table[len(table)-1].text).after)
	var above barred
	height := 0
	for _, l := range table {
		r := cutAtOuterBars(l.text)
		if r.row == "" {
			continue // the size line
		}
		width := strings.Count(r.row, "|") - 1
		partsSquares := width > 1 && height == width && len(table) >= 2*width
		switch {
		case height == 0: // the first row
		case r.before != "": // "got | 2 | 4 |⏎want | 0 | 8 |"
			return l.refuse(r.before, "stands before the bars: delete it, unless it starts a second board")
		case lastWord != "" && firstWord(above.after) == lastWord: // "| 2 | 4 | <nil>⏎| 0 | 8 | <nil>"
			return l.refuse(l.text, secondBoard)
		case above.after != "" && partsSquares: // "|2|4|⏎|0|8| <nil>⏎|4|4|⏎|2|2|"
			return l.refuse(l.text, secondBoard)
		}
		above = r
		height++
	}
	return nil
}
