package read

import "slices"

// A table is the lines from the first row to the last, and what is known about them.
//
// It has at least one row. From split until dropPadding, each row has at least one cell. The rows
// may differ in length, so its steps index no cell but the first. Only asRectangle makes a rectangle of it.
type table struct {
	rows
	source       string // the whole text
	above, below line   // the nearest words, if any
	separator    separator
	framed       bool // The rows start and end with a bar.
	sizeLine     line
	size         int      // the number on the size line, or 0
	heading      []string // the names above the columns, if any
	labelled     bool     // The rows had labels.
	wasSquare    bool     // The rows were a square with their padding.
}

// board drops what is no cell, and then checks what is left.
func (t *table) board() ([][]int, error) {
	t.split()
	t.takeSizeLine()
	if t.fitsSizeLine() {
		return t.exactBoard()
	}

	t.joinTallRows()
	t.dropMarkdownRule()
	if err := t.dropLabels(); err != nil {
		return nil, err
	}
	if err := t.wantNoTextBeforeRows(); err != nil {
		return nil, err
	}
	if err := t.dropBlankHeading(); err != nil {
		return nil, err
	}
	t.dropPadding()
	t.joinTallRows() // again, since floors of underscores have become rules
	if err := t.doubtFlatJudgesFile(); err != nil {
		return nil, err
	}

	r, err := t.asRectangle()
	if err != nil {
		return nil, err
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	return r.tiles(), nil
}

// exactBoard reads the rows as they stand.
func (t *table) exactBoard() ([][]int, error) {
	r, err := t.asRectangle()
	if err != nil {
		return nil, err
	}
	return r.tiles(), nil
}

// dropRules drops the rows that have turned out to be rules or padding.
func (t *table) dropRules(isRule func(line) bool) {
	for r := 1; r < len(t.rows); r++ {
		if isRule(t.rows[r-1]) {
			t.rows[r].underRule = true
		}
	}
	t.rows = slices.DeleteFunc(t.rows, isRule)
}
