package read

import (
	"slices"
	"strings"
	"unicode"
)

// takeSizeLine sets aside a lone number above the rows, unless it could be a row too.
func (t *table) takeSizeLine() {
	r := slices.IndexFunc(t.rows, func(l line) bool { return !all(l.cells, isBlank) })
	if r < 0 {
		return
	}
	l, rest := t.rows[r], t.rows[r+1:]
	from, to := span(l.cells, isBlank)
	size, _ := number(l.cells[from])
	left, right := rest.columns(isBlank)
	isAlone, isInSheet := len(l.cells) == 1, from <= left && right-left > 1
	switch {
	case to-from != 1, size <= 0:
	case isAlone && rest.width() > 1, // "2⏎0 2⏎8 4"
		isAlone && size == 1 && len(rest) == 1 && !t.framed, // "1⏎8"
		isInSheet && !isTile(l.cells[from]),                 // "3,,⏎2,2,2⏎4,4,4⏎8,8,8"
		isInSheet && rest.hasCell(isZero):                   // "2,⏎0,2⏎8,4"
		t.sizeLine, t.size, t.rows = l, size, rest
	}
}

func (t *table) fitsSizeLine() bool { return len(t.rows) == t.size && t.isSquare() }

// isAsStringPrints reports whether the rows are laid out as grid.Draw does it, indented or not.
// It compares lengths, because the drawing could be many times as long as the text.
func (t *table) isAsStringPrints() bool {
	widths := make([]int, t.width())
	for _, l := range t.rows {
		for c, cell := range l.cells {
			widths[c] = max(widths[c], len(cell), 1)
		}
	}
	length := len("|")
	for _, width := range widths {
		length += len(" ") + width + len(" |")
	}
	hasOtherLength := func(text string) bool { return len(strings.TrimSpace(text)) != length }
	isTight := func(text string) bool { return strings.Count(strings.TrimSpace(text), " |") != len(widths) }
	return !t.hasCell(isMark) && !t.rows[1:].hasRule() && !t.hasText(hasOtherLength) && !t.hasText(isTight)
}

const openers, closers, quotedString = "[{(", "]})", `"(?:[^"\\\n]|\\.)*"`

var stringOrComment = pattern(`(` + quotedString + `)|//.*|# .*|/\*.*?\*/`)

// notCode matches strings, names and types, each with the sign at its end.
var notCode = pattern(quotedString +
	`|(new )?\w+(\[[\w, ]*\])+\s*[{=]` + // "int b[4][4] =" and "new int[4, 4] {"
	`|(\[\w*\])+[A-Za-z][\w.]* ?\{` + // "[4][4]int{"
	`|\w*\[\d+\]:` + // "Out[4]:"
	`|[A-Za-z][\w.]*!?[[({]`) // "vec![" and "listOf("

// A literal is a text with brackets. An offset means the same place in text and in code.
type literal struct {
	text  string // without comments
	code  string // the same, with spaces in the place of strings, names and types
	lists []list
	run   run // the board
}

// A list is a pair of brackets with no brackets inside: "[0, 2]".
type list struct{ start, end int }

// A run is lists that have only a comma or a name between them: "[0, 2], vec![8, 4]".
type run struct {
	lists   []list
	cells   int
	isArray bool // Outer brackets hold it, and nothing else.
}

func (r run) start() int { return r.lists[0].start }

// findLiteral reports whether the board of text is in brackets.
// It is the first array of rows, or else the run with the most cells.
func findLiteral(text string) (l literal, found bool) {
	if !strings.ContainsAny(text, openers) {
		return l, false
	}
	l.text = stringOrComment().ReplaceAllString(text, "$1")
	l.code = notCode().ReplaceAllStringFunc(l.text, func(match string) string {
		sign := len(match) - 1
		return strings.Repeat(" ", sign) + match[sign:]
	})
	l.lists = listsIn(l.code)
	for r := range l.runs {
		if r.isArray {
			l.run = r
			return l, true
		}
		if r.cells > l.run.cells {
			l.run = r
		}
	}
	// The "(2)" of a title is no board, nor is the "(1, 2)" of a title above several plain rows.
	isBoard := l.run.cells > 1 || l.run.cells == 1 && !strings.ContainsFunc(l.text, unicode.IsLetter)
	return l, objectOrCall().MatchString(l.code) || isBoard && len(l.rowsOutside()) <= len(l.run.lists)
}

func listsIn(code string) []list {
	lists := make([]list, 0, len(code)/len("[]")) // To grow it would take five times the memory.
	start := -1
	for at, r := range code {
		if strings.ContainsRune(openers, r) {
			start = at
		} else if strings.ContainsRune(closers, r) {
			if start >= 0 && arePair(code[start], code[at]) {
				lists = append(lists, list{start, at + 1})
			}
			start = -1
		}
	}
	return lists
}

func arePair(opener, closer byte) bool {
	return slices.Contains([]string{"[]", "{}", "()"}, string([]byte{opener, closer}))
}

// runs yields the runs in which some list starts with a cell.
func (l literal) runs(yield func(run) bool) {
	first, cells, hasCell := 0, 0, false
	for i, this := range l.lists {
		inside := l.inside(this)
		row := cellsOfList(inside)
		from, to := span(row, isBlank)
		cells += len(row)
		hasCell = hasCell || from < to && isNumber(row[from]) || to == 0 && strings.ContainsAny(inside, `"'`)
		if i+1 < len(l.lists) && l.areNeighbours(this, l.lists[i+1]) {
			continue
		}
		lists := l.lists[first : i+1]
		if hasCell && !yield(run{lists, cells, l.isArray(lists)}) {
			return
		}
		first, cells, hasCell = i+1, 0, false
	}
}

func (l literal) inside(one list) string { return l.text[one.start+1 : one.end-1] }

func cellsOfList(inside string) []string {
	if !commas.isIn(inside) {
		return spaces.split(inside)
	}
	return commas.split(strings.TrimSuffix(strings.TrimSpace(inside), ","))
}

func (l literal) areNeighbours(a, b list) bool {
	between := strings.TrimSpace(l.code[a.end:b.start])
	return l.code[a.start] == l.code[b.start] && slices.Contains([]string{"", ",", ";"}, between)
}

func (l literal) isArray(lists []list) bool {
	first, last := lists[0], lists[len(lists)-1]
	before := strings.TrimRightFunc(l.code[:first.start], unicode.IsSpace)
	after := strings.TrimLeft(l.code[last.end:], " \t\n\u00a0,;")
	if before == "" || after == "" {
		return false
	}
	outer := before[len(before)-1]
	isCall := outer == '(' && l.code[last.end] != ','                     // "zeros((4, 4))"
	isFlat := len(lists) == 1 && (isCall || outer != l.code[first.start]) // "Board{[0, 2]}"
	return arePair(outer, after[0]) && !isFlat
}

// rowsOutside returns the lines that are rows even without their lists, up to one more than there are lists.
func (l literal) rowsOutside() (found rows) {
	outside := []byte(l.text)
	for _, one := range l.lists {
		copy(outside[one.start:], strings.Repeat(" ", one.end-one.start))
	}
	start, this := 0, line{}
	for this.text = range strings.Lines(l.text) {
		rest := string(outside[start : start+len(this.text)])
		start, this.number = start+len(this.text), this.number+1
		kind := kindOf(rest)
		isRow := kind == row || kind == blankRow && bars.isIn(rest)
		if isRow && !strings.Contains(rest, `":`) && len(found) <= len(l.lists) { // `"x": 4` is JSON.
			found = append(found, this)
		}
	}
	return found
}
