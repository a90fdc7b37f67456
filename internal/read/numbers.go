package read

import (
	"math/big"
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
	switch cell { // docs/boards.md lists these marks, and cellBeforeWords knows those of one character.
	case "", ".", "·", "-", "--", "null", "None":
		return 0, true
	}
	return decimal(cell)
}

// decimalForm leaves out the rest of what big.Rat reads, such as "4/2" and "0x2".
// Two digits of exponent are enough for any tile, and "1e999999" would take a long time.
var decimalForm = pattern(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?0*\d\d?)?$`)

// longestDecimal is far more than a tile needs. The time to read digits grows faster than their number.
const longestDecimal = 100

// decimal reads the likes of "+2", "2.0" and "1.024e+03", without rounding.
func decimal(cell string) (n int, ok bool) {
	if len(cell) > longestDecimal || !decimalForm().MatchString(cell) {
		return 0, false
	}
	exact, ok := new(big.Rat).SetString(cell)
	if !ok || !exact.IsInt() || exact.Num().BitLen() >= strconv.IntSize {
		return 0, false
	}
	return int(exact.Num().Int64()), true
}

func isWritten(cell string) bool { return cell != "" }

// isNumber is true of "3" and of ".", but not of a blank.
func isNumber(cell string) bool {
	_, ok := number(cell)
	return ok && isWritten(cell)
}

// isEmpty is true of "0", "." and a blank.
func isEmpty(cell string) bool {
	if startsWithAny(cell, "123456789") {
		return false // Whole boards are searched for an empty cell, and decimals are slow to read.
	}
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
