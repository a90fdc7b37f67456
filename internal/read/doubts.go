package read

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
)

// doubts returns the first reason why a rectangle of tiles could be another board.
func (t *table) doubts() error {
	return cmp.Or(t.doubtFirstRow(), t.doubtEdges(), t.doubtInnerPadding(), t.doubtTitles(),
		t.doubtSpaces(), t.doubtOuterBars(), t.doubtLongLine(), t.doubtGaps())
}

// doubtFirstRow refuses "2,⏎2,2⏎8,4" and "-- 2048⏎0 2⏎8 4", which may be a number above the board.
func (t *table) doubtFirstRow() error {
	first, rest := t.rows[0], t.rows[1:]
	ways := t.emptyCells(rest)
	isUnlikeRest := func(cell string) bool { return isFiller(cell) && len(ways) > 0 && !ways[spelling(cell)] }
	from, to := span(first.cells, isFiller)
	n, _ := number(first.cells[max(0, to-1)])
	mayBeSize := n == t.width() && from == 0 && slices.Contains(first.cells, "")
	hasSquareBelow := rest.isSquare() || len(rest) > t.width() && rest[0].kind == blankRow
	mayBeNumber := to-from == 1 && t.width() > 1 && hasSquareBelow && (mayBeSize || n == 2048) // the game's name
	if !t.framed && t.named == 0 && !t.isSquare() && (mayBeNumber || slices.ContainsFunc(first.cells, isUnlikeRest)) {
		return first.refuse("may be a size, a title or a row: in a row, " + writeZeros + "; start a title with //")
	}
	return nil
}

// doubtEdges refuses "2,4,⏎8,2,", "- 2 4⏎- 8 2" and ",,⏎,2,2⏎,8,4".
func (t *table) doubtEdges() error {
	first, last := t.rows[0], t.rows[len(t.rows)-1]
	left, right := t.columns(isBlank)
	if t.separator == spaces {
		left, _ = t.columns(isFiller) // Dashes may start the items of a list.
	}
	hasLooseColumns := !t.framed && t.named == 0
	switch {
	case hasLooseColumns && left > 0 && (first.kind == blankRow || t.hasCell(isZero)):
		return first.refuse(mayBePadding)
	case t.isSquare():
	case hasLooseColumns && (left > 0 || right < t.width()), t.named == 0 && t.mayBePadding(first):
		return first.refuse(mayBePadding)
	case t.mayBePadding(last):
		return last.refuse(mayBePadding)
	}
	return nil
}

// mayBePadding is true of a row of dashes, and of a blank row that has no frame and had no label.
func (t *table) mayBePadding(l line) bool {
	return all(l.cells, isFiller) && !t.labelled && (!t.framed || l.kind != blankRow)
}

// doubtInnerPadding refuses a rectangle that may have rules or double separators: "2,2⏎,⏎8,4" and "0,,2⏎8,,4".
func (t *table) doubtInnerPadding() error {
	isPartlyEmpty := func(l line) bool { return slices.ContainsFunc(l.cells, isEmpty) && !t.mayBePadding(l) }
	hasRules := t.width() > 1 && t.has(t.mayBePadding) && !t.has(isPartlyEmpty)
	hasSecondCell := func(l line) bool { return len(l.cells) < 3 || !isBlank(l.cells[1]) }
	isSquareWithout := !t.framed && t.width() == 2*len(t.rows)-1
	isDoubled := t.named == 0 && !t.has(hasSecondCell) && (t.hasCell(isZero) || isSquareWithout)
	if !t.isSquare() && (hasRules || isDoubled) {
		return t.rows[0].refuse("starts a board that " + mayBePadding)
	}
	return nil
}

// doubtTitles refuses words next to the board that could be one of its rows.
func (t *table) doubtTitles() error {
	const mayBeRow = "may be a title or a row: if it is a row, take its words out; if not, start it with //"
	first, last, step := t.rows[0], t.rows[len(t.rows)-1], int32(2) // A row would be no further away than a step.
	if len(t.rows) > 1 {
		step = 1 + t.gap(len(t.rows)-1)
	}
	if first.number-t.above.number <= step && t.couldBeRow(t.above.text) {
		return t.above.refuse(mayBeRow)
	}
	if t.below.number-last.number <= step && t.couldBeRow(t.below.text) {
		return t.below.refuse(mayBeRow)
	}
	return nil
}

func (t *table) couldBeRow(text string) bool {
	cells := t.cellsOf(text)
	if t.labelled && len(cells) > 1 {
		cells = cells[1:]
	}
	others := slices.DeleteFunc(slices.Clone(cells), isTile)
	switch {
	case text == "", strings.HasPrefix(strings.TrimSpace(text), "//"):
		return false
	case !t.framed && mostTilesTogether(text) >= t.width(): // "got 2 2"
		return true
	case len(cells) < t.width(), slices.ContainsFunc(others, isNumber), // "Level 3"
		t.separator == spaces && (len(cells) > t.width() || strings.Contains(text, ":")): // "Score: 4"
		return false
	case len(others) > 1 && others[0] == others[1]: // "empty empty"
		return true
	case slices.Contains(cells, "") && !t.hasCell(isZero): // "got 2,," and "got ,,", but not "Monday,," above a square
		return mostTilesTogether(text) > 0 || strings.Contains(text, " "+string(t.separator)) || !t.isSquare()
	case t.isSquare():
		return count(cells, isNumber) > len(others) // "2 4 eight"
	}
	return count(cells, isNumber) > 0 // "2 two four"
}

// mostTilesTogether returns the most tiles that follow each other in text.
func mostTilesTogether(text string) (most int) {
	const inTiles = digits + ".·-_"
	isPunctuation := func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(inTiles, r) }
	together := 0
	for field := range strings.FieldsFuncSeq(text, isPunctuation) {
		start := strings.TrimSuffix(field, strings.TrimLeft(field, inTiles)) // the "4" of "4me@box", a shell's prompt
		together++
		if !isTile(field) && (start == "" || !isTile(start)) {
			together = 0
		}
		most = max(most, together)
	}
	return most
}

// doubtSpaces refuses "2   4⏎  8 2", where spaces may stand for empty cells.
func (t *table) doubtSpaces() error {
	first := t.rows[0]
	if isSpaced := t.separator == spaces || t.walled || t.width() == 1; !isSpaced || t.hasCell(isMark) {
		return nil
	}
	// A program that draws walls or rules may leave a whole column blank.
	isDrawn := t.walled || t.separator == spaces && first.underRule && strings.Contains(first.text, "  ")
	isOneWideCell := t.framed && t.width() == 1 && strings.Contains(first.text, "      ") && !t.isAsStringPrints()
	if t.linesUp() && (!isDrawn || t.isSquare()) && !isOneWideCell {
		return nil
	}
	return first.refuse("starts rows whose spaces may stand for empty cells: " + writeZeros + ", and single spaces")
}

// linesUp reports whether the cells of each column overlap, or no gap has room for a cell that the others lack.
func (t *table) linesUp() bool {
	firstEnd := slices.Repeat([]int{math.MaxInt}, t.width()+1) // One more for labels.
	lastStart, overlap := make([]int, len(firstEnd)), true
	least, most := [2]int{math.MaxInt, math.MaxInt}, [2]int{} // the gap before the first cell, and before the others
	for _, l := range t.rows {
		c, end := 0, 0
		for cell := range strings.FieldsFuncSeq(l.text, isBetweenCells) {
			start := end + strings.Index(l.text[end:], cell)
			g := min(c, 1)
			least[g], most[g] = min(least[g], start-end), max(most[g], start-end)
			end = start + len(cell)
			lastStart[c], firstEnd[c] = max(lastStart[c], start), min(firstEnd[c], end)
			overlap = overlap && lastStart[c] < firstEnd[c]
			c = min(c+1, len(firstEnd)-1)
		}
	}
	return overlap || max(most[0]-least[0], most[1]-least[1]) < len("2 ")
}

// doubtOuterBars refuses "  | 2 |  ⏎  | 4 |  ", whose bars may be inner bars beside blank columns.
func (t *table) doubtOuterBars() error {
	isLoose := !t.hasRule() && !t.isAsStringPrints()
	hasNoRoom := func(text string) bool {
		before, after := len(text)-len(strings.TrimLeft(text, " ")), len(text)-len(strings.TrimRight(text, " "))
		cellWidth := (len(text)-before-after-1)/len(t.rows[0].cells) - 1
		isOneCell := isLoose && cellWidth > 0 && max(before, after) == cellWidth
		return min(before, after) == 0 && !isOneCell
	}
	lacksTwoColumns := isLoose && len(t.rows) == t.width()+2 && !strings.HasPrefix(t.rows[0].text, "| ")
	if !t.framed || t.named > 0 || t.hasCell(isMark) || t.hasText(hasNoRoom) && !lacksTwoColumns {
		return nil
	}
	return t.rows[0].refuse("may have blank cells outside its outer bars: " + writeZeros)
}

// doubtLongLine refuses one line of 9, 16, 25… cells.
func (t *table) doubtLongLine() error {
	side := int(math.Sqrt(float64(t.width())))
	if len(t.rows) > 1 || t.framed || side < 3 || side*side != t.width() {
		return nil
	}
	return t.rows[0].refuse("may be one row or a whole square: write one row a line, or an array of rows")
}

// doubtGaps refuses a rectangle that has a gap between only some of its rows.
func (t *table) doubtGaps() error {
	if t.joined || t.isSquare() {
		return nil
	}
	rs := t.rows
	if len(rs) > 1 && rs.gap(1) == 1 && rs[1].underRule && t.separator == bars {
		rs = rs[1:] // the rule under a heading
	}
	least := int32(math.MaxInt32)
	for r := 1; r < len(rs); r++ {
		least = min(least, rs.gap(r))
	}
	for r := 1; r < len(rs); r++ {
		if rs.gap(r) > least || rs[r].underRule != rs[1].underRule || rs[r-1].wordsAfter {
			return rs[r].refuse(secondBoard)
		}
	}
	return nil
}
