package read

import (
	"slices"
	"strings"
)

// takeSizeLine sets aside a lone number above the rows, unless it could be a row too.
func (t *table) takeSizeLine() {
	r := slices.IndexFunc(t.rows, func(l line) bool { return !all(l.cells, isBlank) })
	if r < 0 {
		return
	}
	l, below := t.rows[r], t.rows[r+1:]
	if size := t.sizeIn(l, below); size > 0 {
		t.sizeLine, t.size, t.rows = l, size, below
	}
}

// sizeIn returns the number in l if l is a size line, and else 0.
func (t *table) sizeIn(l line, below rows) int {
	from, to := span(l.cells, isBlank)
	if to-from != 1 {
		return 0
	}
	size, _ := number(l.cells[from])
	if len(l.cells) == 1 {
		isOneByOne := size == 1 && len(below) == 1 && !t.framed // "1⏎8"
		if isOneByOne || below.width() > 1 {                    // "2⏎0 2⏎8 4"
			return size
		}
		return 0
	}

	// A sheet has blanks beside its size, which stands above the board's first column.
	left, right := below.columns(isBlank)
	if from > left || right-left < 2 {
		return 0
	}
	if !isTile(l.cells[from]) || below.hasCell(isZero) { // "3,,⏎2,2,2⏎…" or "2,⏎0,2⏎8,4"
		return size
	}
	return 0
}

// mayStartWithACount is true of "1⏎3⏎2 2 2⏎…", where the size line may count boards, and the next line be the size.
func (t *table) mayStartWithACount() bool {
	if t.size == 0 || len(t.rows) < 2 || len(t.rows[0].cells) != 1 {
		return false
	}
	next, _ := number(t.rows[0].cells[0])
	return t.size == 1 || next == len(t.rows[1].cells)
}

func (t *table) fitsSizeLine() bool { return len(t.rows) == t.size && t.isSquare() }

// isAsStringPrints reports whether the rows are laid out as grid.Draw does it, indented or not.
// It compares lengths, because the drawing could be many times as long as the text.
func (r rectangle) isAsStringPrints() bool {
	if r.hasCell(isMark) || r.hasInnerRule() {
		return false
	}
	length := len("|")
	for c := range r.columnCount {
		widest := 1
		for cell := range r.column(c) {
			widest = max(widest, len(cell))
		}
		length += len(" ") + widest + len(" |")
	}
	return !r.hasText(func(text string) bool {
		text = strings.TrimSpace(text)
		return len(text) != length || strings.Count(text, " |") != r.columnCount
	})
}
