package read

import (
	"math"
	"slices"
)

// rows may differ in length, so their methods index no cell but the first.
type rows []line

// width is that of the longest row.
func (rs rows) width() (width int) {
	for _, l := range rs {
		width = max(width, len(l.cells))
	}
	return width
}

func (rs rows) cellCount() (cells int) {
	for _, l := range rs {
		cells += len(l.cells)
	}
	return cells
}

func (rs rows) last() line { return rs[len(rs)-1] }

func (rs rows) has(is func(line) bool) bool { return slices.ContainsFunc(rs, is) }

func (rs rows) isSquare() bool { return !rs.has(func(l line) bool { return len(l.cells) != len(rs) }) }

// isLargeSquare is true from 2x2 on. One cell is a square too easily to show anything.
func (rs rows) isLargeSquare() bool { return len(rs) > 1 && rs.isSquare() }

// hasInnerRule reports whether a rule stands between two of the rows.
func (rs rows) hasInnerRule() bool { return rs[1:].has(func(l line) bool { return l.underRule }) }

func (rs rows) hasText(is func(text string) bool) bool {
	return rs.has(func(l line) bool { return is(l.text) })
}

func (rs rows) hasCell(is func(cell string) bool) bool {
	return rs.has(func(l line) bool { return slices.ContainsFunc(l.cells, is) })
}

// step is 1 if row r is on the line below the row before it, and 2 if one line is between them.
func (rs rows) step(r int) int32 { return rs[r].number - rs[r-1].number }

// columns is span for all the rows together. If isSpare holds for every cell, it returns 0 and 0.
func (rs rows) columns(isSpare func(cell string) bool) (left, right int) {
	left = math.MaxInt
	for _, l := range rs {
		if from, to := span(l.cells, isSpare); from < to {
			left, right = min(left, from), max(right, to)
		}
	}
	return min(left, right), right
}

// span returns the shortest cells[from:to] that leaves out only cells for which isSpare holds.
// If it holds for all, span returns 0 and 0.
func span(cells []string, isSpare func(cell string) bool) (from, to int) {
	to = len(cells)
	for to > 0 && isSpare(cells[to-1]) {
		to--
	}
	for from < to && isSpare(cells[from]) {
		from++
	}
	return from, to
}

func count(cells []string, is func(cell string) bool) (n int) {
	for _, cell := range cells {
		if is(cell) {
			n++
		}
	}
	return n
}

func all(cells []string, is func(cell string) bool) bool { return count(cells, is) == len(cells) }
