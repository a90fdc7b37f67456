package read

import (
	"strings"
	"unicode/utf8"
)

// This file is the part of idea 4 that asks whether a dropped line was cells.

// wantNoLostEmptyCell refuses "vide⏎2⏎2" and "2⏎~⏎2". A column that writes
// no empty cell does not show how it would, so any one word or sign may be one.
func (r rectangle) wantNoLostEmptyCell() error {
	if r.columnCount > 1 || r.hasCell(isMark) {
		return nil
	}
	const doubt = "may be an empty cell of the %s board: if it is, write 0; if not, delete it"
	above, below := r.wordsNextTo()
	if !r.labelled && r.couldBeOneCell(above) { // No row is above the first label.
		return above.refuse(doubt, r.shape())
	}
	for l := range numberedLines(r.source) {
		sign := strings.TrimFunc(l.text, isBetweenCells)
		if utf8.RuneCountInString(sign) == 1 && isRule(sign) {
			return l.refuse(doubt, r.shape())
		}
	}
	if r.couldBeOneCell(below) {
		return below.refuse(doubt, r.shape())
	}
	return nil
}

// couldBeOneCell is true of one word, and of signs such as "( )". It is false of "Board:" and of the heading "A".
func (r rectangle) couldBeOneCell(l line) bool {
	text := strings.Join(r.withoutLabel(l.cells), " ")
	switch {
	case text == "", r.isSurelyNoRow(l):
		return false
	case strings.HasSuffix(text, ":"), isFirstLabel(text):
		return false
	}
	hasOnlySigns := !hasLetter(text) && !hasDigit(text)
	return hasOnlySigns || !spaces.isIn(text)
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

// wantNoDroppedTiles refuses "(4, 4)⏎Row 1: 2 0 0 2⏎…" and ",0,1⏎top,,8⏎…", where the true board may be the words.
func (r rectangle) wantNoDroppedTiles() error {
	for l := range numberedLines(r.source) {
		isInBoard := r.rows[0].number <= l.number && l.number <= r.last().number
		isHeading := r.heading != nil && l.number == r.above.number
		if isInBoard || isHeading {
			continue
		}
		if hasSlashes(l.text) || kindOf(l.text) != words { // "// 2 2" and "+-+-+"
			continue
		}
		if mostTilesTogether(l.text) > 1 || hasTileAsCell(l.text) {
			return l.refuse("has tiles among its words, so the %s board may be only a note or a heading: "+
				"if this is a row, give one board, and delete the text before the rows and all else that is no cell; "+
				"if not, start it with //", r.shape())
		}
	}
	return nil
}

// hasTileAsCell is true of "top,,8", but not of "Score: 8".
func hasTileAsCell(text string) bool {
	for cell := range strings.FieldsFuncSeq(text, (bars + semicolons + commas + tabs).has) {
		cell = unquote(cell)
		if isTile(cell) && !isBlank(cell) {
			return true
		}
	}
	return false
}
