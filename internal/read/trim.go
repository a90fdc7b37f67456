package read

import (
	"cmp"
	"slices"
	"strings"
)

// trim leaves only the board's own rows and cells in the block.
func (b *block) trim() error {
	if b.dropSizeLine(); b.separator == 0 {
		return nil
	}
	b.dropUnderline()
	err := cmp.Or(b.dropStrokes(), b.dropLabels(), b.dropBlanks())
	b.joinBands()
	return err
}

// dropSizeLine drops the judge's N, alone on its line or with the blanks that a spreadsheet adds.
func (b *block) dropSizeLine() {
	top, rest := b.rows[0], b.rows[1:]
	if len(rest) == 0 || len(top.core()) != 1 || strings.ContainsAny(top.text, "|"+openers) {
		return
	}
	n, _ := number(top.core()[0])
	alone := len(top.cells) == 1 && (len(rest[0].cells) > 1 || b.enclosed || n == 1 && len(rest) == 1)
	fits := n == len(rest[0].core()) && n == count(rest, line.isFilled) && b.linesUp(top, rest[0])
	if n > 0 && (alone || fits && b.has(line.hasMark)) {
		b.size, b.side, b.rows = &top, n, rest
	}
}

// dropUnderline drops Markdown's short rule, "|-|-|", from right under a heading that is words or blank.
func (b *block) dropUnderline() {
	heading, l := b.heading, b.rows[0]
	if !l.isFilled() && len(b.rows) > 2 {
		heading, l = l.text, b.rows[1]
	}
	if strings.Contains(l.text, "|") && len(b.rows) > 1 && l.gap == 0 && l.isFilled() && consistsOf(l.text, "|- ") &&
		strings.Count(heading, "|") == strings.Count(l.text, "|") {
		b.drop(func(r line) bool { return r.number == l.number })
	}
}

// dropStrokes drops the lines of dashes or underscores from a board that writes its empty cells another way.
func (b *block) dropStrokes() error {
	unused := "|;, \t" // separators, and the marks that no row with a tile has
	for _, mark := range []string{"-", "_"} {
		if !b.has(func(l line) bool { return strings.Contains(l.text, mark) && !consistsOf(l.text, "-_|;, \t") }) {
			unused += mark
		}
	}
	isStrokes := func(l line) bool { return l.isFilled() && consistsOf(l.text, unused) }
	isOther := func(l line) bool { return !isStrokes(l) }
	first, other := slices.IndexFunc(b.rows, isStrokes), slices.IndexFunc(b.rows, isOther)
	if first < 0 || other < 0 {
		return nil
	}
	l, others, width := b.rows[first], count(b.rows, isOther), len(b.rows[other].cells)
	emptyDiffers := len(l.cells) != width ||
		b.has(func(l line) bool { return isOther(l) && count(l.cells, isEmpty) > 0 })
	isUnderline := b.separator == '|' && first == 1 && others == len(b.rows)-1 &&
		l.gap == 0 && strings.Contains(l.text, "-")
	areFloors := b.separator == '|' && len(l.cells[0]) > 1 && !strings.Contains(l.text, " |") // wall to wall
	underEveryRow := areFloors && width > 1 && 2*others <= len(b.rows) && isStrokes(b.rows[len(b.rows)-1])
	switch {
	case len(b.rows) == width && (!isUnderline || !emptyDiffers || width == 2): // They complete a square.
	case emptyDiffers && (others == width || isUnderline || areFloors),
		others == width && (isUnderline || underEveryRow):
		b.drop(isStrokes)
	case isUnderline, emptyDiffers && others == 2*width:
		return l.refuse(l.text, `may be a ruled line or an empty row: write "---" or "0"`)
	}
	return nil
}

// dropLabels drops a first row and a first column that count, and Markdown's blank heading.
func (b *block) dropLabels() error {
	top, height, width := b.rows[0], len(b.rows), b.width()
	markdown := height > 1 && b.rows[1].ruled && (!top.ruled || !b.rows[height-1].ruled)
	heading := splitCells(b.heading, b.separator)
	headed := len(heading) == width && width > 1
	if b.isRagged() || b.separator == ' ' || b.separator == '|' && !markdown && !headed {
		return nil
	}
	if width > 2 && b.has(line.hasMark) && !b.has(func(l line) bool { return l.cells[width-1] != "" }) {
		width-- // a separator after every cell
	}
	column := make([]string, height)
	for i, l := range b.rows {
		column[i] = l.cells[0]
	}
	labels, rows, columns, certain := top.cells[:width], 0, 0, false // so many rows and columns would go
	switch {
	case !isNumber(column[0]) && counts(labels[1:]) && counts(column[1:]): // both, round a corner
		labels, rows, columns = slices.Concat(labels[1:], column[1:]), 1, 1
	case counts(labels) && height > 1:
		rows = 1
	case counts(column) && width > 1 && (height > 1 || headed):
		labels, columns, certain = column, 1, headed && heading[0] == ""
	case markdown && !top.isFilled() && height-1 == width && count(b.rows, line.isRuled) == 1: // a blank heading
		rows, certain = 1, true
	default:
		return nil
	}
	common := columns == 1 && height == 2 && labels[0] == "1" && !headed // too common a board to doubt
	if certain || count(labels, isTile) < len(labels) {
		b.rows = b.rows[rows:]
		for i, l := range b.rows {
			b.rows[i].cells = l.cells[columns:width]
		}
	} else if !common && (height-rows == width-columns || rows == columns && labels[0] == "0") {
		return top.refuse(strings.Join(labels, " "), "may be labels or tiles: delete them, or part the cells by spaces")
	}
	return nil
}

// dropBlanks drops blank rows and the blanks around rows, from a board that writes its empty cells another way.
func (b *block) dropBlanks() error {
	first := slices.IndexFunc(b.rows, func(l line) bool { return len(l.core()) < len(l.cells) })
	isSquare := len(b.rows) == b.width() && !b.isRagged()
	if first < 0 || isSquare || !b.has(line.isFilled) || b.size == nil && !b.has(line.hasMark) {
		return nil
	}
	model := b.rows[slices.IndexFunc(b.rows, line.isFilled)]
	width := len(model.core())
	switch l := b.rows[first]; {
	case b.has(func(l line) bool { return l.isFilled() && (len(l.core()) != width || !b.linesUp(l, model)) }):
		// The blanks are cells too.
	case count(b.rows, line.isFilled) == width, b.separator == '\t', b.isRagged():
		b.drop(func(l line) bool { return !l.isFilled() })
		for i, l := range b.rows {
			b.rows[i].cells = l.core()
		}
	case b.separator != '|':
		return l.refuse(l.text, "may have stray separators or empty cells: delete them or add zeros")
	}
	return nil
}

// joinBands makes one row of each band: the same number of lines between rules, all blank but one.
func (b *block) joinBands() {
	height := 1 + slices.IndexFunc(b.rows[1:], line.isRuled)
	if height < 2 || len(b.rows)%height != 0 || len(b.rows) == b.width() {
		return
	}
	var joined []line
	for band := range slices.Chunk(b.rows, height) {
		if count(band, line.isFilled) > 1 || count(band[1:], line.isRuled) > 0 || joined != nil && !band[0].ruled {
			return
		}
		l := band[max(0, slices.IndexFunc(band, line.isFilled))]
		l.gap, l.ruled = band[0].gap, true
		joined = append(joined, l)
	}
	b.rows = joined
}

// drop takes out the rows that match. Each leaves a gap, as a rule does.
func (b *block) drop(match func(line) bool) {
	for i := 1; i < len(b.rows); i++ {
		if l := &b.rows[i]; match(b.rows[i-1]) {
			l.gap, l.ruled = min(l.gap+b.rows[i-1].gap, 100)+1, true
		}
	}
	b.rows = slices.DeleteFunc(b.rows, match)
}

// linesUp reports whether two rows start in the same column. Tabs may indent them by any amount.
func (b *block) linesUp(l, m line) bool {
	return b.separator == '\t' || slices.IndexFunc(l.cells, isWritten) == slices.IndexFunc(m.cells, isWritten)
}

// core returns the cells of l without the blanks at either end.
func (l line) core() []string {
	cells := l.cells[max(0, slices.IndexFunc(l.cells, isWritten)):]
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func (l line) isRuled() bool { return l.ruled }

func (l line) isFilled() bool { return slices.ContainsFunc(l.cells, isWritten) }

func (l line) hasMark() bool {
	return slices.ContainsFunc(l.cells, func(c string) bool { return c != "" && isEmpty(c) })
}
