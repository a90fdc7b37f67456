package read

import (
	"slices"
	"strings"
)

// unfoldFlatArray makes rows of the lines inside one pair of brackets, if they make a square.
// The rows of the block from first on are pairs of brackets.
func (b *block) unfoldFlatArray(first int) error {
	pairs := b.rows[first:]
	square := squareInside(pairs[0])
	pairsAreSquare := len(pairs) == len(pairs[0].cells) && strings.Contains(pairs[0].text, ",")
	switch {
	case len(square) < 2: // "[0, 2, 8,⏎4]"
		return nil
	case pairs[0].kind == jsonNest: // "[[0, 2,⏎8, 4]]" is a board of one row, wherever its lines end.
		return nil
	case len(pairs) == 1: // "{0, 2,⏎8, 4}"
		b.rows = slices.Concat(b.rows[:first], square)
		b.enclosed = true
		return nil
	case b.enclosed, pairsAreSquare: // "{{0, 2,⏎8, 4},⏎{2, 2,⏎2, 2}}" has long rows, which were wrapped.
		return nil
	}
	next := pairs[1+slices.IndexFunc(pairs[1:], line.holdsCells)]
	return next.refuse(next.text, secondBoard) // "{0, 2,⏎8, 4}⏎{2, 2,⏎2, 2}"
}

// squareInside returns the lines inside a pair of brackets as rows, or nil if they make no square.
func squareInside(pair line) []line {
	var rows []line
	l := pair
	for text := range strings.Lines(pair.text[1 : len(pair.text)-1]) {
		l.text = strings.TrimSpace(text)
		if l.text != "" {
			l.cells = splitList(l.text)
			rows = append(rows, l)
			side := len(rows[0].cells)
			if len(l.cells) != side || len(rows) > side {
				return nil
			}
		}
		l.number++
	}
	if len(rows) != len(rows[0].cells) {
		return nil
	}
	return rows
}
