package read

import (
	"errors"
	"slices"
	"strings"
)

// A block is the lines that hold the board, and the remarks around them.
type block struct {
	above, rows, below []line

	heading    string    // the last remark above the rows
	separator  separator // between the cells of the last row
	enclosed   bool      // a pair of brackets stands around the rows
	hasBoxBars bool      // The text had "│" or the like, which the lines now have as "|".
	size       *sizeLine // or nil
	endIsNamed bool      // A heading or a label names the last column, so no stray separator made it.
}

// findBlock parts the rows from the remarks above the first and below the last.
func findBlock(lines []line) (*block, error) {
	if len(lines) == 1 && strings.TrimSpace(lines[0].text) == "null" { // a nil board in JSON
		return nil, errors.New("the text has no board, only null")
	}
	b := &block{}
	start := startOfRows(lines)
	if start > 0 {
		b.heading = lines[start-1].text
	}
	end := endOfRows(lines)
	hasRows := slices.ContainsFunc(lines[start:], line.holdsCells)
	firstWords := slices.IndexFunc(lines, func(l line) bool { return l.kind == words || l.kind == drawing })
	switch {
	case hasRows: // "Score: 4⏎0 2⏎8 4"
	case firstWords >= 0: // "x = [2, 4]" is a row, and of "hello" the error will name a cell.
		start, end = firstWords, firstWords+1
	case len(lines) > 0 && lines[0].kind == comment: // "# 0 2⏎# 8 4"
		return nil, lines[0].refuse(lines[0].text, "is a comment, and no board follows")
	default:
		return nil, errors.New("the text has no board: it is empty, or has no cells")
	}
	b.above, b.rows, b.below = lines[:start], lines[start:end], lines[end:]
	b.dropRuleOfTitle()
	return b, nil
}

// dropRuleOfTitle takes away a ruled line that a blank line parts from the rows, unless blank
// lines part the rows as well. It would make them look like a ruled grid: "Board⏎=====⏎⏎| | |".
func (b *block) dropRuleOfTitle() {
	if b.last().standsApart() {
		return
	}
	isShortRule := b.heading != "" && strings.TrimSpace(b.rows[0].text) == "--" // which looked like an empty cell
	if isShortRule && b.height() > 1 && b.rows[1].standsApart() {
		b.rows = b.rows[1:]
	}
	if b.rows[0].underSpace {
		b.rows[0].gap.rules = 0
	}
}

// startOfRows returns the index after the last remark above the board.
// A blank row does not start the board, since it may part a title from a heading: "Monday,⏎,⏎A,B⏎0,2".
func startOfRows(lines []line) int {
	firstFilled := slices.IndexFunc(lines, func(l line) bool { return l.holdsCells() && !consistsOf(l.text, ",; ") })
	if firstFilled >= 0 {
		lines = lines[:firstFilled]
	}
	return lastIndex(lines, line.isRemark) + 1
}

// endOfRows returns the index of the first remark below the last row, or len(lines).
func endOfRows(lines []line) int {
	end := lastIndex(lines, line.holdsCells) + 1
	for end < len(lines) && !lines[end].isRemark() {
		end++
	}
	return end
}

func (b *block) has(match func(line) bool) bool { return slices.ContainsFunc(b.rows, match) }

func (b *block) height() int { return len(b.rows) }

func (b *block) last() line { return b.rows[len(b.rows)-1] }

// width is that of the last row, since the first may be a size line.
func (b *block) width() int { return len(b.last().cells) }

func (b *block) isRagged() bool { return b.has(func(l line) bool { return len(l.cells) != b.width() }) }

// spellsEmpty reports whether the board writes an empty cell as "0", "." or the like, and not as nothing.
func (b *block) spellsEmpty() bool {
	return b.has(func(l line) bool { return slices.ContainsFunc(l.cells, isMark) })
}

// indent returns the column of the first written cell of l. Tabs may indent a row by any amount, and do not count.
func (b *block) indent(l line) int {
	if b.separator == byTabs {
		return 0
	}
	return slices.IndexFunc(l.cells, isWritten)
}

// drop takes out the rows that match. Each leaves a gap, as a rule does.
func (b *block) drop(match func(line) bool) {
	for i := 1; i < len(b.rows); i++ {
		above, l := b.rows[i-1], &b.rows[i]
		if match(above) {
			l.gap = l.gap.plus(above.gap).plus(gap{rules: 1})
		}
	}
	b.rows = slices.DeleteFunc(b.rows, match)
}
