package read

import "strings"

// dropMarkdownRule drops the "|-|-|" in a table's second line, unless it is a row of empty cells.
func (t *table) dropMarkdownRule() {
	if len(t.rows) < 2 {
		return
	}
	first, second := t.rows[0], t.rows[1]
	if mayBeMarkdownRule(t.above, first) { // under a heading of words
		t.rows = t.rows[1:]
	} else if mayBeMarkdownRule(first, second) && t.isMarkdownRule(first, second) {
		t.dropRules(func(l line) bool { return l.number == second.number })
	}
}

// mayBeMarkdownRule reports whether second is short dashes between bars, as the second line of a table.
func mayBeMarkdownRule(first, second line) bool {
	if first.underRule || second.number != first.number+1 {
		return false
	}
	if !bars.isIn(second.text) || !all(second.cells, isDash) {
		return false
	}
	return bars.isIn(first.text) && strings.Count(first.text, "|") == strings.Count(second.text, "|")
}

func (t *table) isMarkdownRule(first, second line) bool {
	isTight := func(l line) bool { return !spaces.isIn(strings.TrimSpace(l.text)) }
	switch {
	case first.kind == blankRow, !all(first.cells, isTile): // under a heading
		return true
	case t.emptyCells().leaveOut("-"):
		return true
	case isTight(second) && !isTight(first): // "| - | 2 |⏎|-|-|"
		return true
	case t.rows[:1].hasCell(isDash), t.rows[2:].hasCell(isDash): // Empty cells are dashes.
		return false
	}
	return isTight(second) && t.rows[1:].isSquare() // "|2|2|⏎|-|-|⏎|8|4|"
}

// dropBlankHeading drops a blank first row that a rule sets apart from a square.
func (t *table) dropBlankHeading() error {
	first, rest := t.rows[0], t.rows[1:]
	if len(rest) == 0 || first.kind != blankRow || !rest[0].underRule {
		return nil
	}
	if t.isRuledGrid() {
		return nil
	}
	if rest.isSquare() {
		t.rows = rest
		return nil
	}
	if first.underRule { // Markdown has no rule above its heading. Only Markdown is read so as to give a square.
		return first.refuse("may be a blank heading or a row: delete a heading, and " + writeZeros)
	}
	return nil
}

// isRuledGrid reports whether the first of two or more rows is set apart only as every row is.
func (t *table) isRuledGrid() bool {
	first, rest := t.rows[0], t.rows[1:]
	if strings.Contains(first.text, "┃") != strings.Contains(rest[0].text, "┃") { // a heading with heavy bars
		return false
	}
	if len(rest) == 1 {
		return first.underRule
	}
	return rest.hasInnerRule()
}
