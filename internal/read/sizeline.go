package read

import (
	"slices"
	"strings"
)

// A sizeLine is a line with the number N, above N rows of N cells.
type sizeLine struct {
	number int32 // of the line
	side   int
}

// loneNumber is what is known of the first filled row, if it has one written cell.
type loneNumber struct {
	value       int
	isTile      bool
	hasBlanks   bool // Blank cells stand beside it, as a spreadsheet pads a short row.
	rowsBelow   int
	widthBelow  int  // of the next row
	fitsBelow   bool // Without their blanks, the rows below are a square of this side, and line up with it.
	isNoRow     bool // The rows below have no blank, and it has another number of cells.
	enclosed    bool
	spellsEmpty bool
}

func (n loneNumber) verdict() verdict {
	switch {
	case n.value <= 0:
		return keep // "0,⏎2,4"
	case n.hasBlanks && !n.isTile:
		return drop // "3,,⏎,2,2⏎4,,4⏎8,8,"
	case n.hasBlanks && n.fitsBelow && (n.spellsEmpty || n.isNoRow):
		return drop // "2,⏎0,2⏎8,4" or "2,,⏎2,2⏎8,4"
	case n.hasBlanks:
		return keep // "2,⏎2,2⏎8,4" is plain rows.
	case n.widthBelow > 1:
		return drop // "2⏎0 2⏎8 4"
	case n.enclosed:
		return drop // "1⏎[[8]]"
	case n.value == 1 && n.rowsBelow == 1:
		return drop // "1⏎8"
	}
	return keep // "2⏎8"
}

// dropSizeLine moves the size line from the rows to b.size, and drops the blank rows of a sheet above it.
func (b *block) dropSizeLine() {
	start := max(0, slices.IndexFunc(b.rows, line.isFilled))
	top, below := b.rows[start], b.rows[start+1:]
	isBare := !strings.ContainsAny(top.text, "|"+openers)
	if len(below) == 0 || len(top.core()) != 1 || !isBare {
		return
	}
	value, _ := number(top.core()[0])
	isThatSquare := value == len(below[0].core()) && value == count(below, line.isFilled)
	isFull := func(l line) bool { return all(l.cells, isWritten) }
	n := loneNumber{
		value:       value,
		isTile:      isTile(top.core()[0]),
		hasBlanks:   len(top.cells) > 1,
		rowsBelow:   len(below),
		widthBelow:  len(below[0].cells),
		fitsBelow:   isThatSquare && b.indent(top) == b.indent(below[0]),
		isNoRow:     len(top.cells) != len(below[0].cells) && all(below, isFull),
		enclosed:    b.enclosed,
		spellsEmpty: b.spellsEmpty(),
	}
	if n.verdict() == drop {
		b.size = &sizeLine{number: top.number, side: value}
		b.rows = below
	}
}
