package read

import (
	"slices"
	"strings"
)

// startsWithRow reports whether l is a whole row and then words: "0,2,4 <nil>".
func (b *block) startsWithRow(l line) bool {
	cells := b.cellsBesideWords(l)
	if len(cells) < b.width() {
		return false
	}
	whole, shared := cells[:b.width()-1], cells[b.width()-1]
	blanks := strings.TrimSuffix(l.text, strings.TrimLeft(l.text, separators+quotes))
	overruns := b.isBelow(l) && len(cells) > b.width()
	setOff := strings.HasSuffix(blanks, " ") || overruns
	return b.isWholeRow(whole, cellBeforeWords(shared, b.isBelow(l)), setOff)
}

// endsWithRow reports whether l is words and then a whole row: "board: 0,2,4".
func (b *block) endsWithRow(l line) bool {
	cells := b.cellsBesideWords(l)
	if len(cells) < b.width() {
		return false
	}
	cells = cells[len(cells)-b.width():]
	shared, whole := cells[0], cells[1:]
	blanks := strings.TrimPrefix(l.text, strings.TrimRight(l.text, separators+quotes))
	setOff := strings.HasPrefix(blanks, " ")
	return b.isWholeRow(whole, cellAfterWords(shared), setOff)
}

// cellsBesideWords returns the cells of l that could be in a row of this board.
func (b *block) cellsBesideWords(l line) []string {
	switch {
	case hasOuterBars(l.text):
		return nil // "| | | Total |" is a heading.
	case b.separator == inBrackets:
		return tokens(l.text) // "got [0 2 4]"
	case b.spellsEmpty():
		return l.core() // "got 0,2,4," has a stray comma, and "Level 2,," is no row.
	}
	return l.cells
}

// cellBeforeWords returns the cell that shared starts with, or a blank.
// A shell prints its prompt right against the last row, if that has no line end: "4me@box:~$".
func cellBeforeWords(shared string, isLastRow bool) string {
	switch {
	case isNumber(firstField(shared)):
		return firstField(shared) // "4 <nil>"
	case isLastRow:
		return leadingCell(shared)
	}
	return "" // "2nd board"
}

// cellAfterWords returns the cell that shared ends with, or a blank.
func cellAfterWords(shared string) string {
	end := shared[strings.LastIndexAny(shared, " \t:=>$`")+1:]
	cell := strings.Trim(end, quotes)
	if isNumber(cell) {
		return cell // "board: 4", "b=4" or "echo '4"
	}
	return "" // "col1"
}

// isWholeRow judges the cells of a row, of which the one next to the words is shared.
// setOff says that the words do not look like one cell among blank ones.
func (b *block) isWholeRow(whole []string, shared string, setOff bool) bool {
	allowsBlanks := b.separator.allowsBlanks() && !b.spellsEmpty()
	switch {
	case !all(whole, isTile), !isTile(shared):
		return false // "got two,2,4"
	case shared == "" && !allowsBlanks:
		return false // "Sizes 2 4", above three columns
	case shared != "", slices.ContainsFunc(whole, isWritten):
		return true // "got 2,," or "got ,,4"
	}
	return setOff && len(whole) > 0 // "got ,,", but "Monday,," is how a spreadsheet saves a title
}
