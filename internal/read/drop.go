package read

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line takes 48 bytes, which counts when a text has two million.
type line struct {
	text       string
	cells      []string
	number     int32 // counted from 1
	kind       kind
	underRule  bool // A rule stands right above it.
	wordsAfter bool // Words were cut from its end.
}

// A kind says what a line is, from that line alone.
type kind uint8

const (
	words    kind = iota // "Score: 4", "// 2 2", "A B C" or "~?~"
	row                  // "0 2", or "O 2" with its typing mistake
	blankRow             // ",," or "|   |   |"
	rule                 // "+---+---+"
	nothing              // "" or "```c"
)

func kindOf(text string) kind {
	trimmed := strings.TrimSpace(text)
	switch {
	case trimmed == "" && !tabs.isIn(text), strings.HasPrefix(trimmed, "```") && !strings.ContainsAny(text, digits):
		return nothing
	case strings.TrimFunc(text, isBetweenCells) == "":
		return blankRow
	case isComment(trimmed):
		return words
	case isRule(trimmed):
		return rule
	}
	found := words
	for field := range strings.FieldsFuncSeq(text, isBetweenCells) {
		if isNumber(field) || consistsOf(field, digits+".") && !consistsOf(field, ".") { // "2.5", but not "..."
			found = row
		} else if word().MatchString(field) && !slices.Contains(lostCells, strings.ToLower(field)) {
			return words
		}
	}
	return found
}

func isComment(text string) bool {
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "#")
}

// isRule wants a stroke that no cell has. So "- - -" and "|__|__|" are rows, and idea 3 decides.
func isRule(text string) bool {
	switch {
	case strings.ContainsFunc(text, unicode.IsLetter), strings.ContainsAny(text, digits+`,;"`):
		return false
	case consistsOf(text, "_"):
		return len(text) > len("____") // longer than a cell
	case strings.Contains(text, "---"), strings.Contains(text, "***"), strings.ContainsAny(text, "─━═"):
		return true // with any corners
	}
	return consistsOf(text, "-_|* +=:~") && strings.ContainsAny(text, "+=:~")
}

// lostCells are what programs print for a cell that has no number. They are mistakes in a row.
var lostCells = []string{"nan", "inf", "nil", "na", "<na>", "undefined"}

// word matches a title's strokes too. It wants two letters, so that the "O" of "O 2" is a mistake in a row.
var word = pattern(`\pL[\pL=]|^=$|==|---|\*\*\*`)

// linesOf returns the lines of text that are words or rows.
func linesOf(text string) rows {
	lines := make(rows, 0, 1+min(int(lineEnds(text)), len(text)/2)) // To grow it would take five times the memory.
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

// dropMargins cuts the words outside the bars of "got | 2 | 4 |" and "| 8 | 4 | <nil>".
func dropMargins(lines rows) error {
	for i, l := range lines {
		before, inside, after := cutAtOuterBars(l.text)
		kind, lastWord := kindOf(inside), before[strings.LastIndex(before, " ")+1:]
		switch {
		case before+after == "", kind != row && kind != blankRow, isComment(before):
		case isNumber(unquote(lastWord)), isNumber(unquote(after)), counts([]string{before}): // "2 | 4 | 8" or a label
		case before == "", i == 0, lines[i-1].kind == words:
			lines[i].text, lines[i].kind, lines[i].wordsAfter = inside, kind, after != ""
		case l.kind == words: // "want" below "got"
			return l.refuse(secondBoard)
		}
	}
	return nil
}

// cutAtOuterBars leaves the bars with inside, which is "" unless text has two.
func cutAtOuterBars(text string) (before, inside, after string) {
	first, last := strings.IndexFunc(text, bars.has), strings.LastIndexFunc(text, bars.has)
	if first == last {
		return text, "", ""
	}
	_, size := utf8.DecodeRuneInString(text[last:])
	return strings.TrimSpace(text[:first]), text[first : last+size], strings.TrimSpace(text[last+size:])
}

// boardOfLines drops the words above the first row and below the last, and reads the rest as a table.
func boardOfLines(text string) ([][]int, error) {
	lines := linesOf(text)
	if err := dropMargins(lines); err != nil {
		return nil, err
	}
	isRow := func(l line) bool { return l.kind == row }
	isWords := func(l line) bool { return l.kind == words }
	start := slices.IndexFunc(lines, isRow)
	if start < 0 { // The board may be all blanks.
		start = slices.IndexFunc(lines, func(l line) bool { return !isWords(l) && strings.TrimSpace(l.text) != "" })
	}
	if len(lines) == 0 || strings.TrimSpace(text) == "null" {
		return nil, errors.New("the text has no board: it is empty, or has no cells")
	}
	if start < 0 {
		return nil, lines[0].refuse("is not a row of tiles, and the text has none outside its words and comments: " +
			"write one row a line, with spaces between the cells and 0 for an empty cell")
	}
	for start > 0 && !isWords(lines[start-1]) {
		start--
	}
	t := &table{rows: lines[start:]}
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
	return t.board()
}

// counts is true of 0 1 2, 1 2 3, A B C and "Col 1", "Col 2", but not of 2.0 2.1.
func counts(labels []string) bool {
	for i, label := range labels {
		first, prefix := labels[0], strings.TrimRight(labels[0], digits)
		want := prefix + strconv.Itoa(i)
		if first == prefix+"1" {
			want = prefix + strconv.Itoa(1+i)
		} else if strings.EqualFold(first, "a") {
			want = string(rune(first[0]) + rune(i))
		}
		if label != want || strings.ContainsAny(prefix, digits) {
			return false
		}
	}
	return len(labels) > 0
}

// heading returns the names above the columns, with a blank for a blank corner, or nil.
func (t *table) heading(firstColumn []string) []string {
	names := t.namesIn(t.above.text)
	_, right := t.columns(isBlank)
	switch {
	case len(names) < max(2, right), isComment(strings.TrimSpace(t.above.text)), slices.Contains(names[1:], ""):
		return nil // "Monday,,"
	case names[0] == "" && !counts(firstColumn): // A blank corner stands above labels.
		return nil
	case counts(names), len(names) > 2 && counts(names[1:]), names[0] == "":
		return names
	case t.separator == spaces, slices.ContainsFunc(names, spaces.isIn), slices.ContainsFunc(names, isNumber):
		return nil // "Saved game" or "Turn 3, score 8"
	}
	return names
}

// namesIn leaves out blanks at the end. It adds a blank corner, which spaces cannot show.
func (t *table) namesIn(text string) []string {
	names := t.cellsOf(text)
	if len(names) == t.width()-1 && len(names) > 1 && counts(names) && t.separator == spaces {
		return append([]string{""}, names...)
	}
	_, to := span(names, isBlank)
	return names[:to]
}

// dropLabels drops a first row and a first column that count.
func (t *table) dropLabels() error {
	const mayBeLabels = "that count: if they are labels, delete them; if they are tiles, put each row in brackets"
	var column []string
	for _, l := range t.rows[:min(len(t.rows), 100)] { // Tiles cannot count so far.
		column = append(column, l.cells[0])
	}
	names, top := t.heading(column), t.namesIn(t.rows[0].text)
	hasCorner := len(top) > 1 && !isNumber(top[0]) && counts(top[1:]) && counts(column[1:])
	switch {
	case !hasCorner && (len(top) < 2 || len(t.rows) < 2 || !counts(top)): // The first row is tiles.
	case !all(top, isTile), // "1 2 3"
		hasCorner && !all(column, isTile),                     // ",1⏎1,8⏎2,8⏎3,8"
		hasCorner && (top[1] == "0" || t.separator == spaces): // A board with zeros has no blank cell.
		names, column, t.rows = top, column[1:], t.rows[1:]
	case names == nil && !t.isAsStringPrints():
		return t.rows[0].refuse("has numbers " + mayBeLabels)
	}

	t.named = len(names)
	underCorner := t.named > 0 && isBlank(names[0])
	switch {
	case t.named > t.width() && (counts(names) || counts(names[1:])):
		return t.rows[0].refuse("has fewer cells than the heading has names: " + writeZeros)
	case t.width() < 2, !counts(column), len(column) < 2 && !underCorner: // The first column is tiles.
	case underCorner, !all(column, isTile) && !counts(names):
		for r, l := range t.rows {
			t.rows[r].cells = l.cells[1:]
		}
		t.named, t.labelled = max(0, t.named-1), true
	case !t.isAsStringPrints():
		return t.rows[0].refuse("starts a column of numbers " + mayBeLabels)
	}
	return nil
}
