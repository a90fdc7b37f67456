package read

import (
	"slices"
	"strings"
)

// title is what is known of a line of words above or below the block.
type title struct {
	height, width int // of the block
	isBelow       bool
	hasGap        bool

	startsWithRow bool // It touches the block, and is a whole row and then words.
	endsWithRow   bool // It touches the block, and is words and then a whole row.

	// Split as the rows are, it has:
	isAsWide      bool // as many cells as they have
	hasNumberCell bool // a number between two separators other than spaces

	// Split into tokens, it has:
	tokenPerCell   bool // as many tokens as a row has cells
	numbers        int
	differentWords int
	isPhrase       bool // a word before each number, and either a full stop or several words that all differ
}

func (t title) verdict() verdict {
	switch {
	case t.startsWithRow:
		return doubt // "2,2⏎8,4⏎,2 <nil>"
	case t.height == t.width && t.width > 1:
		return t.verdictBesideSquare()
	case t.endsWithRow:
		return doubt // "got ,,⏎2,,4⏎8,4,"
	case t.isAsWide && t.hasNumberCell:
		return doubt // ",two,four,2⏎4,4,4,4"
	case t.isPhrase && !t.isBelow:
		return drop // "Score: 4 Best: 8⏎0 2 4 8"
	case t.numbers >= t.width:
		return doubt // "2 2 left⏎⏎4 4"
	case t.tokenPerCell && 2*t.differentWords <= t.width:
		return doubt // "nil nil 2 2⏎4 4 4 4"
	case !t.isBelow:
		return drop // "2048 game board⏎0 2 4"
	case t.isAsWide:
		return doubt // "2 2 2⏎two four eight"
	case t.height*t.width == 1 && !t.hasGap:
		return doubt // "2⏎two four⏎four two"
	}
	return drop // "2 4 8⏎The end"
}

// verdictBesideSquare doubts less, since a square is most likely whole.
func (t title) verdictBesideSquare() verdict {
	switch {
	case t.numbers == 1:
		return drop // "Level 2⏎0 2⏎8 4"
	case t.tokenPerCell && t.differentWords == 1:
		return doubt // "nil nil⏎0 2⏎8 4"
	}
	return drop // "Size: 2 2⏎0 2⏎8 4"
}

const notATile = `is not a tile (if it is a remark, put it on a line of its own after "// ")`

// checkTitles refuses a remark around the block that could be one of its rows.
func (b *block) checkTitles() error {
	if b.size != nil || b.enclosed {
		return nil // These show that no row is missing.
	}
	for _, lines := range [][]line{b.above, b.below} {
		for _, l := range lines {
			if l.kind == tabs {
				continue
			}
			l.cells = splitCells(l.text, b.separator)
			if b.judgeRemark(l) == doubt {
				return l.refuse(firstOddCell(l), notATile)
			}
		}
	}
	return nil
}

func (b *block) judgeRemark(l line) verdict {
	switch {
	case counts(l.cells):
		return drop // "Column 1,Column 2⏎0,2"
	case l.kind == drawing:
		return b.frameOf(l).verdict()
	case l.kind == comment:
		return b.judgeComment(l)
	}
	return b.titleOf(l).verdict()
}

// judgeComment doubts a comment that could be a row, with "#" for an empty cell.
func (b *block) judgeComment(l line) verdict {
	couldBeCell := func(cell string) bool { return cell == "#" || isTile(cell) }
	switch {
	case b.height() == b.width():
		return drop // "# 2⏎0 2⏎8 4"
	case b.separator == inBrackets:
		return drop // "# 2⏎[0 2]"
	case len(l.cells) == b.width() && all(l.cells, couldBeCell):
		return doubt // "# 2 2⏎0 2 4"
	}
	return drop // "# 1 x 3⏎0 2 4 8"
}

func (b *block) titleOf(l line) title {
	parts := tokens(l.text)
	t := title{
		height:        b.height(),
		width:         b.width(),
		isBelow:       b.isBelow(l),
		hasGap:        l.hasGap(),
		startsWithRow: b.touches(l) && b.startsWithRow(l),
		endsWithRow:   b.touches(l) && b.endsWithRow(l),
		isAsWide:      len(l.cells) == b.width(),
		hasNumberCell: b.separator.allowsBlanks() && slices.ContainsFunc(l.cells, isNumber),
		tokenPerCell:  len(parts) == b.width(),
	}
	namesNumbers := hasWordBeforeEachNumber(parts)
	others := slices.DeleteFunc(parts, isNumber)
	t.numbers = len(parts) - len(others)
	slices.Sort(others)
	t.differentWords = len(slices.Compact(others))
	hasTwoWords := t.differentWords >= 2 && t.differentWords == len(others)
	t.isPhrase = namesNumbers && (hasTwoWords || endsWithFullStop(l.text))
	return t
}

// endsWithFullStop is true of "Example 1.", but not of "nil .", whose dot is an empty cell.
func endsWithFullStop(text string) bool {
	before, found := strings.CutSuffix(strings.TrimSpace(text), ".")
	return found && endsWithAny(before, digits)
}

func hasWordBeforeEachNumber(parts []string) bool {
	previous := ""
	for _, part := range parts {
		if isNumber(part) && !isWord(previous) {
			return false
		}
		previous = part
	}
	return true
}

func (b *block) isBelow(l line) bool { return l.number > b.rows[0].number }

// touches reports whether l is the line next to the rows, with no blank line between.
func (b *block) touches(l line) bool {
	isLastAbove := len(b.above) > 0 && l.number == b.above[len(b.above)-1].number
	isFirstBelow := len(b.below) > 0 && l.number == b.below[0].number
	return isLastAbove && !b.rows[0].standsApart() || isFirstBelow && !l.standsApart()
}

// firstOddCell returns the first cell of l that no row could have, or else its first.
func firstOddCell(l line) string {
	isOdd := func(cell string) bool { return isWritten(cell) && !isNumber(cell) }
	return l.cells[max(0, slices.IndexFunc(l.cells, isOdd))]
}
