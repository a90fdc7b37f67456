package read

import (
	"iter"
	"slices"
)

// dropLabels finds the heading, and drops a first row and a first column that can only be labels.
// Those that could be tiles too stay, for doubtLabels.
func (t *table) dropLabels() error {
	t.heading = t.headingAbove()
	if top := t.namesIn(t.rows[0].cells); t.areColumnLabels(top) {
		t.heading, t.rows = top, t.rows[1:]
	}
	if len(t.heading) > t.width() && countsWithOrWithoutCorner(t.heading) { // "A B C⏎2 2⏎8 4"
		return t.rows[0].refuse("has fewer cells than the heading has names: " + writeZeros)
	}
	if !t.hasRowLabels() {
		return nil
	}
	t.labelled = true
	for r, l := range t.rows {
		t.rows[r].cells = l.cells[1:]
	}
	if t.heading != nil {
		t.heading = t.heading[1:]
	}
	return nil
}

// headingAbove returns the words above the rows if they name the columns, and else nil.
func (t *table) headingAbove() []string {
	names := t.namesIn(t.above.cells)
	_, columns := t.columns(isBlank)
	switch {
	case isComment(t.above.text):
		return nil
	case len(names) < max(2, columns), slices.Contains(names[1:], ""): // "Monday,,"
		return nil
	case isBlank(names[0]) && !counts(t.firstCells()): // A blank corner stands above labels.
		return nil
	case isBlank(names[0]), countsWithOrWithoutCorner(names):
		return names
	case t.separator == spaces: // "Saved game"
		return nil
	case slices.ContainsFunc(names, spaces.isIn), slices.ContainsFunc(names, isNumber): // "Turn 3, score 8"
		return nil
	}
	return names // "left,right"
}

// namesIn leaves out blanks at the end. It adds a blank corner, which spaces cannot show.
func (t *table) namesIn(cells []string) []string {
	lacksCorner := t.separator == spaces && len(cells) == t.width()-1
	if lacksCorner && len(cells) > 1 && counts(slices.Values(cells)) {
		return append([]string{""}, cells...)
	}
	_, to := span(cells, isBlank)
	return cells[:to]
}

// areColumnLabels reports whether top, the first row, counts and cannot be tiles.
func (t *table) areColumnLabels(top []string) bool {
	if !t.countsFromCorner(top) {
		return t.countsAlongTop(top) && !all(top, isTile) // "1 2 3"
	}
	switch {
	case !all(top, isTile), !t.areFirstCellsTiles(): // ",1⏎1,8⏎2,8⏎3,8"
		return true
	case t.separator == spaces: // Spaces cannot show a blank cell.
		return true
	}
	return isZero(top[1]) // ",0,1": a board with zeros has no blank cell.
}

// countsAlongTop is true of "0 1 2" above other rows.
func (t *table) countsAlongTop(top []string) bool {
	return len(t.rows) > 1 && len(top) > 1 && counts(slices.Values(top))
}

// countsFromCorner is true of ",1,2⏎1,…⏎2,…": both ways from a corner that is no number.
func (t *table) countsFromCorner(top []string) bool {
	if len(top) < 2 || isNumber(top[0]) {
		return false
	}
	return counts(slices.Values(top[1:])) && counts(t.rows[1:].firstCells())
}

// hasRowLabels reports whether the first column counts and cannot be tiles.
func (t *table) hasRowLabels() bool {
	hasOneCell := func(l line) bool { return len(l.cells) == 1 } // It would have none without its label.
	switch {
	case t.has(hasOneCell), !counts(t.firstCells()):
		return false
	case t.heading != nil && isBlank(t.heading[0]):
		return true
	case counts(slices.Values(t.heading)): // "A B C" names the first column too.
		return false
	}
	return len(t.rows) > 1 && !t.areFirstCellsTiles()
}

func (rs rows) areFirstCellsTiles() bool {
	return !rs.has(func(l line) bool { return !isTile(l.cells[0]) })
}

// firstCells wants a cell in each row, as a table has until dropPadding.
func (rs rows) firstCells() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, l := range rs {
			if !yield(l.cells[0]) {
				return
			}
		}
	}
}

// countsWithOrWithoutCorner is true of "A B" and of "(index) 0 1".
func countsWithOrWithoutCorner(names []string) bool {
	if counts(slices.Values(names)) {
		return true
	}
	return len(names) > 2 && counts(slices.Values(names[1:]))
}
