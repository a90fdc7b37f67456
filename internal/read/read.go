package read

import (
	"errors"
	"strings"
	"unicode"
)

// MaxText is the length in bytes of the longest text that Board takes.
const MaxText = 4 << 20

// Board returns the valid board that text holds.
func Board(text string) ([][]int, error) {
	if len(text) > MaxText {
		return nil, errors.New("the text is longer than 4 MiB")
	}
	text = clean(text)
	if err := checkDrawing(text); err != nil {
		return nil, err
	}
	if code, found := findLiteral(text); found {
		return code.board()
	}
	t, err := findTable(text)
	if err != nil {
		return nil, err
	}
	return t.board()
}

// clean leaves no white space but "\n", "\t" and " ", so that package strings and the
// "\s" of a pattern mean the same by it. It also drops the characters without width.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '\n', '\r', '\u0085', '\u2028', '\u2029':
			return '\n'
		case '\t':
			return '\t'
		case '\u200b', '\ufeff':
			return -1
		}
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

var boxForEachCell = pattern{expression: `-\+ ?\+-|[┐╮] ?[┌╭]`}

// checkDrawing refuses two ways to draw a board that would change its cells.
func checkDrawing(text string) error {
	if at := strings.Index(text, "\x1b["); at >= 0 { // It would make a row look like words.
		return lineAt(text, at).refuse("has a terminal's colour code: copy the board without colours")
	}
	if at := boxForEachCell.get().FindStringIndex(text); at != nil { // Two walls would read as an empty cell.
		return lineAt(text, at[0]).refuse("has a box for each cell: draw one wall between two cells")
	}
	return nil
}
