package read

import "strings"

// proveShape is the list of idea 4: what must hold for a board that is no square.
func (r rectangle) proveShape() error {
	if err := firstError(r.wantNoGap, r.wantNoWords); err != nil {
		return err
	}
	if r.isAsStringPrints() {
		return r.wantNoRoomForASquare()
	}
	return firstError(
		r.wantNoHiddenColumn,
		r.wantNoBlankRow,
		r.wantNoBlankColumn,
		r.wantFullEdgeRows,
		r.wantNoPaddedSquare,
		r.wantNoFlatSquare,
		r.wantNoDroppedRow,
		r.wantNoDroppedBoard,
	)
}

// wantNoGap refuses "2⏎⏎4". The rows follow each other, or have one rule between each two.
func (r rectangle) wantNoGap() error {
	for i := 1; i < len(r.rows); i++ {
		follows := r.step(i) == 1
		if r.isUnderOneRule(1) {
			follows = r.isUnderOneRule(i)
		}
		if !follows {
			return r.rows[i].refuse("may start a second board, or the %s board has lost rows: "+
				"give one board, with one row a line and no gap", r.shape())
		}
	}
	return nil
}

// wantNoWords refuses "got | 0 | 2 |".
func (r rectangle) wantNoWords() error {
	for _, l := range r.rows {
		if l.hadMargin {
			return lineNumbered(r.source, l.number).refuse("has other text beside the cells, "+
				"so the %s board may be no board: delete that text, or write an array of rows", r.shape())
		}
	}
	return nil
}

// wantNoRoomForASquare refuses "  | 2 |⏎  | 4 |", which may be bars between cells. No stored table is indented.
func (r rectangle) wantNoRoomForASquare() error {
	missing := len(r.rows) - r.columnCount
	isIndented := r.hasText(func(text string) bool { return strings.HasPrefix(text, " ") })
	if isIndented && (missing == 1 || missing == 2) {
		return r.refuseHiddenColumns(r.rows[0], "an indent before its outer bars")
	}
	return nil
}

const noPadding = writeZeros + ", and delete padding"

// wantNoBlankRow refuses "2,2⏎,⏎8,4".
func (r rectangle) wantNoBlankRow() error {
	for _, l := range r.rows {
		if all(l.cells, isFiller) {
			return l.refuse("has only blanks or dashes, so it may be padding or a row of the %s board: "+
				noPadding, r.shape())
		}
	}
	return nil
}

// wantNoBlankColumn refuses "2,4,⏎8,2,".
func (r rectangle) wantNoBlankColumn() error {
	first := r.rows[0]
	for c := range r.columnCount {
		if !r.columnHasOnly(c, isFiller) {
			continue
		}
		if _, right := r.columns(isBlank); c == right && !r.framed {
			return first.refuse("has a separator after every cell, or the %s board ends with a blank column: "+
				"delete the last separator of each row, or "+writeZeros, r.shape())
		}
		return first.refuse("starts a column of only blanks or dashes, which may be padding or cells of the %s board: "+
			noPadding, r.shape())
	}
	return nil
}

func (r rectangle) columnHasOnly(c int, is func(cell string) bool) bool {
	for cell := range r.column(c) {
		if !is(cell) {
			return false
		}
	}
	return true
}

// wantFullEdgeRows refuses "2,⏎2,2⏎8,4", and the two sizes of "2,2,⏎0,2,4⏎…".
func (r rectangle) wantFullEdgeRows() error {
	for _, l := range []line{r.rows[0], r.last()} {
		written := r.columnCount - count(l.cells, isFiller)
		hasOneNumber := written == 1 && r.columnCount > 1
		endsEarly := isBlank(l.cells[r.columnCount-1]) && r.hasCell(isZero)
		if hasOneNumber || endsEarly {
			return l.refuse("may be a size, a title or a row of the %s board: "+
				"delete it if it is no row; in a row, "+writeZeros, r.shape())
		}
	}
	return nil
}

// wantNoPaddedSquare refuses "0,2,⏎4,4,⏎8,8,".
func (r rectangle) wantNoPaddedSquare() error {
	if r.wasSquare {
		return r.rows[0].refuse("starts a square if its blanks or dashes are cells, and else a %s board: "+
			noPadding, r.shape())
	}
	return nil
}

// wantNoHiddenColumn refuses "|2|4|" and "2   4", where no empty cell is written.
func (r rectangle) wantNoHiddenColumn() error {
	if r.hasCell(isMark) {
		return nil
	}
	if r.framed {
		return r.refuseHiddenColumns(r.rows[0], "outer bars")
	}
	if r.separator != spaces { // Other separators show each blank cell.
		return nil
	}
	for _, l := range r.rows {
		text := strings.TrimLeft(l.text, "\t")
		if strings.HasPrefix(text, " ") {
			return r.refuseHiddenColumns(l, "an indent of spaces")
		}
		if wideGap.get().MatchString(text) {
			return r.refuseHiddenColumns(l, "a wide gap of spaces")
		}
	}
	return nil
}

var wideGap = pattern{expression: `\s\s`}

func (r rectangle) refuseHiddenColumns(l line, what string) error {
	return l.refuse("has %s, so the %s board may have lost blank columns: "+
		"write plain rows with single spaces and 0 for empty cells, or an array of rows", what, r.shape())
}

// wantNoDroppedRow refuses "two four eight⏎2 4 8⏎2 2 2", and the same with "---- ---- ----".
func (r rectangle) wantNoDroppedRow() error {
	if r.columnCount <= len(r.rows) {
		return nil
	}
	above, below := r.wordsNextTo()
	dropped := []line{below, r.droppedLine(r.last().number + 1)}
	if r.heading == nil {
		dropped = append(dropped, above, r.droppedLine(r.rows[0].number-1))
	}
	for _, l := range dropped {
		if len(r.withoutLabel(l.cells)) == r.columnCount && !isCommentInWords(l.text) {
			return l.refuse("has a cell for each column, so the %s board may have lost it as a row: "+
				"if it is a row, write it in tiles; if not, start it with //", r.shape())
		}
	}
	return nil
}

// droppedLine returns a line that is no row, such as a rule, with the cells that it would have as a row.
func (r rectangle) droppedLine(number int32) line {
	l := lineNumbered(r.source, number)
	l.cells = r.cellsOf(l.text)
	return l
}

// isCommentInWords is false of "# 4", whose "#" may be an empty cell.
func isCommentInWords(text string) bool {
	if hasSlashes(text) {
		return true
	}
	return isComment(text) && hasLetter(text)
}

// wantNoDroppedBoard refuses "(4, 4)⏎Row 1: 2 0 0 2⏎…", whose words hold more tiles than the board has cells.
func (r rectangle) wantNoDroppedBoard() error {
	room := r.cellCount()
	for l := range r.linesAround {
		together := mostTilesTogether(l.text)
		if together < 2 { // "Score: 4"
			continue
		}
		if kindOf(l.text) != words || hasSlashes(l.text) { // "+-+-+" and "// 2 2"
			continue
		}
		room -= together
		if room < 0 {
			return l.refuse("has tiles among its words, so the %s board may be only a note: "+
				"if this is a row, delete the text before the rows, and the note; if not, start it with //", r.shape())
		}
	}
	return nil
}

// linesAround yields the lines of the text that are above the first row or below the last.
func (r rectangle) linesAround(yield func(line) bool) {
	first := r.rows[0].number
	last := r.last().number + lineEnds(r.last().text) // A row in brackets may have several lines.
	var l line
	for l.text = range strings.SplitSeq(r.source, "\n") {
		l.number++
		isAround := l.number < first || l.number > last
		if isAround && !yield(l) {
			return
		}
	}
}
