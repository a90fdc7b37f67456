package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf16"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/read"
)

// readBoard reads the file that args names, or standard input if it names none or "-".
func (c console) readBoard(args []string) (game2048.Board, error) {
	if len(args) > 1 {
		return nil, usageError{fmt.Errorf("unexpected argument %q", args[1])}
	}
	name := strings.Join(args, "")
	if name == "" || name == "-" {
		if c.typed {
			c.tell("type or paste a board, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter)")
		}
		return parse(c.stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	board, err := parse(file)
	if errors.Is(err, game2048.ErrInvalidBoard) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return board, err
}

func parse(r io.Reader) (game2048.Board, error) {
	data, err := io.ReadAll(io.LimitReader(r, read.MaxText+1))
	if err != nil {
		return nil, err
	}
	var order binary.ByteOrder
	switch {
	case len(data) > read.MaxText: // left as it is, for Parse to refuse
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}): // as Windows PowerShell writes
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	}
	if order == nil {
		return game2048.Parse(string(data))
	}
	if len(data)%2 != 0 {
		return nil, fmt.Errorf("%w: the UTF-16 text ends in half a character", game2048.ErrInvalidBoard)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return game2048.Parse(string(utf16.Decode(units)))
}
