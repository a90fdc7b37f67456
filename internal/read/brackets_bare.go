package read

import "strings"

// takeBareRows is for lists that no outer brackets hold. One such list is a flat array: its lines become the rows.
func (l literal) takeBareRows(t *table) error {
	first := t.rows[0]
	if l.isInOpenBrackets() {
		return first.refuse("is in brackets that do not close, or hold other things than rows: write an array of rows")
	}
	inside := l.inside(l.run.lists[0])
	if len(t.rows) > 1 || !strings.Contains(strings.TrimSpace(inside), "\n") {
		return nil
	}
	square := squareIn(inside, first.number)
	if square == nil { // "{0, 2, 4,⏎8, 4, 2}"
		return first.refuse("has lines that may be rows, or one long row: write an array of rows")
	}
	t.rows = square
	return nil
}

// isInOpenBrackets is true of "[[0, 2], [8, 4]" and of `{"size": [4, 4]}`.
func (l literal) isInOpenBrackets() bool {
	before := l.code[:l.run.start()]
	isOpen := func(opener, closer string) bool { return strings.Count(before, opener) > strings.Count(before, closer) }
	if isOpen("[", "]") || isOpen("{", "}") {
		return true
	}
	return isOpen("(", ")") && l.code[l.run.start()] == '(' // "zeros((4, 4))", but not "array([0, 2,⏎8, 4])"
}

// squareIn returns the lines of a flat array if they make a square, and else nil.
func squareIn(inside string, lineNumber int32) (square rows) {
	for text := range strings.SplitSeq(inside, "\n") {
		if strings.TrimSpace(text) != "" {
			cells := cellsOfList(text)
			if len(cells) <= len(square) { // Stop early: a million lines would take much memory.
				return nil
			}
			square = append(square, line{text: text, cells: cells, number: lineNumber})
		}
		lineNumber++
	}
	if !square.isSquare() {
		return nil
	}
	return square
}

// proveShape is idea 4 for rows in brackets. Brackets show where a row starts and ends,
// so what it says about padding and a dropped row cannot apply.
func (l literal) proveShape(r rectangle) error {
	for i := 1; i < len(r.rows); i++ {
		if r.step(i) == 0 { // "[2][4]"
			return lineNumbered(l.text, r.rows[i].number).refuse("has several pairs of brackets, "+
				"so the %s board may have another shape: "+
				"give one board, and write one row a line, in one pair of brackets", r.shape())
		}
	}
	l.markMargins(r.rows)
	return firstError(r.wantNoGap, r.wantNoWords, r.wantNoFlatSquare, r.wantNoDroppedTiles)
}

// markMargins marks the rows that have words in their lines. Each row must have its own line.
func (l literal) markMargins(rs rows) {
	for r, one := range l.run.lists {
		before := l.text[strings.LastIndex(l.text[:one.start], "\n")+1 : one.start]
		after, _, _ := strings.Cut(l.text[one.end:], "\n")
		if len(rs) == 1 && nameOfRow.get().MatchString(before) {
			before = ""
		}
		rs[r].hadMargin = hasLetter(before) || hasLetter(after)
	}
}

// nameOfRow matches "row = " and "got: ", and the same before a type: "row := []int".
var nameOfRow = pattern{expression: `(^|[=:])\s*(\[\w*\]\w+|new \w+\[\] ?)?$`}
