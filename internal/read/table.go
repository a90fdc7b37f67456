package read

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/game2048/game2048/internal/grid"
)

// A table is the lines from the first row to the last, and what is known about them.
type table struct {
	rows
	above, below line // the nearest words, if any
	separator    separator
	framed       bool // The rows start and end with a bar.
	walled       bool // They have no other bars, and spaces separate the cells.
	labelled     bool // They had labels.
	joined       bool // They were several lines tall.
	sizeLine     line
	size         int // the number on the size line, or 0
	named        int // how many columns a heading names
}

// board applies the four ideas in their order.
func (t *table) board() ([][]int, error) {
	t.split()
	t.takeSizeLine()
	if t.fitsSizeLine() {
		return t.tiles()
	}
	t.joinTallRows()
	if err := cmp.Or(t.dropMarkdownRule(), t.dropLabels(), t.dropBlankHeading(), t.dropPadding()); err != nil {
		return nil, err
	}
	t.joinTallRows() // again, since floors of underscores have become rules
	board, err := t.tiles()
	if err != nil {
		return nil, err
	}
	if err := t.doubts(); err != nil {
		return nil, err
	}
	return board, nil
}

// tiles turns the cells into numbers, and wants a rectangle or the square of the size line.
func (t *table) tiles() ([][]int, error) {
	board := make([][]int, len(t.rows))
	first, sum := t.rows[0], 0
	for r, l := range t.rows {
		board[r] = make([]int, len(l.cells))
		for c, cell := range l.cells {
			n, ok := number(cell)
			if !ok {
				return nil, l.cell(c).refuse("is not a tile: write a power of two that fits an int, " +
					"or 0 for an empty cell, with one kind of separator between the cells")
			}
			if !grid.Fits(n, sum) {
				return nil, fmt.Errorf("line %d: %w", l.cell(c).number, grid.Misfit(n))
			}
			board[r][c], sum = n, sum+n
		}
		if r == t.size && r == len(first.cells) { // The square of the size line is whole.
			return nil, l.refuse(secondBoard)
		}
		if len(l.cells) != len(first.cells) {
			return nil, l.refuse(fmt.Sprintf("has %s, but the first row (line %d) has %d: "+
				"make the rows equally long, and %s",
				grid.CellCount(len(l.cells)), first.number, len(first.cells), writeZeros))
		}
	}
	if t.size > 0 && !t.fitsSizeLine() {
		return nil, t.sizeLine.refuse(fmt.Sprintf("is not the size of the %dx%d board below it: correct the size; "+
			"if it is a title, start it with //; if it is a row, %s", len(t.rows), t.width(), writeZeros))
	}
	return board, nil
}

// cell returns cell c of l with its own line number, since a row in brackets may have several lines.
func (l line) cell(c int) line {
	end := 0
	for _, cell := range l.cells[:c+1] {
		if at := strings.Index(l.text[end:], cell); at >= 0 {
			end += at + len(cell)
		}
	}
	return line{text: l.cells[c], number: l.number + lineEnds(l.text[:end]) - lineEnds(l.cells[c])}
}

// dropRules drops the rows that have turned out to be rules or padding.
func (t *table) dropRules(isRule func(line) bool) {
	for r := 1; r < len(t.rows); r++ {
		t.rows[r].underRule = t.rows[r].underRule || isRule(t.rows[r-1])
	}
	t.rows = slices.DeleteFunc(t.rows, isRule)
}

type rows []line

// width is that of the longest row.
func (rs rows) width() (width int) {
	for _, l := range rs {
		width = max(width, len(l.cells))
	}
	return width
}

func (rs rows) has(is func(line) bool) bool { return slices.ContainsFunc(rs, is) }

func (rs rows) isSquare() bool { return !rs.has(func(l line) bool { return len(l.cells) != len(rs) }) }

func (rs rows) hasRule() bool { return rs.has(func(l line) bool { return l.underRule }) }

func (rs rows) hasText(is func(text string) bool) bool {
	return rs.has(func(l line) bool { return is(l.text) })
}

func (rs rows) hasCell(is func(cell string) bool) bool {
	return rs.has(func(l line) bool { return slices.ContainsFunc(l.cells, is) })
}

// columns returns the span of the columns that have a cell for which isSpare does not hold.
func (rs rows) columns(isSpare func(cell string) bool) (left, right int) {
	left = math.MaxInt
	for _, l := range rs {
		if from, to := span(l.cells, isSpare); from < to {
			left, right = min(left, from), max(right, to)
		}
	}
	return min(left, right), right
}

// gap is how many lines were dropped between row r and the one above it.
func (rs rows) gap(r int) int32 { return rs[r].number - rs[r-1].number - lineEnds(rs[r-1].text) - 1 }
