package read

import (
	"strconv"
	"strings"
)

// number returns the whole number that cell spells, and 0 for an empty cell.
func number(cell string) (n int, ok bool) {
	if cell != "" && consistsOf(cell, digits) {
		n, err := strconv.Atoi(cell)
		return n, err == nil
	}
	cell = strings.Trim(unquote(cell), "_")
	switch cell {
	case "", ".", "·", "-", "--", "null", "None":
		return 0, true
	}
	return decimal(cell)
}

// decimal reads the likes of "+2", "2.0" and "1.024e+03".
func decimal(cell string) (n int, ok bool) {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(cell), "e")
	isLong := len(cell) > 100 || len(strings.TrimLeft(exponent, "+-0")) > 2 // No tile is, and 1e-320 is slow to parse.
	if isLong || !startsWithAny(strings.TrimLeft(cell, "+-."), digits) {
		return 0, false
	}
	// A float64 holds any tile exactly, but ParseFloat also rounds to one, so the digits must be the same.
	f, err := strconv.ParseFloat(cell, 64)
	written := strings.Trim(strings.Replace(mantissa, ".", "", 1), "+-0")
	return int(f), err == nil && float64(int(f)) == f && written == strings.Trim(strconv.Itoa(int(f)), "-0")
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
	return ok && n&(n-1) == 0
}
