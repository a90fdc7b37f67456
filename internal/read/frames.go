package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isDrawing reports whether text has no letter or digit, and is not just empty cells.
// Above or below the block, that is a frame or a row of marks that the reader does not know.
func isDrawing(text string) bool {
	switch {
	case hasLetterOrDigit(text):
		return false
	case hasBoxesSideBySide(text):
		return false // "┌─┐┌─┐" must be refused, and not ignored.
	case strings.ContainsAny(text, openers) && slices.ContainsFunc(tokens(text), isMark):
		return false // "> [. .]" is a row.
	case isShort(text) && hasWords(text):
		return false // "$" is a prompt.
	}
	return !all(tokens(text), isEmptyToken) // `/‾‾‾\`, but not ". . ."
}

func hasLetterOrDigit(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

// isEmptyToken allows for the pieces that tokens makes of a padded cell in quotes, such as " .".
func isEmptyToken(token string) bool {
	return isEmpty(token) || isShort(token) && isEmpty(strings.Trim(token, quotes))
}

// isShort is true of what could mark a cell, as "?" and "--" do. A longer run is a stroke.
func isShort(text string) bool { return utf8.RuneCountInString(text) <= 2 }

// frame is what is known of a drawing above or below the block.
type frame struct {
	holdsRow     bool // It touches the block, and starts or ends with a whole row.
	isAsWide     bool // It has as many pieces as a row has cells.
	hasEmptyCell bool // A long run of underscores does not count.
	areShort     bool // Each piece could mark a cell.
	areAlike     bool // There are several, and all the same.
	besideSquare bool
}

func (f frame) verdict() verdict {
	switch {
	case f.holdsRow:
		return doubt // "$ . .⏎0 2"
	case !f.isAsWide:
		return drop // "* * * *⏎0 2"
	case f.hasEmptyCell:
		return doubt // "|   | ??? |⏎| 0 | 2 |"
	case f.areShort:
		return doubt // "? ?⏎0 2"
	case f.areAlike && !f.besideSquare:
		return doubt // "??? ???⏎0 2"
	}
	return drop // "/‾‾|‾‾\⏎| 0| 2|"
}

func (b *block) frameOf(l line) frame {
	pieces := tokens(l.text)
	isShortAndEmpty := func(cell string) bool { return isShort(cell) && isEmpty(cell) }
	isLikeFirst := func(piece string) bool { return piece == pieces[0] }
	return frame{
		holdsRow:     b.touches(l) && (b.startsWithRow(l) || b.endsWithRow(l)),
		isAsWide:     len(pieces) == b.width() || len(l.cells) == b.width(),
		hasEmptyCell: slices.ContainsFunc(l.cells, isShortAndEmpty),
		areShort:     all(pieces, isShort),
		areAlike:     len(pieces) > 1 && all(pieces, isLikeFirst),
		besideSquare: b.height() == b.width(),
	}
}
