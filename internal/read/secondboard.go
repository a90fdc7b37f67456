package read

import "slices"

const secondBoard = "seems to start a second board, or other text after the board: give one board alone"

// checkSecondBoard refuses two boards that words or a gap part. It names the first line of the second.
func (b *block) checkSecondBoard() error {
	for _, start := range []int{b.secondAfterGap(), b.secondAfterWords()} {
		if start > 0 {
			return b.rows[start].refuse(b.rows[start].text, secondBoard)
		}
	}
	return nil
}

// secondAfterGap returns the row at which a second square starts, after a gap unlike those between rows, or 0.
func (b *block) secondAfterGap() int {
	height := b.heightOfASquare()
	if height < 2 || b.height() < 2*height {
		return 0
	}
	first, next := b.rows[:height], b.rows[height]
	hasSameGap := func(l line) bool { return l.gap == next.gap }
	switch {
	case next.isRemark(), !next.hasGap():
		return 0 // "0 2⏎8 4⏎2 2⏎4 4"
	case slices.ContainsFunc(first[1:], hasSameGap):
		return 0 // "0 2⏎⏎8 4⏎⏎2 2⏎⏎4 4"
	case b.height()%height != 0:
		return 0 // "0 2⏎8 4⏎⏎2 2⏎4 4⏎8 8"
	}
	return height // "0 2⏎8 4⏎⏎2 2⏎4 4"
}

// interruption is what is known of the first words between rows.
type interruption struct {
	above, below int // the rows on either side
	width        int
	isAsWide     bool // The words have as many cells as a row.
	hasNumber    bool // One of those is a number.
}

// partsBoards is false if the words are more likely a fault in one board. Then the error names them.
func (i interruption) partsBoards() bool {
	switch {
	case i.width < 2:
		return false // "2⏎hello⏎4"
	case i.above == i.width && i.below >= i.width:
		return true // "0 2⏎8 4⏎Turn 2⏎2 2⏎4 4"
	case i.isAsWide && i.hasNumber:
		return false // "0 2⏎8 4⏎2 two⏎4 4"
	case i.above+1+i.below == i.width:
		return false // "2 2 2⏎ab cd ef⏎4 4 4"
	case i.above+i.below == i.width:
		return false // "0 2⏎// note⏎8 4"
	case i.above == i.width:
		return true // "0 2⏎8 4⏎Next:⏎2"
	}
	return i.above == i.below // "0 2 4⏎8 4 2⏎Next:⏎2 2 2⏎4 4 4"
}

// secondAfterWords returns the row at which a second board starts, after words, or 0.
func (b *block) secondAfterWords() int {
	at := slices.IndexFunc(b.rows, line.isRemark)
	if at < 1 {
		return 0
	}
	width := len(b.rows[at-1].cells)
	start := at
	for start < b.height() && b.rows[start].isRemark() && !endsWithNumbers(b.rows[start], width) {
		start++
	}
	i := interruption{
		above:     at,
		below:     b.height() - start,
		width:     width,
		isAsWide:  len(b.rows[at].cells) == width,
		hasNumber: slices.ContainsFunc(b.rows[at].cells, isNumber),
	}
	if i.partsBoards() {
		return start
	}
	return 0
}

// endsWithNumbers finds the first row of a board behind a label, as in "after: 2 2".
func endsWithNumbers(l line, n int) bool {
	parts := tokens(l.text)
	return len(parts) >= n && all(parts[len(parts)-n:], isNumber)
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
