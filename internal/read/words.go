package read

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// findTable drops the words above the first row and below the last, and those outside the bars.
func findTable(text string) (*table, error) {
	lines := linesOf(text)
	if len(lines) == 0 || isNull(strings.TrimSpace(text)) {
		return nil, errors.New("the text has no board: it is empty, or has no cells")
	}
	if err := dropMargins(lines); err != nil {
		return nil, err
	}
	start := firstRowIn(lines)
	if start < 0 {
		return nil, lines[0].refuse("is not a row of tiles, and the text has none outside its words and comments: " +
			"write one row a line with 0 for an empty cell, and delete the text before the rows, if there is any")
	}
	t := &table{source: text, rows: lines[start:]}
	if start > 0 {
		t.above = lines[start-1]
	}
	if end := slices.IndexFunc(t.rows, isWords); end >= 0 {
		if t.rows[end:].has(isRow) {
			return nil, t.rows[end].refuse("has words between two rows, so a row has a mistake, " +
				"or a second board or other text follows: give one board, with only tiles in its rows")
		}
		t.rows, t.below = t.rows[:end], t.rows[end]
	}
	return t, nil
}

// linesOf returns the lines of text that are words, rows or blank rows.
func linesOf(text string) rows {
	most := 1 + min(int(lineEnds(text)), len(text)/2) // To grow the slice would take five times the memory.
	lines := make(rows, 0, most)
	var l line
	for l.text = range strings.SplitSeq(text, "\n") {
		l.number++
		l.underRule = l.kind == rule
		l.kind = kindOf(l.text)
		if l.kind != rule && l.kind != nothing {
			lines = append(lines, l)
		}
	}
	return lines
}

// firstRowIn returns where the board starts, with the blank rows at its top, or -1.
func firstRowIn(lines rows) int {
	start := slices.IndexFunc(lines, isRow)
	if start < 0 { // The board may be all blanks.
		start = slices.IndexFunc(lines, func(l line) bool { return !isWords(l) && strings.TrimSpace(l.text) != "" })
	}
	for start > 0 && !isWords(lines[start-1]) {
		start--
	}
	return start
}

// dropMargins cuts the words outside the bars of "got | 2 | 4 |" and "| 8 | 4 | <nil>".
func dropMargins(lines rows) error {
	withNumberOutside := 0
	for _, l := range lines {
		if hasNumberOutsideBars(l.text) {
			withNumberOutside++
		}
	}
	for i, l := range lines {
		before, inside, after := cutAtOuterBars(l.text)
		if inside == "" || !areMargins(before, after) {
			continue
		}
		kind := kindOf(inside)
		if kind != row && kind != blankRow {
			continue
		}
		if startsWithNumber(after) && withNumberOutside > 1 { // "2 | 4 | 8⏎  | 2 | 4 // falls"
			return l.refuse("has a number after its last bar, which may be a cell or a part of the note: " +
				"delete the note, and leave only the cells")
		}
		isFirstRow := i == 0 || isWords(lines[i-1])
		if isFirstRow || strings.TrimSpace(before) == "" {
			lines[i].text, lines[i].kind, lines[i].hadMargin = inside, kind, true
		} else if isWords(l) || lines[i-1].hadMargin { // "want | 8 | 4 |" or "> | 8 | 4 |", below such a row
			return l.refuse(boardOrRow)
		}
	}
	return nil
}

// wantNoTextBeforeRows refuses "> 2 0⏎> 0 2". The check of the cells would too, but would ask for a tile.
func (t *table) wantNoTextBeforeRows() error {
	if t.has(startsAsCells) {
		return nil
	}
	return t.rows[0].refuse("starts with text that is not a tile, as every row does: " +
		"delete the text before the rows; if it is an empty cell, write 0")
}

// startsAsCells is true of ",2", "2.5 4" and "4,096⇥8", but not of "> 2" or "1:2 0".
func startsAsCells(l line) bool {
	for field := range strings.FieldsFuncSeq(l.cells[0], isBetweenCells) {
		return isNumber(field) || isNumeral(field)
	}
	return true // The cell is blank.
}

// cutAtOuterBars leaves the bars with inside, which is "" unless text has two.
func cutAtOuterBars(text string) (before, inside, after string) {
	first, last := strings.IndexFunc(text, bars.has), strings.LastIndexFunc(text, bars.has)
	if first == last {
		return text, "", ""
	}
	_, size := utf8.DecodeRuneInString(text[last:])
	return text[:first], text[first : last+size], text[last+size:]
}

// areMargins reports whether there is text outside the outer bars, and none of it may be a cell.
func areMargins(before, after string) bool {
	if strings.TrimSpace(before+after) == "" || isComment(before) {
		return false
	}
	return !endsWithCell(before) && !startsWithCell(after)
}

func endsWithCell(before string) bool {
	if endsWithDigit(strings.TrimRight(before, `."'`)) { // ">2|4|8|" or ">2.|4.|8.|"
		return true
	}
	before = strings.TrimSpace(before)
	lastWord := before[strings.LastIndex(before, " ")+1:]
	return isNumber(unquote(lastWord)) || isFirstLabel(before) // "got 2 | 4 | 8" or "A | 2 | 4 |"
}

// startsWithCell is false of the score that Println puts after a table: "| 8 | 4 | 4 <nil>".
func startsWithCell(after string) bool {
	if startsWithDigit(after) { // "|2|4|8 <nil>"
		return true
	}
	after = unquote(after)
	if isNumber(after) { // "| 2 | 4 | ."
		return true
	}
	return startsWithDigit(after) && !spaces.isIn(after) // "| 2 | 4 | 8;"
}

// hasNumberOutsideBars is true of the rows "2 | 4 |" and "| 2 | 4 // falls".
func hasNumberOutsideBars(text string) bool {
	before, inside, after := cutAtOuterBars(text)
	if inside == "" || isComment(before) || kindOf(inside) == words {
		return false
	}
	return endsWithCell(before) || startsWithNumber(after)
}

// startsWithNumber is true of " 4// falls" and " . empty", but not of " - a note".
func startsWithNumber(after string) bool {
	for field := range strings.FieldsFuncSeq(after, isBetweenCells) {
		return startsWithDigit(field) || isZero(field)
	}
	return false
}

func startsWithDigit(text string) bool { return strings.TrimLeft(text, digits) != text }

func endsWithDigit(text string) bool { return strings.TrimRight(text, digits) != text }
