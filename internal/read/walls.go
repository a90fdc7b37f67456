package read

// splitInsideWalls splits the rows anew at spaces, if bars stand only around the board
// and the cells inside make a square: "| 2 0 |⏎| 4 4 |". Any other shape may use spaces
// for its empty cells, so it stays as it is and is refused.
func (b *block) splitInsideWalls() {
	rows := b.rows
	if isNumber(rows[0].text) {
		rows = rows[1:] // the size line
	}
	side := count(rows, line.isFilled)
	fits := func(l line) bool {
		return len(l.cells) == 1 && (!l.isFilled() || len(fields(l.cells[0])) == side)
	}
	if side < 2 || !all(rows, fits) {
		return
	}
	b.separator = bySpaces
	for i, l := range rows {
		if l.isFilled() { // dropBlanks judges the others
			rows[i].cells = fields(l.cells[0])
		}
	}
}
