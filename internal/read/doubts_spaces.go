package read

import (
	"math"
	"strings"
)

// doubtSpaces refuses "2   4⏎  8 2", where spaces may stand for empty cells.
func (r rectangle) doubtSpaces() error {
	if !r.isSpaced() || r.hasCell(isMark) {
		return nil
	}
	if r.columnsOverlap() || r.gapsAreEven() {
		return nil
	}
	return r.rows[0].refuse("starts rows whose spaces may stand for empty cells: " + writeZeros + ", and single spaces")
}

// isSpaced is true of "2 4" and of "| 2 4 |".
func (r rectangle) isSpaced() bool {
	if r.framed {
		barCount := len(bars.split(r.rows[0].text)) - 1
		return barCount == 2
	}
	return r.separator == spaces
}

// A place is the offsets in its line at which a cell starts and ends.
type place struct{ start, end int }

func placesIn(text string) []place {
	places := make([]place, 0, len(text)/2+1) // To grow the slice would take five times the memory.
	end := 0
	for cell := range strings.FieldsFuncSeq(text, isBetweenCells) {
		start := end + strings.Index(text[end:], cell)
		end = start + len(cell)
		places = append(places, place{start, end})
	}
	return places
}

// columnsOverlap reports whether a line could be drawn down through all the cells of each column.
func (r rectangle) columnsOverlap() bool {
	var shared []place
	for _, l := range r.rows {
		for c, p := range placesIn(l.text) {
			if c == len(shared) {
				shared = append(shared, p)
			}
			shared[c] = place{max(shared[c].start, p.start), min(shared[c].end, p.end)}
			if shared[c].start >= shared[c].end {
				return false
			}
		}
	}
	return true
}

// gapsAreEven reports whether no indent and no gap has room for a cell that the others lack.
func (r rectangle) gapsAreEven() bool {
	indents, gaps := spread{least: math.MaxInt}, spread{least: math.MaxInt}
	for _, l := range r.rows {
		places := placesIn(l.text)
		for c, p := range places {
			if c == 0 {
				indents.add(p.start)
			} else {
				gaps.add(p.start - places[c-1].end)
			}
		}
	}
	return !indents.hasRoomForCell() && !gaps.hasRoomForCell()
}

// A spread is the least and the most of some lengths.
type spread struct{ least, most int }

func (s *spread) add(length int) { s.least, s.most = min(s.least, length), max(s.most, length) }

func (s *spread) hasRoomForCell() bool { return s.most-s.least >= len("2 ") }
