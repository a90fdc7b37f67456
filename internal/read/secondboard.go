package read

import "slices"

const secondBoard = "starts a second board"

// checkSecondBoard refuses squares that are parted by words, or by a gap unlike those between their rows.
func (b *block) checkSecondBoard() error {
	height := b.heightOfASquare()
	if height < 2 || b.height() < 2*height {
		return nil
	}
	first, next := b.rows[:height], b.rows[height]
	hasSameGap := func(l line) bool { return l.gap.size() == next.gap.size() }
	switch {
	case next.isRemark() && b.height() > 2*height: // "0 2⏎8 4⏎Then:⏎2 2⏎4 4"
		return next.refuse(next.text, secondBoard)
	case !next.hasGap(): // "0 2⏎8 4⏎2 2⏎4 4"
		return nil
	case slices.ContainsFunc(first[1:], hasSameGap): // "0 2⏎⏎8 4⏎⏎2 2⏎⏎4 4"
		return nil
	case b.height()%height != 0: // "0 2⏎8 4⏎⏎2 2⏎4 4⏎8 8"
		return nil
	}
	return next.refuse(next.text, secondBoard) // "0 2⏎8 4⏎⏎2 2⏎4 4"
}

// heightOfASquare returns the number of rows that a square board would take, with its heading if it has one.
func (b *block) heightOfASquare() int {
	width := len(b.rows[0].cells)
	fitsTwoWithHeadings := width > 1 && b.height() == 2*(width+1)
	switch {
	case !fitsTwoWithHeadings:
		return width
	case b.rows[1].isRuled() && !b.rows[2].isRuled():
		return width + 1 // "| | |⏎|---|---|⏎| |2|⏎|8|4|", twice
	case counts(b.rows[0].cells):
		return width + 1 // "0,1⏎0,2⏎8,4", twice
	}
	return width
}
