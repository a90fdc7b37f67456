package read

import (
	"slices"
	"strings"
	"unicode"
)

// doubtSheet refuses ",,⏎,2,2⏎,8,4", which may be a sheet that starts at B2.
func (r rectangle) doubtSheet() error {
	if r.framed || r.heading != nil { // Bars and names show where the board starts.
		return nil
	}
	first := r.rows[0]
	if left, _ := r.columns(isBlank); left > 0 && first.kind == blankRow {
		return first.refuse("is a blank first row beside a blank first column, which may be empty cells or padding: " +
			noPadding)
	}
	return nil
}

// doubtLabels refuses "0 0 2⏎1 8 4", whose first column counts and could be tiles.
func (r rectangle) doubtLabels() error {
	const wayOut = "if they are labels, delete them; if they are tiles, put each row in brackets"
	if r.labelled || r.isAsStringPrints() {
		return nil
	}
	first := r.rows[0]
	top := r.namesIn(first.cells)
	if r.heading == nil && (r.countsAlongTop(top) || r.countsFromCorner(top)) {
		return first.refuse("has numbers that count: " + wayOut)
	}
	hadColumns := len(r.cellsOf(first.text)) > 1 // The 0 of "0,,⏎1,," has made padding of its blanks.
	if hadColumns && len(r.rows) > 1 && counts(r.column(0)) {
		return first.refuse("starts a column of numbers that count: " + wayOut)
	}
	return nil
}

// doubtTitles refuses words next to the board that could be one of its rows.
func (r rectangle) doubtTitles() error {
	above, below := r.wordsNextTo()
	for _, l := range []line{above, below} {
		if r.couldBeRow(l) {
			return l.refuse("may be a title or a row: " +
				"if it is a row, write only tiles and 0 in it; if not, start it with //")
		}
	}
	return nil
}

// wordsNextTo returns the words that stand no further from the board than a row would. A line is empty if none do.
func (r rectangle) wordsNextTo() (above, below line) {
	step := int32(2) // One row does not show whether the rows stand apart.
	if len(r.rows) > 1 {
		step = r.step(len(r.rows) - 1)
	}
	if r.rows[0].number-r.above.number <= step {
		above = r.above
	}
	if r.below.number-r.last().number <= step {
		below = r.below
	}
	return above, below
}

func (r rectangle) couldBeRow(l line) bool {
	if r.isSurelyNoRow(l) {
		return false
	}
	if mostTilesTogether(l.text) >= r.columnCount { // "got 2 2"
		return true
	}
	return r.fillsColumns(l) && r.looksLikeCells(l)
}

// isSurelyNoRow is true of a "//" comment, and of a line without bars beside rows that have a frame.
func (r rectangle) isSurelyNoRow(l line) bool {
	return hasSlashes(l.text) || r.framed && !bars.isIn(l.text)
}

// fillsColumns reports whether a line of words has a cell for each column, and nothing that only a title has.
func (r rectangle) fillsColumns(l line) bool {
	cells := r.withoutLabel(l.cells)
	if slices.ContainsFunc(cells, func(cell string) bool { return isNumber(cell) && !isTile(cell) }) { // "Level 3"
		return false
	}
	if r.separator == spaces {
		return len(cells) == r.columnCount && !strings.Contains(l.text, ":") // not "Score: 4"
	}
	return len(cells) >= r.columnCount // A sheet may have notes beside a row.
}

func (r rectangle) looksLikeCells(l line) bool {
	cells := r.withoutLabel(l.cells)
	if startsWithOneWordTwice(cells) { // "empty empty"
		return true
	}
	if slices.Contains(cells, "") && !r.hasCell(isZero) { // "got 2,," and "got ,,", but not "Monday,,"
		return mostTilesTogether(l.text) > 0 || strings.Contains(l.text, " "+string(r.separator))
	}
	wordCount := len(cells) - count(cells, isTile)
	return count(cells, isNumber) > wordCount // "2 4 eight"
}

// startsWithOneWordTwice reports whether the first two cells that are no tiles are equal.
func startsWithOneWordTwice(cells []string) bool {
	first := ""
	for _, cell := range cells {
		if isTile(cell) {
			continue
		}
		if first != "" {
			return cell == first
		}
		first = cell
	}
	return false
}

// hasSlashes is true of a "//" comment, which is never taken for a row.
func hasSlashes(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "//") }

// withoutLabel returns the cells that a dropped line would have as a row.
func (r rectangle) withoutLabel(cells []string) []string {
	if r.labelled && len(cells) > 1 {
		return cells[1:]
	}
	return cells
}

// mostTilesTogether returns the most tiles that follow each other in text.
func mostTilesTogether(text string) (most int) {
	isPunctuation := func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(inTiles, r) }
	together := 0
	for field := range strings.FieldsFuncSeq(text, isPunctuation) {
		if startsWithTile(field) {
			together++
		} else {
			together = 0
		}
		most = max(most, together)
	}
	return most
}

const inTiles = digits + ".·-_"

// startsWithTile is true of "4me" too: a shell's prompt follows a file that has no last line end.
func startsWithTile(field string) bool {
	if isTile(field) {
		return true
	}
	start := strings.TrimSuffix(field, strings.TrimLeft(field, inTiles))
	return start != "" && isTile(start)
}
