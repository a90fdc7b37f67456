package read

import (
	"fmt"
	"iter"
	"strings"

	"github.com/game2048/game2048/internal/grid"
)

// A rectangle is a table in which every row has columnCount cells, at least one, and every cell
// is a tile. Only asRectangle makes one, and nothing changes its cells, so its methods may index any of them.
type rectangle struct {
	*table
	columnCount int
}

// asRectangle takes the rows as they stand, or says why they are no rectangle of tiles.
func (t *table) asRectangle() (rectangle, error) {
	if err := t.checkRows(); err != nil {
		return rectangle{}, err
	}
	r := rectangle{t, t.width()}
	if t.size > 0 && !t.fitsSizeLine() {
		return rectangle{}, t.sizeLine.refuse("is not the size of the %s board below it: correct the size; "+
			"if it is a title, start it with //; if it is a row, "+writeZeros, r.shape())
	}
	return r, nil
}

// checkRows wants rows that are equally long, and have only tiles.
func (t *table) checkRows() error {
	if t.mayStartWithACount() {
		return t.sizeLine.refuse("may be a count of boards, since one more number follows it: " +
			"give one board, and delete the count; if it is the size, " + writeZeros)
	}
	if t.size > 0 && len(t.rows) > t.size && t.rows[:t.size].isSquare() {
		return t.rows[t.size].refuse(secondBoard)
	}
	odd, usual, found := t.oddRow()
	if !found {
		return t.checkTiles()
	}
	const differs = "has %s, but the row in line %d has %d: "
	l, other := t.rows[odd], t.rows[usual]
	cells, otherCells := grid.CellCount(len(l.cells)), len(other.cells)
	if odd == 0 || odd == len(t.rows)-1 { // "4 4" above the rows, or a move below them
		return l.refuse(differs+"delete it if it is no row; in a row, "+writeZeros+", and one kind of separator",
			cells, other.number, otherCells)
	}
	if err := t.checkTiles(); err != nil { // A wrong separator makes a row short too.
		return err
	}
	return l.refuse(differs+"make the rows equally long, and "+writeZeros, cells, other.number, otherCells)
}

// oddRow returns the first row whose length is not the usual one, and a row that has the usual length.
func (t *table) oddRow() (odd, usual int, found bool) {
	length := func(r int) int { return len(t.rows[r].cells) }
	if len(t.rows) > 2 && length(1) == length(2) {
		usual = 1
	}
	for r := range t.rows {
		if length(r) != length(usual) {
			return r, usual, true
		}
	}
	return 0, 0, false
}

func (t *table) checkTiles() error {
	sum := 0
	for r, l := range t.rows {
		for c, cell := range l.cells {
			n, ok := number(cell)
			switch {
			case !ok && len(t.rows) == 1 && mayBeSeveralRows(l):
				return l.refuse("may be several rows on one line: " +
					"write one row a line, with only spaces between its cells")
			case !ok: // It may also stand between two boards: "2 0 -> 0 0".
				return l.cell(cell).refuse("is not a tile: write a power of two that fits an int, " +
					"or 0 for an empty cell, with one kind of separator between the cells, and give one board only")
			case !grid.Fits(n, 0) && t.isPlaceOfLabel(r, c): // "4 3 2 1" does not count as labels do.
				return fmt.Errorf("line %d: %w: if it is a label, delete all the labels",
					l.cell(cell).number, grid.Misfit(n))
			case !grid.Fits(n, sum):
				return fmt.Errorf("line %d: %w", l.cell(cell).number, grid.Misfit(n))
			}
			sum += n
		}
	}
	return nil
}

// isPlaceOfLabel is true in the first of several rows, and in the first of several columns.
func (rs rows) isPlaceOfLabel(r, c int) bool {
	isHeading := r == 0 && len(rs) > 1
	startsRow := c == 0 && len(rs[r].cells) > 1
	return isHeading || startsRow
}

// mayBeSeveralRows is true if the cells of l hold only tiles and separators: "2 0 / 4 4" or "2 0; 4 4".
func mayBeSeveralRows(l line) bool {
	isBetweenTiles := func(r rune) bool { return isBetweenCells(r) || r == '/' }
	return all(l.cells, func(cell string) bool {
		for part := range strings.FieldsFuncSeq(strings.ReplaceAll(cell, `\n`, "/"), isBetweenTiles) {
			if !isTile(part) {
				return false
			}
		}
		return true
	})
}

// cell returns a cell of l with the first line that has it, since a row in brackets may have several lines.
func (l line) cell(cell string) line {
	isAround := func(r rune) bool { return isBetweenCells(r) || strings.ContainsRune(openers+closers, r) }
	number := l.number
	for text := range strings.Lines(l.text) {
		for field := range strings.FieldsFuncSeq(text, isAround) {
			if field == cell {
				return line{text: cell, number: number}
			}
		}
		number++
	}
	return line{text: cell, number: l.number} // It has spaces or escapes.
}

func (r rectangle) tiles() [][]int {
	board := grid.New(len(r.rows), r.columnCount)
	for i, l := range r.rows {
		for c, cell := range l.cells {
			board[i][c], _ = number(cell)
		}
	}
	return board
}

func (r rectangle) column(c int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, l := range r.rows {
			if !yield(l.cells[c]) {
				return
			}
		}
	}
}

// shape is "2x3" for two rows of three cells.
func (r rectangle) shape() string { return fmt.Sprintf("%dx%d", len(r.rows), r.columnCount) }

// check applies ideas 4 and 5 to a board that is not in brackets.
func (r rectangle) check() error {
	if err := firstError(r.doubtLabels, r.doubtTitles); err != nil {
		return err
	}
	if r.isLargeSquare() {
		return firstError(r.doubtSheet, r.doubtSpaces)
	}
	return r.proveShape()
}

// firstError runs the checks in their order, until one fails.
func firstError(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}
