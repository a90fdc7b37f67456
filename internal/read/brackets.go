package read

import (
	"iter"
	"strings"
)

// findLiteral reports whether the board of text is in brackets.
func findLiteral(text string) (l literal, found bool) {
	if !strings.ContainsAny(text, openers) { // only to save time
		return literal{}, false
	}
	l = scan(text)
	for lists := range l.neighbours {
		if r := l.runOf(lists); r.hasCell && r.isLikelierThan(l.run) {
			l.run = r
		}
	}
	return l, l.run.isArray || l.hasBareRows() || objectOrCall.get().MatchString(l.code)
}

// hasBareRows reports whether a run with no outer brackets is the board, and not a part of a title.
func (l literal) hasBareRows() bool {
	if l.run.cells == 0 {
		return false
	}
	if l.run.cells == 1 && hasLetter(l.text) { // "Game (2)"
		return false
	}
	plainRows := 0
	for range l.rowsOutside() {
		plainRows++
		if plainRows > len(l.run.lists) { // "Board (3, 5)⏎0 2⏎8 4"
			return false
		}
	}
	return true
}

// board returns the rows of the run, unless the text around them raises a doubt.
func (l literal) board() ([][]int, error) {
	if err := l.wantOnlyNumbers(); err != nil {
		return nil, err
	}
	t, err := l.table()
	if err != nil {
		return nil, err
	}
	if err := l.doubtOtherRuns(); err != nil {
		return nil, err
	}
	if !l.run.isArray {
		if err := l.takeBareRows(t); err != nil {
			return nil, err
		}
	}
	r, err := t.asRectangle()
	if err != nil {
		return nil, err
	}
	if err := l.checkTypes(r); err != nil {
		return nil, err
	}
	if !l.run.isArray && !r.isLargeSquare() {
		if err := l.proveShape(r); err != nil {
			return nil, err
		}
	}
	return r.tiles(), nil
}

// objectOrCall matches the "{" of `[[null, {"value": 2}` and the call in "[np.int64(2)".
var objectOrCall = pattern{expression: `(?:\[|\]\s*,)\s*\[[^][(){}]*(\{)|\[[^][(){}]*?( +\([\d.]+\))`}

func (l literal) wantOnlyNumbers() error {
	at := objectOrCall.get().FindStringSubmatchIndex(l.code)
	if at == nil {
		return nil
	}
	object, call := at[2], at[4] // One of them is -1.
	return lineAt(l.text, max(object, call)).refuse(
		"starts with an object or a call in the place of a cell: write only numbers in the brackets of a row")
}

// table makes a row of each list. The only row that may stand outside the brackets is a size line.
func (l literal) table() (*table, error) {
	t := &table{source: l.text, rows: make(rows, len(l.run.lists))}
	lineNumber, counted := int32(1), 0
	for r, one := range l.run.lists {
		lineNumber += lineEnds(l.text[counted:one.start])
		counted = one.start
		t.rows[r] = line{text: l.text[one.start:one.end], cells: cellsOfList(l.inside(one)), number: lineNumber}
	}
	for outside := range l.rowsOutside() {
		size, _ := number(strings.TrimSpace(outside.text))
		isSizeLine := size > 0 && outside.number < t.rows[0].number
		if !isSizeLine || t.size > 0 {
			return nil, outside.refuse("has cells outside the brackets: " +
				"delete it if it is no row; else put each row in brackets, or delete all that is in brackets")
		}
		t.sizeLine, t.size = outside, size
	}
	return t, nil
}

// rowsOutside yields the lines that are rows even without their lists.
func (l literal) rowsOutside() iter.Seq[line] {
	blanked := []byte(l.text)
	for _, one := range l.lists {
		blank(blanked[one.start:one.end])
	}
	outside := string(blanked)
	return func(yield func(line) bool) {
		start, this := 0, line{}
		for this.text = range strings.Lines(l.text) {
			this.number++
			end := start + len(this.text)
			if isRowOutsideLists(outside[start:end]) && !yield(this) {
				return
			}
			start = end
		}
	}
}

func isRowOutsideLists(text string) bool {
	if strings.Contains(text, `":`) { // `"x": 4` is JSON.
		return false
	}
	kind := kindOf(text)
	if kind == blankRow {
		return bars.isIn(text) // The commas between lists are no row.
	}
	return kind == row
}
