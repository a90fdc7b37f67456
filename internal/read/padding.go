package read

import "strings"

const mayBePadding = "has blanks or dashes that may be empty cells or padding: " + writeZeros + ", and no padding"

// emptyCells returns the ways in which rs write an empty cell, where it cannot be padding.
func (t *table) emptyCells(rs rows) map[string]bool {
	ways := map[string]bool{}
	left, right := rs.columns(isFiller)
	for _, l := range rs {
		if all(l.cells, isFiller) {
			continue
		}
		for _, cell := range l.cells[left:min(right, len(l.cells))] {
			if isEmpty(cell) {
				ways[spelling(cell)] = true
			}
		}
	}
	if len(ways) == 0 && t.framed && rs.hasCell(isBlank) { // Blanks that bars enclose are cells.
		ways[""] = true
	}
	return ways
}

// spelling is the first character, so that "_" and "____" are one way.
func spelling(empty string) string { return empty[:min(1, len(empty))] }

// dropPadding drops the rows and outer columns of blanks or dashes that the board does not write so elsewhere.
func (t *table) dropPadding() error {
	ways := t.emptyCells(t.rows)
	isPadding := func(cell string) bool { // A size line will confirm that blanks were padding.
		return t.size > 0 && isBlank(cell) || isFiller(cell) && len(ways) > 0 && !ways[spelling(cell)]
	}
	if _, right := t.columns(isFiller); right == 0 {
		return nil // There is nothing to pad.
	}
	wasSquare, first := t.isSquare(), t.rows[0]
	t.dropRules(func(l line) bool { return !t.labelled && all(l.cells, isPadding) })
	left, right := t.columns(isPadding)
	if t.named > 0 {
		_, right = t.columns(isBlank)
		left, right = 0, max(right, t.named)
	}
	for r, l := range t.rows {
		t.rows[r].cells = l.cells[left:min(right, len(l.cells))]
	}
	if wasSquare && !t.isSquare() {
		return first.refuse("starts a board that " + mayBePadding)
	}
	return nil
}

// joinTallRows keeps one line of each row, in a ruled grid whose rows are several lines tall.
func (t *table) joinTallRows() {
	tall := 1
	for tall < len(t.rows) && t.gap(tall) == 0 {
		tall++
	}
	if !t.framed || tall == 1 || tall == len(t.rows) || len(t.rows)%tall != 0 {
		return
	}
	var joined rows
	for r, l := range t.rows {
		switch isTop, last := r%tall == 0, len(joined)-1; {
		case r == 0, isTop && t.gap(r) == 1 && l.underRule:
			joined = append(joined, l)
		case isTop, t.gap(r) > 0, l.kind == row && joined[last].kind == row:
			return
		case l.kind == row:
			l.underRule = joined[last].underRule
			joined[last] = l
		}
	}
	t.rows, t.joined = joined, true
}

// mayBeMarkdownRule reports whether second is short dashes between bars, as the second line of a table.
func mayBeMarkdownRule(first, second line) bool {
	hasSameBars := bars.isIn(first.text) && strings.Count(first.text, "|") == strings.Count(second.text, "|")
	return all(second.cells, isDash) && second.number == first.number+1 && !first.underRule && hasSameBars
}

// dropMarkdownRule decides whether "|-|-|" in a table's second line is a rule or empty cells.
func (t *table) dropMarkdownRule() error {
	if t.separator != bars || len(t.rows) < 2 {
		return nil
	}
	first, second := t.rows[0], t.rows[1]
	if mayBeMarkdownRule(t.above, first) {
		t.rows = t.rows[1:]
		return nil
	}
	if !mayBeMarkdownRule(first, second) {
		return nil
	}
	ways, isTight := t.emptyCells(t.rows), !spaces.isIn(strings.TrimSpace(second.text))
	switch {
	case first.kind == blankRow, !all(first.cells, isTile): // under a heading
	case len(ways) > 0 && !ways["-"]: // Empty cells are not dashes.
	case isTight && spaces.isIn(strings.TrimSpace(first.text)): // It is not spaced as the rows are.
	case t.isSquare(): // Nothing else decides, so the square does.
		return nil
	case isTight && t.rows[1:].isSquare() && !t.rows[:1].hasCell(isDash) && !t.rows[2:].hasCell(isDash):
	default:
		return second.refuse("may be Markdown's rule or a row of dashes: write --- in a rule, and " + writeZeros)
	}
	t.dropRules(func(l line) bool { return l.number == second.number })
	return nil
}

// dropBlankHeading decides whether a blank first row that is set apart from the others is a heading.
func (t *table) dropBlankHeading() error {
	first, rest := t.rows[0], t.rows[1:]
	if first.kind != blankRow || len(rest) == 0 || !rest[0].underRule {
		return nil
	}
	isMarkdown := !first.underRule
	hasOtherBars := strings.Contains(first.text, "┃") != strings.Contains(rest[0].text, "┃") // a heavy heading
	isRuledGrid := rest[1:].hasRule() || len(rest) == 1 && !isMarkdown
	switch {
	case isRuledGrid && !hasOtherBars: // Every row is set apart so.
	case rest.isSquare(), rest.hasCell(isZero):
		t.rows = rest
	case !isMarkdown || !t.isSquare():
		return first.refuse("may be a blank heading or a row: delete a heading, and " + writeZeros)
	}
	return nil
}
