package read

import (
	"strings"
	"unicode"
)

// A run is lists that have only a comma or a name between them: "[0, 2], vec![8, 4]".
type run struct {
	lists     []list
	cells     int
	hasCell   bool // Some list starts with a cell. Without that, the run is words.
	onlyTiles bool
	isSquare  bool // of 2x2 or more
	isArray   bool // Outer brackets hold it, and nothing else.
}

func (r run) start() int { return r.lists[0].start }

func (r run) end() int { return r.lists[len(r.lists)-1].end }

// isArrayOfTiles is true of a square too, since that is a board with a mistake.
func (r run) isArrayOfTiles() bool { return r.isArray && (r.onlyTiles || r.isSquare) }

// isLikelierThan reports whether r is the board, if the text has only r and an earlier run.
func (r run) isLikelierThan(earlier run) bool {
	if earlier.isArray {
		return r.isArrayOfTiles()
	}
	return r.isArray || r.cells > earlier.cells
}

// neighbours yields the lists of each run.
func (l literal) neighbours(yield func([]list) bool) {
	first := 0
	for i, this := range l.lists {
		if i+1 < len(l.lists) && l.areNeighbours(this, l.lists[i+1]) {
			continue
		}
		if !yield(l.lists[first : i+1]) {
			return
		}
		first = i + 1
	}
}

func (l literal) areNeighbours(a, b list) bool {
	if l.code[a.start] != l.code[b.start] {
		return false
	}
	between := strings.TrimSpace(l.code[a.end:b.start])
	return between == "" || between == "," || between == ";"
}

func (l literal) runOf(lists []list) run {
	r := run{lists: lists, onlyTiles: true, isSquare: len(lists) > 1}
	for _, one := range lists {
		cells := cellsOfList(l.inside(one))
		r.cells += len(cells)
		r.hasCell = r.hasCell || startsAsRow(l.inside(one), cells)
		r.onlyTiles = r.onlyTiles && all(cells, isTile)
		r.isSquare = r.isSquare && len(cells) == len(lists)
	}
	r.isArray = l.isArray(r)
	return r
}

// startsAsRow is true of "0, x" and of `"", ""`, but not of "x, 0" or of the "," in "int[,]".
func startsAsRow(inside string, cells []string) bool {
	from, to := span(cells, isBlank)
	if from == to {
		return strings.ContainsAny(inside, `"'`)
	}
	return isNumber(cells[from])
}

func (l literal) isArray(r run) bool {
	outer := l.signBefore(r.start())
	after := strings.TrimLeft(l.code[r.end():], " \t\n,;")
	if outer < 0 || after == "" || !arePair(l.code[outer], after[0]) {
		return false
	}
	if len(r.lists) > 1 {
		return true
	}
	if l.code[outer] != l.code[r.start()] { // "Board{[0, 2]}"
		return false
	}
	isCall := l.code[outer] == '(' && l.code[r.end()] != ',' // "zeros((4, 4))", but not "((0, 2),)"
	return !isCall
}

// signBefore returns the offset of the last code before an offset that is no space, or -1.
func (l literal) signBefore(offset int) int {
	return len(strings.TrimRightFunc(l.code[:offset], unicode.IsSpace)) - 1
}

// doubtOtherRuns refuses a text in which a second run could be a board.
func (l literal) doubtOtherRuns() error {
	for lists := range l.neighbours {
		if lists[0].start == l.run.start() {
			continue
		}
		other := l.runOf(lists)
		if !other.hasCell || !l.couldBeBoard(other) {
			continue
		}
		later := lineAt(l.text, max(other.start(), l.run.start()))
		if l.run.isArray { // Its outer brackets show that it has all its rows.
			return later.refuse(secondBoard)
		}
		return later.refuse(boardOrRow)
	}
	return nil
}

func (l literal) couldBeBoard(other run) bool {
	board := l.run
	switch {
	case other.isArray: // Beside a square, "[[0, 3]]" is something else.
		return other.isArrayOfTiles() || !board.isSquare
	case !l.isSetApartFrom(other), l.startsLine(other): // It may be more rows.
		return true
	case board.isSquare && len(other.lists) == 1 && sideOf(other.cells) == 0: // the moves "[0, 1, 2, 2, 1]"
		return false
	}
	return other.onlyTiles && other.cells >= board.cells
}

// isSetApartFrom reports whether the brackets show that other is no part of the board.
func (l literal) isSetApartFrom(other run) bool {
	if l.run.isArray {
		return true
	}
	hasOtherBrackets := l.code[other.start()] != l.code[l.run.start()] // "at (1, 2)⏎[0, 2]⏎[8, 4]"
	return hasOtherBrackets && len(l.run.lists) > 1
}

func (l literal) startsLine(r run) bool {
	before := strings.TrimRight(l.text[:r.start()], " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}
