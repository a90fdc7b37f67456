package read

import (
	"slices"
	"strconv"
	"strings"

	"github.com/game2048/game2048/internal/grid"
)

const digits = "0123456789"

// number returns the whole number that cell spells, and 0 for an empty cell.
func number(cell string) (n int, ok bool) {
	cell = strings.Trim(cell, "_") // Underscores may pad any cell.
	switch {
	case isBlank(cell):
		return 0, true
	case consistsOf(cell, digits): // only to save time
		n, err := strconv.Atoi(cell)
		return n, err == nil
	case isDash(cell), cell == ".", cell == "·", isNull(cell):
		return 0, true
	}
	return decimal(cell)
}

// decimal reads the likes of "+2", "2.0" and "1.024e+03" by moving the point.
// strconv.ParseFloat rounds, is slow on "2e308", and misreads more than 800 digits.
func decimal(cell string) (n int, ok bool) {
	mantissa, exponent, hasExponent := strings.Cut(strings.ToLower(cell), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	if !hasDigit(mantissa) || !consistsOf(strings.TrimLeft(whole, "+-")+fraction, digits) {
		return 0, false
	}
	if !hasExponent {
		exponent = "0"
	}
	shift, err := strconv.Atoi(exponent)
	if err != nil {
		return 0, false
	}
	significant := strings.TrimRight(whole+fraction, "0")
	if !hasDigit(significant) {
		return 0, true
	}
	zeros := shift + len(whole) - len(significant)
	if zeros < 0 || zeros > 18 { // a fraction, or too large for an int
		return 0, false
	}
	n, err = strconv.Atoi(significant + strings.Repeat("0", zeros))
	return n, err == nil
}

func consistsOf(text, chars string) bool { return strings.TrimLeft(text, chars) == "" }

func isBlank(cell string) bool { return cell == "" }

func isDash(cell string) bool { return cell == "-" || cell == "--" }

// isNull is true of the words that programs print for nothing, in any letter case.
func isNull(cell string) bool {
	return slices.ContainsFunc([]string{"null", "none", "nil"}, func(null string) bool {
		return strings.EqualFold(cell, null)
	})
}

// isFiller is true of a blank, dashes and underscores, which may be an empty cell or padding.
func isFiller(cell string) bool { return isDash(cell) || consistsOf(cell, "_") }

// isNumber is true of "3" and of ".", but not of a blank.
func isNumber(cell string) bool {
	_, ok := number(cell)
	return ok && !isBlank(cell)
}

// isEmpty is true of "0", "." and a blank.
func isEmpty(cell string) bool {
	n, ok := number(cell)
	return ok && n == 0
}

// isMark is true of an empty cell that is written: "0", "." or "-".
func isMark(cell string) bool { return isEmpty(cell) && !isBlank(cell) }

// isZero is true of an empty cell that cannot be padding: "0", "." or "null".
func isZero(cell string) bool { return isEmpty(cell) && !isFiller(cell) }

// isTile is true of what a board may hold: a power of two or an empty cell.
func isTile(cell string) bool {
	n, ok := number(cell)
	return ok && grid.Fits(n, 0)
}
