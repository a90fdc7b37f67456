package read

import "slices"

// blanks is what is known of the blank rows, and the blank cells at the ends of rows.
// They are empty cells, or come from stray separators.
type blanks struct {
	separator     separator
	isRagged      bool // with them
	isSquare      bool // with them
	emptyDiffers  bool // The board spells its empty cells out, or a size line says how many cells it has.
	restIsEven    bool // Without them the rows are as long as each other, and line up.
	restIsSquare  bool
	restIsOneCell bool
	tabOnEveryRow bool // A tab starts every row, or ends every row.
	hasSizeLine   bool
}

func (s blanks) verdict() verdict {
	switch {
	case !s.emptyDiffers:
		return keep // "2,2,⏎8,4,"
	case !s.restIsEven:
		return keep // "0,2,⏎8,4,2"
	case s.tabOnEveryRow && !s.hasSizeLine:
		return drop // "0⇥⏎8⇥", as a program prints it
	case s.restIsSquare && !s.restIsOneCell && !s.hasSizeLine:
		return drop // ",,⏎,0,2⏎,8,4", a sheet that starts at B2
	case s.isSquare:
		return keep // "0,⏎8,"
	case s.restIsSquare:
		return drop // "2⏎2,2,⏎8,4,"
	case s.isRagged:
		return drop // "0,2,4,⏎8,4,2"
	case s.separator == byTabs:
		return drop // "0⇥2⇥4⏎⇥⇥"
	case s.separator == byBars:
		return keep // "|0|2|4| |"
	}
	return doubt // "0,2,4,"
}

func (b *block) hasTabOnEveryRow() bool {
	return b.separator == byTabs && (all(b.rows, startsBlank) || all(b.rows, endsBlank))
}

func startsBlank(l line) bool { return l.cells[0] == "" }

func endsBlank(l line) bool { return l.cells[len(l.cells)-1] == "" }

// dropBlanks drops the blank rows and the blank ends of rows that stray separators make.
func (b *block) dropBlanks() error {
	hasBlankEnd := func(l line) bool { return len(l.core()) < len(l.cells) }
	hasNamedBlankColumn := b.endIsNamed && all(b.rows, endsBlank) // "A,B,C⏎0,2,⏎8,4,"
	if !b.has(hasBlankEnd) || !b.has(line.isFilled) || hasNamedBlankColumn {
		return nil
	}
	model := b.rows[slices.IndexFunc(b.rows, line.isFilled)]
	width, indent := len(model.core()), b.indent(model)
	isBlank := func(l line) bool { return !l.isFilled() }
	fitsModel := func(l line) bool { return len(l.core()) == width && b.indent(l) == indent }
	s := blanks{
		separator:     b.separator,
		isRagged:      b.isRagged(),
		isSquare:      b.height() == b.width() && !b.isRagged(),
		emptyDiffers:  b.spellsEmpty() || b.size != nil,
		restIsEven:    all(b.rows, func(l line) bool { return isBlank(l) || fitsModel(l) }),
		restIsSquare:  count(b.rows, line.isFilled) == width,
		restIsOneCell: width == 1,
		tabOnEveryRow: b.hasTabOnEveryRow(),
		hasSizeLine:   b.size != nil,
	}
	switch s.verdict() {
	case drop:
		b.drop(isBlank)
		for i, l := range b.rows {
			b.rows[i].cells = l.core()
		}
	case doubt:
		first := b.rows[slices.IndexFunc(b.rows, hasBlankEnd)]
		return first.refuse(first.text, "may have stray separators or empty cells: delete them or add zeros")
	}
	return nil
}
