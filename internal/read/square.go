package read

import "strings"

// proveShape is the list of idea 4: what must hold for a board that is no square.
// The checks on boards side by side are in square_beside.go, and those on dropped lines in square_dropped.go.
func (r rectangle) proveShape() error {
	if err := firstError(r.wantNoLostEmptyCell, r.wantNoGap, r.wantNoWords); err != nil {
		return err
	}
	if r.isAsStringPrints() {
		return r.wantNoRoomForASquare()
	}
	return firstError(
		r.wantNoBlankColumnInside,
		r.wantNoGroupsOfColumns,
		r.wantNoHiddenColumn,
		r.wantNoBlankRow,
		r.wantNoBlankColumn,
		r.wantFullEdgeRows,
		r.wantNoPaddedSquare,
		r.wantNoFlatSquare,
		r.wantNoDroppedRow,
		r.wantNoDroppedTiles,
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

// wantNoBlankColumn refuses "2,4,⏎8,2,". Only an outer column can be blank here.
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
