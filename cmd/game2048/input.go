package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/read"
)

// readBoard reads the file that args names, or standard input if it names none or "-".
func (c console) readBoard(args []string) (game2048.Board, error) {
	if len(args) > 1 {
		return nil, unexpected(args[1])
	}
	name := strings.Join(args, "")
	if name == "" || name == "-" {
		if c.typed {
			c.tell("type or paste a board, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter)")
		}
		return c.parse(c.stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	board, err := c.parse(file)
	if errors.Is(err, game2048.ErrInvalidBoard) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return board, err
}

func unexpected(arg string) error { return usageError{fmt.Errorf("unexpected argument %q", arg)} }

// isAboutArguments reports whether readBoard may have failed because an argument was not meant as a file.
func isAboutArguments(err error) bool {
	return errors.Is(err, os.ErrNotExist) || errors.As(err, new(usageError))
}

const plainForm = "The plain form: one row a line, spaces between cells, each 0 or a power of two.\n" +
	"The plain form has no labels or other text. If your board has some, delete them."

// parse reads UTF-8, or UTF-16 with a byte order mark, as Windows PowerShell writes it.
func (c console) parse(r io.Reader) (game2048.Board, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(decoded, read.MaxText+1)) // enough for Parse to refuse
	if err != nil {
		return nil, err
	}
	text := string(data)
	board, err := game2048.Parse(text)
	switch {
	case len(text) > read.MaxText:
		return nil, err // No other form would help.
	case err != nil:
		return nil, fmt.Errorf("%w\n%s", err, plainForm)
	}
	// A text with two readings, read the wrong way, nearly always gives such a board.
	if rows, columns := len(board), len(board[0]); rows != columns && !hasOneReading(text, board) {
		c.tell(fmt.Sprintf("the board as read is not square (rows: %d, columns: %d)", rows, columns))
	}
	return board, nil
}

// opensRows is not true of a flat array, which does not say where its rows end,
// nor of an object, whose rows may be something other than the board.
var opensRows = regexp.MustCompile(`^\s*\[\s*\[`)

// hasOneReading reports whether text, which was read as board, is a JSON array of rows or what Board.String prints.
func hasOneReading(text string, board game2048.Board) bool {
	if opensRows.MatchString(text) {
		return json.Valid([]byte(text))
	}
	shortestRow := len("|") + len(board[0])*len(" 2 |")
	if len(text) < len(board)*shortestRow { // To draw so many cells could take too much memory.
		return false
	}
	return strings.ReplaceAll(strings.TrimSpace(text), "\r\n", "\n") == board.String()
}
