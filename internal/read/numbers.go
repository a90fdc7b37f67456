package read

import (
	"slices"
	"strconv"
	"strings"

	"github.com/game2048/game2048/internal/grid"
)

// emptyMarks are the ways to write an empty cell, apart from 0 and nothing.
var emptyMarks = []string{".", "·", "-", "--", "_", "null", "None"}

// number returns the whole number that cell spells, and 0 for an empty cell.
func number(cell string) (n int, ok bool) {
	if cell != "" && consistsOf(cell, digits) {
		n, err := strconv.Atoi(cell)
		return n, err == nil
	}
	cell = strings.Trim(unquote(cell), "_") // Underscores may pad any cell.
	if cell == "" || slices.Contains(emptyMarks, cell) {
		return 0, true
	}
	return decimal(cell)
}

// decimal reads the likes of "+2", "2.0" and "1.024e+03" by moving the point.
// strconv.ParseFloat rounds, is slow on "2e308", and misreads more than 800 digits.
func decimal(cell string) (n int, ok bool) {
	mantissa, exponent := cell, "0"
	if at := strings.IndexAny(cell, "eE"); at >= 0 {
		mantissa, exponent = cell[:at], cell[at+1:]
	}
	whole, fraction, _ := strings.Cut(mantissa, ".")
	if !consistsOf(fraction, digits) || !isInteger(whole+fraction) || !isInteger(exponent) {
		return 0, false
	}
	significant := strings.TrimRight(whole+fraction, "0")
	if !hasDigit(significant) {
		return 0, true
	}
	shift, _ := strconv.Atoi(exponent) // One that is too long gives the nearest int.
	zeros := shift + len(whole) - len(significant)
	if zeros < 0 || zeros > 18 { // a fraction, or too large for an int
		return 0, false
	}
	n, err := strconv.Atoi(significant + strings.Repeat("0", zeros))
	return n, err == nil
}

func isInteger(text string) bool {
	if startsWithAny(text, "+-") {
		text = text[1:]
	}
	return text != "" && consistsOf(text, digits)
}

// leadingCell returns the digits and marks that text starts with, such as the "4" of "4me@box".
func leadingCell(text string) string {
	rest := text
	for {
		rest = strings.TrimLeft(rest, digits)
		i := slices.IndexFunc(emptyMarks, func(mark string) bool { return strings.HasPrefix(rest, mark) })
		if i < 0 {
			return text[:len(text)-len(rest)]
		}
		rest = rest[len(emptyMarks[i]):]
	}
}

func isWritten(cell string) bool { return cell != "" }

// isNumber is true of "3" and of ".", but not of a blank.
func isNumber(cell string) bool {
	_, ok := number(cell)
	return ok && isWritten(cell)
}

// isEmpty is true of "0", "." and a blank.
func isEmpty(cell string) bool {
	n, ok := number(cell)
	return ok && n == 0
}

// isMark is true of an empty cell that is spelled out.
func isMark(cell string) bool { return isWritten(cell) && isEmpty(cell) }

// isTile is true of what a board may hold: a power of two or an empty cell.
func isTile(cell string) bool {
	n, ok := number(cell)
	return ok && grid.Fits(n, 0)
}
