package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/read"
)

// readBoard reads the file that args names, or standard input if it names none or "-".
func (c console) readBoard(args []string) (game2048.Board, error) {
	switch {
	case len(args) > 1:
		return nil, unexpected(args[1])
	case len(args) == 0 || args[0] == "-":
		if c.typed {
			c.tell("type or paste a board, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter)")
		}
		return c.parse(c.stdin)
	case args[0] == "": // as from a shell's variable that is not set
		return nil, usageError{errors.New(`the name of the file is empty: for standard input, write "-" or no name`)}
	}
	name := args[0]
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

// parse reads UTF-8, or UTF-16 with a byte order mark, as Windows PowerShell writes it.
func (c console) parse(r io.Reader) (game2048.Board, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(decoded, read.MaxText+1)) // enough for Parse to refuse
	if err != nil {
		return nil, err
	}
	text := string(data)
	board, err := game2048.Parse(text)
	if err == nil && mayBeSeveralBoards(text, board) {
		c.tell(fmt.Sprintf("read as one board of %d rows and %d columns, but it may be several boards",
			len(board), len(board[0])))
	}
	return board, err
}

// mayBeSeveralBoards is true of two outputs of move that are piped together. No reader can tell them from one board.
func mayBeSeveralBoards(text string, board game2048.Board) bool {
	rows, columns := len(board), len(board[0])
	brackets := strings.Count(text, "[") + strings.Count(text, "{") + strings.Count(text, "(")
	hasRowsInBrackets := brackets >= rows // A title may have a few too.
	return columns >= 2 && rows > columns && rows%columns == 0 && !hasRowsInBrackets
}
