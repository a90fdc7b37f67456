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

// decimal reads the likes of "+2", "2.0" and "1.024e+03". A float holds every tile exactly.
func decimal(cell string) (n int, ok bool) {
	if !consistsOf(cell, digits+"+-.eE") {
		return 0, false // ParseFloat would also read "0x2p0" and "inf".
	}
	value, err := strconv.ParseFloat(cell, 64)
	n = int(value)
	if err != nil || float64(n) != value {
		return 0, false
	}
	// If the digits differ, the value was rounded: "2.00000000000000000001".
	mantissa, _, _ := strings.Cut(strings.ToLower(cell), "e")
	return n, significantDigits(mantissa) == significantDigits(strconv.Itoa(n))
}

func significantDigits(text string) string {
	return strings.Trim(strings.ReplaceAll(text, ".", ""), "+-0")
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
