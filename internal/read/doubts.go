package read

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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

// doubtShortRules refuses "~⏎2⏎2". In a single column, a rule of one sign may be an empty cell.
func (r rectangle) doubtShortRules() error {
	if r.columnCount > 1 {
		return nil
	}
	var l line
	for l.text = range strings.SplitSeq(r.source, "\n") {
		l.number++
		sign := strings.TrimFunc(l.text, isBetweenCells)
		if len(sign) == 1 && isRule(sign) {
			return l.refuse("may be a rule or an empty cell: if it is a cell, write 0; if not, delete it")
		}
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
	switch {
	case hasSlashes(l.text):
		return false
	case r.framed && !bars.isIn(l.text): // A row would have bars too.
		return false
	case mostTilesTogether(l.text) >= r.columnCount: // "got 2 2"
		return true
	}
	return r.fillsColumns(l) && r.looksLikeCells(l)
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
	if r.columnCount == 1 && mayMeanEmpty(cells[0]) {
		return true
	}
	if startsWithOneWordTwice(cells) { // "empty empty"
		return true
	}
	if slices.Contains(cells, "") && !r.hasCell(isZero) { // "got 2,," and "got ,,", but not "Monday,,"
		return mostTilesTogether(l.text) > 0 || strings.Contains(l.text, " "+string(r.separator))
	}
	wordCount := len(cells) - count(cells, isTile)
	return count(cells, isNumber) > wordCount // "2 4 eight"
}

// mayMeanEmpty is true of what people write for an empty cell: "x", "empty" or "NaN", but not the heading "A".
func mayMeanEmpty(cell string) bool {
	if isOneSign(cell) {
		return !isFirstLabel(cell)
	}
	name := strings.ToLower(cell)
	return name == "empty" || name == "blank" || slices.Contains(lostCells, name)
}

// isOneSign is true of "x", "*" and "xx".
func isOneSign(cell string) bool {
	first, size := utf8.DecodeRuneInString(cell)
	return size > 0 && consistsOf(cell, string(first))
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

// doubtSpaces refuses "2   4⏎  8 2", where spaces may stand for empty cells.
func (r rectangle) doubtSpaces() error {
	if !r.isSpaced() || r.hasCell(isMark) {
		return nil
	}
	if r.columnsOverlap() || r.gapsAreEven() {
		return nil
	}
	return r.rows[0].refuse("starts rows whose spaces may stand for empty cells: " + writeZeros + ", and single spaces")
}

// isSpaced is true of "2 4" and of "| 2 4 |".
func (r rectangle) isSpaced() bool {
	if r.framed {
		barCount := len(bars.split(r.rows[0].text)) - 1
		return barCount == 2
	}
	return r.separator == spaces
}

// A place is the offsets in its line at which a cell starts and ends.
type place struct{ start, end int }

func placesIn(text string) (places []place) {
	end := 0
	for cell := range strings.FieldsFuncSeq(text, isBetweenCells) {
		start := end + strings.Index(text[end:], cell)
		end = start + len(cell)
		places = append(places, place{start, end})
	}
	return places
}

// columnsOverlap reports whether a line could be drawn down through all the cells of each column.
func (r rectangle) columnsOverlap() bool {
	var shared []place
	for _, l := range r.rows {
		for c, p := range placesIn(l.text) {
			if c == len(shared) {
				shared = append(shared, p)
			}
			shared[c] = place{max(shared[c].start, p.start), min(shared[c].end, p.end)}
			if shared[c].start >= shared[c].end {
				return false
			}
		}
	}
	return true
}

// gapsAreEven reports whether no indent and no gap has room for a cell that the others lack.
func (r rectangle) gapsAreEven() bool {
	indents, gaps := spread{least: math.MaxInt}, spread{least: math.MaxInt}
	for _, l := range r.rows {
		places := placesIn(l.text)
		for c, p := range places {
			if c == 0 {
				indents.add(p.start)
			} else {
				gaps.add(p.start - places[c-1].end)
			}
		}
	}
	return !indents.hasRoomForCell() && !gaps.hasRoomForCell()
}

// A spread is the least and the most of some lengths.
type spread struct{ least, most int }

func (s *spread) add(length int) { s.least, s.most = min(s.least, length), max(s.most, length) }

func (s *spread) hasRoomForCell() bool { return s.most-s.least >= len("2 ") }
