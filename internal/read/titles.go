package read

import "slices"

// title is what is known of a line of words above or below the block.
type title struct {
	height, width  int // of the block
	separator      separator
	isBelow        bool
	hasGap         bool
	numbers        int  // among its tokens
	differentWords int  // among its other tokens
	tokenPerCell   bool // It has as many tokens as a row has cells.
	isAsWide       bool // Split as the rows are, it has as many cells.
	startsNumber   bool
	startsWithRow  bool // It touches the block, and is a whole row and then words.
	endsWithRow    bool // It touches the block, and is words and then a whole row.
}

func (t title) verdict() verdict {
	switch {
	case t.startsWithRow:
		return doubt // "0,2⏎8,4⏎,2 <nil>"
	case t.height == t.width && t.width > 1:
		return t.verdictBesideSquare()
	case t.endsWithRow:
		return doubt // "got ,,⏎2,,4⏎8,4,"
	case t.numbers >= t.width:
		return doubt // "My board: 2 2⏎4 4"
	case t.tokenPerCell && 2*t.differentWords <= t.width:
		return doubt // "nil nil 2 2⏎4 4 4 4"
	case t.isBelow && t.isAsWide:
		return doubt // "2 2 2⏎two four eight"
	case t.isBelow && t.height*t.width == 1 && !t.hasGap:
		return doubt // "2⏎two four⏎four two"
	case t.isBelow, !t.isAsWide, t.numbers == 0:
		return drop // "Level 2⏎0 2 4⏎8 4 2"
	case t.height+1 == t.width:
		return doubt // "2 two four⏎0 2 4⏎8 4 2"
	case t.separator != bySpaces:
		return doubt // ",two,four,2⏎4,4,4,4"
	}
	return drop // "Sample input 1⏎0 2 4"
}

// verdictBesideSquare doubts less, since a square is most likely whole.
func (t title) verdictBesideSquare() verdict {
	switch {
	case t.numbers >= t.width && t.startsNumber:
		return doubt // "2 2 left⏎0 2⏎8 4"
	case t.numbers == 1:
		return drop // "Level 2⏎0 2⏎8 4"
	case t.tokenPerCell && t.differentWords == 1:
		return doubt // "nil nil⏎0 2⏎8 4"
	}
	return drop // "Score: 4 Best: 8⏎0 2⏎8 4"
}

// checkTitles refuses a remark around the block that could be one of its rows.
func (b *block) checkTitles() error {
	if b.size != nil || b.enclosed {
		return nil // These vouch that no row is missing.
	}
	for _, lines := range [][]line{b.above, b.below} {
		for _, l := range lines {
			if l.kind == tabs {
				continue
			}
			l.cells = splitCells(l.text, b.separator)
			if b.judgeRemark(l) == doubt {
				return l.refuse(firstOddCell(l), `is not a tile (if this line is not a row, start it with "// ")`)
			}
		}
	}
	return nil
}

func (b *block) judgeRemark(l line) verdict {
	switch {
	case counts(l.cells):
		return drop // "Column 1,Column 2"
	case l.kind == drawing:
		return b.frameOf(l).verdict()
	case l.kind == comment:
		return b.judgeComment(l)
	}
	return b.titleOf(l).verdict()
}

// judgeComment doubts a comment whose "#" may stand for an empty cell.
func (b *block) judgeComment(l line) verdict {
	parts := tokens(l.text)
	switch {
	case b.height() == b.width():
		return drop // "# 2⏎0 2⏎8 4"
	case len(parts) != b.width(), parts[0] != "#":
		return drop // "# 2⏎0 2 4" or "// 2 2⏎0 2 4"
	case slices.ContainsFunc(parts, isWord):
		return drop // "# my board⏎0 2 4"
	}
	return doubt // "# 2 2⏎0 2 4"
}

func (b *block) titleOf(l line) title {
	parts := tokens(l.text)
	t := title{
		height:       b.height(),
		width:        b.width(),
		separator:    b.separator,
		isBelow:      l.number > b.rows[0].number,
		hasGap:       l.hasGap(),
		numbers:      count(parts, isNumber),
		tokenPerCell: len(parts) == b.width(),
		isAsWide:     len(l.cells) == b.width(),
		startsNumber: isNumber(l.cells[0]),
	}
	if b.touches(l) {
		t.startsWithRow, t.endsWithRow = b.startsWithRow(l), b.endsWithRow(l)
	}
	others := slices.DeleteFunc(parts, isNumber)
	slices.Sort(others)
	t.differentWords = len(slices.Compact(others))
	return t
}

// touches reports whether l is the line next to the rows, with no blank line between.
func (b *block) touches(l line) bool {
	isLastAbove := len(b.above) > 0 && l.number == b.above[len(b.above)-1].number
	isFirstBelow := len(b.below) > 0 && l.number == b.below[0].number
	return isLastAbove && b.rows[0].touchesAbove() || isFirstBelow && l.touchesAbove()
}

// firstOddCell returns the first cell of l that no row could have, or else its first.
func firstOddCell(l line) string {
	isOdd := func(cell string) bool { return isWritten(cell) && !isNumber(cell) }
	return l.cells[max(0, slices.IndexFunc(l.cells, isOdd))]
}
