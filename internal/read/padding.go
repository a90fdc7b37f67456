package read

// ways holds the ways in which a board writes its empty cells.
type ways map[string]bool

// wayOf is the first character, so that "_" and "____" are one way.
func wayOf(empty string) string { return empty[:min(1, len(empty))] }

// leaveOut reports whether the board writes empty cells, but none as this one.
func (w ways) leaveOut(empty string) bool { return len(w) > 0 && !w[wayOf(empty)] }

// emptyCells looks only where an empty cell cannot be padding: not in a row or an outer column of fillers.
func (t *table) emptyCells() ways {
	found := ways{}
	left, right := t.columns(isFiller)
	for _, l := range t.rows {
		if all(l.cells, isFiller) {
			continue
		}
		for c, cell := range l.cells {
			isInside := left <= c && c < right
			if isInside && isEmpty(cell) {
				found[wayOf(cell)] = true
			}
		}
	}
	if len(found) == 0 && t.framed && t.hasCell(isBlank) { // Blanks that bars enclose are cells.
		found[wayOf("")] = true
	}
	return found
}

// dropPadding drops the rows and the outer columns that are padding.
func (t *table) dropPadding() {
	if _, right := t.columns(isFiller); right == 0 { // There is nothing to pad.
		return
	}
	empties := t.emptyCells()
	isPadding := func(cell string) bool {
		if t.size > 0 && isBlank(cell) { // The size line will confirm it.
			return true
		}
		return isFiller(cell) && empties.leaveOut(cell)
	}

	t.wasSquare = t.isLargeSquare()
	if !t.labelled { // A label shows that its line is a row.
		t.dropRules(func(l line) bool { return all(l.cells, isPadding) })
	}
	if t.heading == nil {
		t.keepColumns(t.columns(isPadding))
		return
	}
	_, right := t.columns(isBlank)
	t.keepColumns(0, max(right, len(t.heading))) // A name shows that its column is cells.
}

// keepColumns keeps the cells from left up to right, as far as each row has them.
func (t *table) keepColumns(left, right int) {
	for r, l := range t.rows {
		length := len(l.cells)
		t.rows[r].cells = l.cells[min(left, length):min(right, length)]
	}
}

// joinTallRows keeps one line of each row, in a ruled grid whose rows are several lines tall.
func (t *table) joinTallRows() {
	height := 1
	for height < len(t.rows) && t.step(height) == 1 {
		height++
	}
	if !t.hasRowsOfHeight(height) {
		return
	}
	joined := t.rows[:0]
	for top := 0; top < len(t.rows); top += height {
		kept := t.rows[top]
		for _, l := range t.rows[top : top+height] {
			if isRow(l) {
				kept = l
			}
		}
		kept.underRule = t.rows[top].underRule
		joined = append(joined, kept)
	}
	t.rows = joined
}

// hasRowsOfHeight reports whether one rule follows each height lines, and at most one of these has numbers.
func (t *table) hasRowsOfHeight(height int) bool {
	if !t.framed || height == len(t.rows) || len(t.rows)%height != 0 {
		return false
	}
	hasNumbers := false
	for r, l := range t.rows {
		isTop := r%height == 0
		switch {
		case r == 0:
		case isTop && t.isUnderOneRule(r):
			hasNumbers = false
		case isTop, t.step(r) > 1, hasNumbers && isRow(l):
			return false
		}
		hasNumbers = hasNumbers || isRow(l)
	}
	return true
}

// isUnderOneRule reports whether a rule, and nothing else, stands between row r and the row before it.
func (rs rows) isUnderOneRule(r int) bool { return rs.step(r) == 2 && rs[r].underRule }
