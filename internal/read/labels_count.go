package read

import (
	"iter"
	"strconv"
	"strings"
)

// counts is true of 0 1 2, of 1. 2. 3., of A B C and of "Col 1", "Col 2".
func counts(cells iter.Seq[string]) bool {
	var want label
	started := false
	for cell := range cells {
		if !started {
			if !isFirstLabel(cell) {
				return false
			}
			want, _ = labelOf(cell)
			started = true
		}
		if got, _ := labelOf(cell); got != want {
			return false
		}
		want.place++
	}
	return started
}

// A label is a place in a series.
type label struct {
	series   string // "Col " for "Col 2", and "" for a number
	isLetter bool   // The series is then "A" or "a".
	place    int
}

func isFirstLabel(cell string) bool {
	l, ok := labelOf(cell)
	return ok && (l.place == 0 || l.place == 1)
}

func labelOf(cell string) (l label, ok bool) {
	if n, ok := number(cell); ok && hasDigit(cell) { // by its value, so "2." follows "1."
		return label{place: n}, true
	}
	if len(cell) == 1 { // A sign that is no letter gets a place at which no sequence starts.
		first := "A"
		if cell >= "a" {
			first = "a"
		}
		return label{series: first, isLetter: true, place: 1 + int(cell[0]-first[0])}, true
	}
	series := strings.TrimRight(cell, digits)
	if hasDigit(series) { // "2.1"
		return label{}, false
	}
	place, err := strconv.Atoi(cell[len(series):])
	return label{series: series, place: place}, err == nil
}
