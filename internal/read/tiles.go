package read

import (
	"fmt"
	"strings"

	"github.com/game2048/game2048/internal/grid"
)

// tiles turns the cells into numbers, and wants a rectangle or the square that the size line gives.
func (b *block) tiles() ([][]int, error) {
	board := make([][]int, b.height())
	sum := 0
	for r, l := range b.rows {
		board[r] = make([]int, len(l.cells))
		for c, cell := range l.cells {
			n, ok := number(cell)
			if !ok {
				return nil, l.fromCell(c).refuse(cell, whyNotATile(cell))
			}
			if !grid.Fits(n, sum) {
				return nil, fmt.Errorf("line %d: %w", l.fromCell(c).number, grid.Misfit(n))
			}
			board[r][c] = n
			sum += n
		}
		if err := b.checkShape(r); err != nil {
			return nil, err
		}
	}
	if b.size != nil && b.height() != b.size.side {
		const tooFew = "line %d: the size line says %d rows, but the board has %d"
		return nil, fmt.Errorf(tooFew, b.size.number, b.size.side, b.height())
	}
	return board, nil
}

func whyNotATile(cell string) string {
	if strings.ContainsAny(cell, separators) { // the "2 0" of "2 0|4 4"
		return "is not a tile: it has a space or a separator inside it, and a cell holds one number and nothing else"
	}
	return "is not a tile: a cell holds one whole number that fits an int, and nothing else"
}

// checkShape refuses row r if it does not fit the first row or the size line.
func (b *block) checkShape(r int) error {
	top, l := b.rows[0], b.rows[r]
	has := func() string { return "has " + grid.CellCount(len(l.cells)) }
	switch {
	case len(l.cells) != len(top.cells): // "2 4⏎8"
		return l.refuse(l.text, has()+fmt.Sprintf(", but the first row (line %d) has %d", top.number, len(top.cells)))
	case b.size == nil:
		return nil
	case r == b.size.side: // "2⏎2 4⏎4 2⏎8 8"
		return l.refuse(l.text, fmt.Sprintf("is past the %d rows of the size line, and %s", r, secondBoard))
	case len(l.cells) != b.size.side: // "3⏎2 4"
		return l.refuse(l.text, fmt.Sprintf("%s, but the size line says %d", has(), b.size.side))
	}
	return nil
}

// fromCell returns l from its cell c on, which in brackets may be on a later line.
func (l line) fromCell(c int) line {
	parts := strings.SplitN(l.text, ",", c+1)
	rest := parts[len(parts)-1]
	return l.from(strings.TrimLeft(rest, openers+" \t\n"))
}
