package read

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// MaxText is the length in bytes of the longest text that Board takes.
const MaxText = 4 << 20

// plain leaves one kind of line end, and no character without width.
var plain = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\u200b", "", "\ufeff", "")

// pattern compiles on first use, so that a program which reads no text does not pay at its start.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var boxForEachCell = pattern(`-\+ ?\+-|[┐╮] ?[┌╭]`)

// Board returns the valid board that text holds.
func Board(text string) ([][]int, error) {
	if len(text) > MaxText {
		return nil, errors.New("the text is longer than 4 MiB")
	}
	text = plain.Replace(text)
	if at := strings.Index(text, "\x1b["); at >= 0 { // It would make a row look like words.
		return nil, lineAt(text, at).refuse("has a terminal's colour code: copy the board without colours")
	}
	if at := boxForEachCell().FindStringIndex(text); at != nil { // Two walls would read as an empty cell.
		return nil, lineAt(text, at[0]).refuse("has a box for each cell: draw one wall between two cells")
	}
	if code, found := findLiteral(text); found {
		return code.board()
	}
	return boardOfLines(text)
}

const (
	writeZeros  = "write 0 for empty cells"
	secondBoard = "may start a second board, or be other text after the board: give one board, and no gap in it"
)

// refuse returns an error that names l, quotes it and says why.
func (l line) refuse(why string) error {
	quote, _, isCut := strings.Cut(strings.Trim(l.text, " \n"), "\n")
	shown := fmt.Sprintf("%.40s", quote) // One line may hold megabytes.
	if isCut || shown != quote {
		return fmt.Errorf("line %d: %q… %s", l.number, shown, why)
	}
	return fmt.Errorf("line %d: %q %s", l.number, shown, why)
}

// lineAt returns the text from an offset on, with the number of the line in which it starts.
func lineAt(text string, offset int) line {
	rest, _, _ := strings.Cut(text[offset:], "\n")
	return line{text: rest, number: 1 + lineEnds(text[:offset])}
}

func lineEnds(text string) int32 { return int32(strings.Count(text, "\n")) }
