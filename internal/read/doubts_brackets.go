package read

import (
	"cmp"
	"strings"
)

// objectOrCall matches the "{" of `[[null, {"value": 2}` and the call in "[np.int64(2)".
var objectOrCall = pattern(`(?:\[|\]\s*,)\s*\[[^][(){}]*(\{)|\[[^][(){}]*?( +\([\d.]+\))`)

// board returns the rows of the run, unless the text around them raises a doubt.
func (l literal) board() ([][]int, error) {
	if at := objectOrCall().FindStringSubmatchIndex(l.code); at != nil {
		return nil, lineAt(l.text, max(at[2], at[4])).refuse(
			"starts with an object or a call in the place of a cell: write only numbers in the brackets of a row")
	}
	t, err := l.table()
	if err := cmp.Or(l.doubtOtherRuns(), err, l.doubtBareRows(t)); err != nil {
		return nil, err
	}
	return t.tiles()
}

// doubtOtherRuns allows only a smaller list after words, beside an array of rows or rows in other brackets.
func (l literal) doubtOtherRuns() error {
	if len(l.lists) == len(l.run.lists) {
		return nil // To split every row again would take too much memory.
	}
	for other := range l.runs {
		if other.start() == l.run.start() {
			continue
		}
		before := strings.TrimRight(l.text[:other.start()], " \t")
		startsLine := before == "" || strings.HasSuffix(before, "\n")
		isSetApart := l.run.isArray || len(l.run.lists) > 1 && l.code[other.start()] != l.code[l.run.start()]
		if !isSetApart || other.isArray || other.cells >= l.run.cells || startsLine {
			return lineAt(l.text, max(other.start(), l.run.start())).refuse(secondBoard)
		}
	}
	return nil
}

// table makes a row of each list. The only row that may stand outside the brackets is a size line.
func (l literal) table() (*table, error) {
	t := &table{rows: make(rows, len(l.run.lists))}
	lineNumber, start := int32(1), 0
	for r, one := range l.run.lists {
		lineNumber += lineEnds(l.text[start:one.start])
		t.rows[r] = line{text: l.text[one.start:one.end], cells: cellsOfList(l.inside(one)), number: lineNumber}
		start = one.start
	}
	for _, outside := range l.rowsOutside() {
		size, _ := number(strings.TrimSpace(outside.text))
		if t.size > 0 || size <= 0 || outside.number >= t.rows[0].number {
			return t, outside.refuse("has cells outside the brackets: give one board, with every row in brackets")
		}
		t.sizeLine, t.size = outside, size
	}
	return t, nil
}

// doubtBareRows is for lists that no outer brackets hold. One such list is a flat array: its lines become the rows.
func (l literal) doubtBareRows(t *table) error {
	if l.run.isArray {
		return nil
	}
	first, before := t.rows[0], l.code[:l.run.start()]
	var lines rows
	number := first.number
	for text := range strings.SplitSeq(l.inside(l.run.lists[0]), "\n") {
		if strings.TrimSpace(text) != "" && len(lines) < 2000 { // A square that tall would pass MaxText.
			lines = append(lines, line{text: text, cells: cellsOfList(text), number: number})
		}
		number++
	}
	isFlat := len(t.rows) == 1
	isOpen := func(opener, closer string) bool { return strings.Count(before, opener) > strings.Count(before, closer) }
	switch {
	case isOpen("[", "]"), isOpen("{", "}"), isOpen("(", ")") && first.text[0] == '(': // `{"size": [4, 4]}`
		return first.refuse("is in brackets that do not close, or hold other things than rows: write an array of rows")
	case !isFlat && t.width() == 1 && t.rows[1].number == first.number: // "[2][4]"
		return first.refuse("may be a row or one cell: write one pair of brackets for each row")
	case !isFlat && len(lines) > 1 && lines.isSquare(): // "{0, 2,⏎8, 4}⏎{2, 2,⏎4, 4}"
		return t.rows[1].refuse(secondBoard)
	case !isFlat && !t.isSquare() && strings.ContainsAny(before[strings.LastIndex(before, "\n")+1:], ":="):
		return first.refuse("has a name, so it may be a title or a row: write an array of rows")
	case isFlat && !lines.isSquare() && len(lines) > 1: // "{0, 2, 4,⏎8, 4, 2}"
		return first.refuse("has lines that may be rows, or one long row: write an array of rows")
	case isFlat:
		t.rows = lines
	}
	return cmp.Or(t.doubtLongLine(), t.doubtGaps())
}
