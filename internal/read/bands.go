package read

import "slices"

// bands is what is known of the lines between rules, which are rows or the lines of one row of tall cells.
type bands struct {
	areEven   bool // Every band has as many lines as the first.
	areSparse bool // No band has two lines that are filled.
	isSquare  bool // with a row for each line
}

// verdict is on the blank lines of the bands.
func (s bands) verdict() verdict {
	switch {
	case !s.areEven:
		return keep // "| |⏎|2|⏎+-+⏎|4|"
	case !s.areSparse:
		return keep // "| |⏎|2|⏎+-+⏎|2|⏎|4|"
	case s.isSquare:
		return keep // ",,,⏎,,,2⏎---⏎,,,⏎,,,4"
	}
	return drop // "| |⏎|2|⏎+-+⏎| |⏎|4|"
}

// joinBands makes one row of each band of tall cells.
func (b *block) joinBands() {
	lines := 1 + slices.IndexFunc(b.rows[1:], line.isRuled)
	if lines == 0 {
		return // No rule parts the rows.
	}
	s := bands{
		areEven:   b.isRuledEvery(lines),
		areSparse: true,
		isSquare:  b.height() == b.width(),
	}
	for band := range slices.Chunk(b.rows, lines) {
		if count(band, line.isFilled) > 1 {
			s.areSparse = false
		}
	}
	if s.verdict() == keep {
		return
	}
	joined := make([]line, 0, b.height()/lines)
	for band := range slices.Chunk(b.rows, lines) {
		joined = append(joined, rowOf(band))
	}
	b.rows = joined
}

// startsWithTallCells reports whether the first line is blank and in a ruled grid. Then it is no Markdown heading.
func (b *block) startsWithTallCells() bool {
	top := b.rows[0]
	return !top.isFilled() && top.isRuled() && slices.ContainsFunc(b.rows[1:], line.isRuled)
}

// isRuledEvery reports whether rules part the rows into bands of n lines each.
func (b *block) isRuledEvery(n int) bool {
	for i := 1; i < b.height(); i++ {
		startsBand := i%n == 0
		if b.rows[i].isRuled() != startsBand {
			return false
		}
	}
	return b.height()%n == 0
}

// rowOf returns the filled line of band, or else its first, with the gap that stood above the band.
func rowOf(band []line) line {
	filled := slices.IndexFunc(band, line.isFilled)
	l := band[max(0, filled)]
	l.gap = band[0].gap
	return l
}
