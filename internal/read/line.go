package read

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A line takes 48 bytes, which counts when a text has two million.
type line struct {
	text      string
	cells     []string
	number    int32 // counted from 1
	kind      kind
	underRule bool // A rule stands right above it.
	hadMargin bool // Words were cut from its start or its end.
}

// lineAt returns the text from an offset to the end of its line.
func lineAt(text string, offset int) line {
	rest, _, _ := strings.Cut(text[offset:], "\n")
	return line{text: rest, number: 1 + lineEnds(text[:offset])}
}

// numberedLines yields each line of text, with only its text and its number.
func numberedLines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		var l line
		for l.text = range strings.SplitSeq(text, "\n") {
			l.number++
			if !yield(l) {
				return
			}
		}
	}
}

// lineNumbered returns one whole line of text. It is empty if text has no such line.
func lineNumbered(text string, number int32) line {
	for l := range numberedLines(text) {
		if l.number == number {
			return l
		}
	}
	return line{}
}

func lineEnds(text string) int32 { return int32(strings.Count(text, "\n")) }

// Parts of many refusals.
const (
	writeZeros  = "write 0 for empty cells"
	secondBoard = "may start a second board, or be other text after the board: give one board, and delete the rest"
	boardOrRow  = "may start a second board, or be one more row: " +
		"if it is a row, delete the text before the rows and after them; if not, give one board"
)

// refuse returns an error that names l, quotes it and says why.
func (l line) refuse(format string, details ...any) error { // any, as fmt takes it
	why := fmt.Sprintf(format, details...)
	quote, _, hasMoreLines := strings.Cut(strings.Trim(l.text, " \n"), "\n")
	shown := fmt.Sprintf("%.40s", quote) // One line may hold megabytes.
	if hasMoreLines || shown != quote {
		return fmt.Errorf("line %d: %q… %s", l.number, shown, why)
	}
	return fmt.Errorf("line %d: %q %s", l.number, shown, why)
}

// A kind says what a line is, from that line alone.
type kind uint8

const (
	words    kind = iota // "Score: 4", "// 2 2", "A B C" or "~?~"
	row                  // "0 2", or "O 2" with its typing mistake
	blankRow             // ",," or "|   |   |"
	rule                 // "+---+---+"
	nothing              // "" or "```c"
)

func isRow(l line) bool { return l.kind == row }

func isWords(l line) bool { return l.kind == words }

func kindOf(text string) kind {
	trimmed := strings.TrimSpace(text)
	switch {
	case trimmed == "" && !tabs.isIn(text), isFence(trimmed):
		return nothing
	case strings.TrimFunc(text, isBetweenCells) == "":
		return blankRow
	case isComment(trimmed):
		return words
	case isRule(trimmed):
		return rule
	case hasNumbersAndNoWord(text):
		return row
	}
	return words
}

// isFence is true of "```c", but not of "```0 2", which would hide a row.
func isFence(text string) bool { return strings.HasPrefix(text, "```") && !hasDigit(text) }

func isComment(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "#")
}

// isRule wants a stroke that no cell has. So "- - -" and "|__|__|" are rows, and idea 3 decides.
func isRule(text string) bool {
	switch {
	case hasLetter(text), strings.ContainsAny(text, digits+`,;"`):
		return false
	case consistsOf(text, "_"):
		return len(text) > len("____") // longer than a cell
	case strings.Contains(text, "---"), strings.Contains(text, "***"), strings.ContainsAny(text, "─━═"):
		return true // with any corners
	}
	return consistsOf(text, "-_|* +=:~") && strings.ContainsAny(text, "+=:~") // "+-+" or "|:-|"
}

func hasNumbersAndNoWord(text string) bool {
	hasNumber := false
	for field := range strings.FieldsFuncSeq(text, isBetweenCells) {
		switch {
		case isNumber(field), isNumeral(field):
			hasNumber = true
		case isWord(field):
			return false
		}
	}
	return hasNumber
}

// isNumeral is true of "2.5", which is a mistake in a row, but not of "...".
func isNumeral(field string) bool { return consistsOf(field, digits+".") && hasDigit(field) }

// word matches the strokes of a title too: "N=2", "=== 2048 ===".
// It wants two letters, so that the "O" of "O 2" is a mistake in a row.
var word = pattern{expression: `\pL[\pL=]|^=$|==|---|\*\*\*`}

// lostCells are what programs print for a cell that has no number. They are mistakes in a row.
var lostCells = []string{"nan", "inf", "na", "<na>", "undefined"}

func isWord(field string) bool {
	return word.get().MatchString(field) && !slices.Contains(lostCells, strings.ToLower(field))
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasDigit(text string) bool { return strings.ContainsAny(text, digits) }
