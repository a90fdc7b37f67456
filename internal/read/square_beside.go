package read

import (
	"math"
	"slices"
	"strings"
)

// This file is the part of idea 4 that refuses boards side by side.

const sideBySide = "so the %s board may be boards side by side: give one board; if it is one, "

// wantNoBlankColumnInside refuses "2,0,,0,0⏎0,0,,2,0". To write 0 there, or to delete it, may join two boards.
func (r rectangle) wantNoBlankColumnInside() error {
	left, right := r.columns(isFiller)
	for c := left; c < right; c++ {
		if r.columnHasOnly(c, isFiller) {
			return r.rows[0].refuse("starts a column of only blanks or dashes, "+sideBySide+writeZeros, r.shape())
		}
	}
	return nil
}

// wantNoGroupsOfColumns refuses "2 0   0 0⏎0 0   2 0", and the same with a tab between the boards.
func (r rectangle) wantNoGroupsOfColumns() error {
	switch {
	case r.columnCount <= len(r.rows):
		return nil
	case r.heading != nil: // One heading shows one board, and its names may widen some gaps.
		return nil
	case r.separator == bars && !r.isSpaced(): // Two frames have a blank column between them.
		return nil
	}
	if spaced, ok := r.spacedRows(); ok && fallIntoGroups(spaced) {
		return r.rows[0].refuse("has a wider gap between groups of cells, "+sideBySide+"make all gaps equal", r.shape())
	}
	return nil
}

// fallIntoGroups reports whether tabs or spaces part the columns into equal groups.
func fallIntoGroups(spaced []spacedRow) bool {
	if formGroups(leastOf(spaced, tabsBetween)) {
		return true
	}
	gaps := leastOf(spaced, gapBetween)
	hasEqualGaps := slices.Min(gaps) == slices.Max(gaps) // Each column is as wide as its widest tile.
	if hasEqualGaps || areEvenColumns(spaced) {
		return false
	}
	// In aligned columns, a long tile may fill the wider gap: "   0    2    1024    4".
	return formGroups(gaps) || formGroups(leastOf(spaced, betweenStarts)) || formGroups(leastOf(spaced, betweenEnds))
}

// A spacedRow is the text of a row, and the place of each of its cells in that text.
type spacedRow struct {
	text   string
	places []place
}

// spacedRows reports false if a cell is blank, since that has no place.
func (r rectangle) spacedRows() (spaced []spacedRow, ok bool) {
	for _, l := range r.rows {
		text := strings.ReplaceAll(l.text, "·", ".") // so that each character is one byte
		places := placesIn(text)
		labels := len(places) - r.columnCount
		if labels < 0 {
			return nil, false
		}
		spaced = append(spaced, spacedRow{text, places[labels:]})
	}
	return spaced, true
}

// A distance is a way to measure how far apart two cells are in the text of their row.
type distance func(text string, left, right place) int

func tabsBetween(text string, left, right place) int {
	return strings.Count(text[left.end:right.start], "\t")
}

func gapBetween(_ string, left, right place) int { return right.start - left.end }

func betweenStarts(_ string, left, right place) int { return right.start - left.start }

func betweenEnds(_ string, left, right place) int { return right.end - left.end }

// betweenMiddles takes 0 or 1, since a middle that lies between two characters may be rounded either way.
func betweenMiddles(rounding int) distance {
	middle := func(p place) int { return (p.start + p.end + rounding) / 2 }
	return func(_ string, left, right place) int { return middle(right) - middle(left) }
}

// leastOf returns, for each column but the last, the least distance that any row has from it to the next.
func leastOf(spaced []spacedRow, measure distance) []int {
	distances := slices.Repeat([]int{math.MaxInt}, len(spaced[0].places)-1)
	for _, row := range spaced {
		for c := range distances {
			distances[c] = min(distances[c], measure(row.text, row.places[c], row.places[c+1]))
		}
	}
	return distances
}

// formGroups is true of the distances 1 1 3 1 1, which part six columns into equal groups of two or more.
func formGroups(gaps []int) bool {
	columns := len(gaps) + 1
	for size := 2; size < columns; size++ {
		if columns%size == 0 && formGroupsOf(size, gaps) {
			return true
		}
	}
	return false
}

// formGroupsOf reports whether each gap between two groups is wider than each gap inside a group.
func formGroupsOf(size int, gaps []int) bool {
	narrowestBetween, widestInside := math.MaxInt, 0
	for c, gap := range gaps {
		if (c+1)%size == 0 {
			narrowestBetween = min(narrowestBetween, gap)
		} else {
			widestInside = max(widestInside, gap)
		}
		if narrowestBetween <= widestInside {
			return false
		}
	}
	return true
}

// areEvenColumns is true of "  16  16   2  16", where a gap is wider only because a tile is shorter.
func areEvenColumns(spaced []spacedRow) bool {
	for _, measure := range []distance{betweenStarts, betweenEnds, betweenMiddles(0), betweenMiddles(1)} {
		steps := spread{least: math.MaxInt}
		for _, row := range spaced {
			for c := 1; c < len(row.places); c++ {
				steps.add(measure(row.text, row.places[c-1], row.places[c]))
			}
		}
		if steps.least == steps.most {
			return true
		}
	}
	return false
}
