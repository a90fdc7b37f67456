package read

import "slices"

// titleRows is what is known of the first or last few rows, where a blank line parts them
// from the rest. They may be a title that looks like cells, such as "-- 2048 --".
type titleRows struct {
	separatorDiffers bool // from that of the rest
	allStandApart    bool // A blank line follows every row, as it does with the line end "\r\r\n".
	hasMark          bool // The first of them has a cell with no digit, such as "--".
	restHasMark      bool // A row with a number has that mark too.
	restIsTall       bool // The rest has as many rows as columns, or more.
	restIsSquare     bool // and no blank line parts its rows
	isMostlyMarks    bool // That first row has one number at most.
}

func (t titleRows) verdict() verdict {
	switch {
	case t.separatorDiffers:
		return doubt // "4 4⏎⏎0,2⏎8,4"
	case t.allStandApart:
		return keep // ". 2⏎⏎2 4⏎⏎4 8"
	case !t.hasMark:
		return keep // "2 2⏎⏎0 2⏎8 4"
	case t.restIsTall && !t.restHasMark:
		return doubt // "-- 2048⏎⏎0 2⏎8 4"
	case t.restIsSquare && t.isMostlyMarks:
		return doubt // "- 2048⏎⏎- 2⏎8 4"
	}
	return keep // ". 2 2⏎⏎8 4 2⏎4 4 2"
}

// checkTitleRows refuses the rows above the first blank line, or below the last, if they may be a title.
func (b *block) checkTitleRows() error {
	first := 1 + slices.IndexFunc(b.rows[1:], line.standsApart)
	last := 1 + lastIndex(b.rows[1:], line.standsApart)
	if first == 0 {
		return b.checkTitleOfASheet()
	}
	if err := b.checkTitle(b.rows[:first], b.rows[first:]); err != nil {
		return err
	}
	return b.checkTitle(b.rows[last:], b.rows[:last])
}

// checkTitleOfASheet is for a sheet with zeros, which saves a title and a blank line as "2048,,⏎,,".
func (b *block) checkTitleOfASheet() error {
	isOneCell := len(b.rows[0].core()) == 1
	if isOneCell && b.height() > 2 && !b.rows[1].isFilled() && b.spellsEmpty() {
		return b.checkTitle(b.rows[:1], b.rows[2:])
	}
	return nil
}

func (b *block) checkTitle(title, rest []line) error {
	top, width := title[0], len(rest[0].cells)
	firstNumber, _ := number(top.cells[0])
	switch {
	case firstNumber == width && len(top.core()) == 1:
		return nil // "2,⏎⏎2,2⏎8,4" starts with a size or a tile, and the row stays.
	case len(top.cells) != width:
		return nil // It is refused later, for its length.
	case len(title) >= width:
		return nil // So many rows are a board of their own, or a part of a column.
	}
	at := slices.IndexFunc(top.cells, func(cell string) bool { return !hasDigit(cell) })
	usesMark := func(l line) bool { return hasDigit(l.text) && slices.Contains(l.cells, top.cells[at]) }
	t := titleRows{
		separatorDiffers: separatorOf(top.text, true) != separatorOf(rest[0].text, true),
		allStandApart:    all(b.rows[1:], line.standsApart),
		hasMark:          at >= 0,
		restHasMark:      at >= 0 && slices.ContainsFunc(rest, usesMark),
		restIsTall:       len(rest) >= width,
		restIsSquare:     len(rest) == width && !slices.ContainsFunc(rest[1:], line.standsApart),
		isMostlyMarks:    count(top.cells, hasDigit) <= 1,
	}
	if t.verdict() == doubt {
		return top.refuse(top.text, "may be a title: delete it, or write it as a row with no blank line beside it")
	}
	return nil
}
