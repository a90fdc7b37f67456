package read

import (
	"slices"
	"strconv"
	"strings"
)

// labels is what is known of a first row or a first column, or both, that may be labels.
type labels struct {
	names          []string
	rows, columns  int  // so many would go: 0 or 1
	height         int  // of the block, with them
	restIsSquare   bool // without them
	hasHeading     bool // Words above the block name each column.
	underBlank     bool // That heading leaves the first column without a name.
	isBlankHeading bool // The first row is blank, above Markdown's only rule.
	inGrid         bool // The table is ruled all over, so no rule marks a heading.
}

func (l labels) verdict() verdict {
	switch {
	case l.rows == 0 && l.columns == 0:
		return keep // "0,2⏎8,4": nothing counts
	case l.inGrid && l.rows != l.columns:
		return keep // "+⏎|1|2|⏎+⏎|0|2|⏎+⏎|8|4|"
	case l.inGrid && !all(l.names, isTile):
		return doubt // "+⏎| |1|2|3|⏎+⏎|1|0|2|4|"
	case l.isBlankHeading && l.restIsSquare:
		return drop // "| | |⏎|---|---|⏎| |2|⏎|8|4|"
	case l.underBlank:
		return drop // ",one,two⏎0,0,2⏎1,8,4"
	case !all(l.names, isTile):
		return drop // "1,2,3⏎0,2,4"
	case slices.Equal(l.names, []string{"0"}):
		return keep // "|0|⏎|---|⏎|8|"
	case l.columns == 1 && l.height == 2 && l.names[0] == "1" && !l.hasHeading:
		return keep // "1,0,2⏎2,8,4": too common a board to doubt
	case l.rows == 1 && l.columns == 1 && l.names[0] == "0":
		return doubt // ",0,1⏎0,2,4", as pandas writes it
	case l.restIsSquare:
		return doubt // "1,2⏎0,2⏎8,4"
	}
	return keep // "1,2⏎8,4"
}

// dropLabels drops a first row and a first column that count, and Markdown's blank heading. It sets b.endIsNamed.
func (b *block) dropLabels() error {
	if b.isRagged() || !b.mayHaveLabels() {
		return nil
	}
	heading := splitCells(b.heading, b.separator)
	isLabels := heading[0] == "" || counts(heading) || counts(heading[1:])
	isTitle := someCellHolds(b.heading, b.separator, " ") && !isLabels // "Turn 3, score 8", but not "col 1, col 2"
	b.endIsNamed = len(heading) == b.width() && heading[b.width()-1] != "" && !isTitle && b.size == nil
	width := b.widthWithoutStrayEnd()
	l := b.findLabels(width)
	switch l.verdict() {
	case drop:
		b.endIsNamed = b.endIsNamed || isWritten(b.rows[0].cells[width-1]) // "1,2,3⏎0,2,"
		b.rows = b.rows[l.rows:]
		for i, r := range b.rows {
			b.rows[i].cells = r.cells[l.columns:width]
		}
	case doubt:
		names := strings.Join(l.names, " ")
		return b.rows[0].refuse(names, "may be labels or tiles: delete them, or put spaces between the cells")
	}
	return nil
}

// mayHaveLabels is true of CSV, TSV and ruled tables. Plain rows and what Board.String prints must stay as they are.
func (b *block) mayHaveLabels() bool {
	if b.separator == byBars {
		return b.isTopRowRuledOff() || b.hasHeading() // but not "|1|2|⏎|0|2|⏎|8|4|"
	}
	return b.separator != bySpaces // "1 2⏎0 2⏎8 4"
}

func (b *block) isTopRowRuledOff() bool { return b.height() > 1 && b.rows[1].isRuled() }

func (b *block) hasHeading() bool {
	return b.width() > 1 && len(splitCells(b.heading, b.separator)) == b.width()
}

// widthWithoutStrayEnd leaves out the blank column that a separator after every cell makes: "1,2,3,⏎0,2,4,".
func (b *block) widthWithoutStrayEnd() int {
	width := b.width()
	if width > 2 && all(b.rows, endsBlank) && b.spellsEmpty() && !b.endIsNamed {
		return width - 1
	}
	return width
}

func (b *block) findLabels(width int) labels {
	top := b.rows[0].cells[:width]
	left := make([]string, b.height())
	for i, r := range b.rows {
		left[i] = r.cells[0]
	}
	l := labels{height: b.height(), hasHeading: b.hasHeading()}
	l.inGrid = b.separator == byBars && !l.hasHeading && b.rows[0].isRuled() && b.last().isRuled()
	hasOneRule := b.isTopRowRuledOff() && count(b.rows, line.isRuled) == 1
	switch {
	case !isNumber(top[0]) && counts(top[1:]) && counts(left[1:]): // ",A,B⏎1,0,2⏎2,8,4"
		l.names = slices.Concat(top[1:], left[1:])
		l.rows, l.columns = 1, 1
	case counts(top) && l.height > 1: // "1,2,3⏎0,2,4"
		l.names = top
		l.rows = 1
	case counts(left) && width > 1 && (l.height > 1 || l.hasHeading): // "A,0,2⏎B,8,4"
		l.names = left
		l.columns = 1
		l.underBlank = l.hasHeading && splitCells(b.heading, b.separator)[0] == ""
	case hasOneRule && !b.rows[0].isFilled(): // "| | |⏎|---|---|⏎| |2|"
		l.isBlankHeading = true
		l.rows = 1
	}
	l.restIsSquare = b.height()-l.rows == width-l.columns
	return l
}

// counts reports whether names go 0 1 2, 1 2 3, A B C or a b c, perhaps each after the same stem: V1 V2 V3.
func counts(names []string) bool {
	if len(names) == 0 || !endsWithAny(names[0], "01Aa") {
		return false
	}
	first := names[0]
	stem, start := first[:len(first)-1], rune(first[len(first)-1])
	switch {
	case stem != "" && len(names) == 1:
		return false // "l1" alone is a typo.
	case stem != "" && isNumber(first):
		return false // "01 02" are tiles.
	}
	for i, name := range names {
		if name != stem+nth(start, i) {
			return false
		}
	}
	return true
}

// nth returns the label that comes n after start.
func nth(start rune, n int) string {
	if start == '0' || start == '1' {
		return strconv.Itoa(int(start-'0') + n)
	}
	return string(start + rune(n))
}
