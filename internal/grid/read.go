package grid

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// MaxText is the length in bytes of the longest text that Read takes.
const MaxText = 4 << 20

// A row is a row of the board as it was written.
type row struct {
	span
	cells []span
}

// Read returns the valid board that text holds, in any of the forms that
// docs/boards.md lists.
func Read(text string) ([][]int, error) {
	if len(text) > MaxText {
		return nil, errors.New("the text is longer than 4 MiB")
	}
	titles, body := cutTitles(lines(text))
	rows, err := split(body)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 && len(titles) == 0 {
		return nil, errors.New("the text is empty")
	}
	size, rows := cutSize(rows)
	// A size line vouches for the rows: none of them can be among the titles.
	if size == nil {
		if err := checkTitles(titles, rows); err != nil {
			return nil, err
		}
	}
	board, err := numbers(rows)
	if err != nil {
		return nil, err
	}
	if err := checkShape(size, rows); err != nil {
		return nil, err
	}
	return board, nil
}

// split parts the lines into rows of cells. A size line is still among them.
func split(body []span) ([]row, error) {
	for i, line := range body {
		if opens(line.text) {
			above, err := splitTable(body[:i])
			if err != nil {
				return nil, err
			}
			rows, err := splitBrackets(body[i:])
			return append(above, rows...), err
		}
	}
	return splitTable(body)
}

// A sizeLine is the judge's N, above N rows of N cells.
type sizeLine struct {
	span
	n int
}

// cutSize takes the size line off rows, if they have one.
func cutSize(rows []row) (*sizeLine, []row) {
	if len(rows) < 2 || len(rows[0].cells) != 1 || opens(rows[0].text) || strings.ContainsAny(rows[0].text, bars) {
		return nil, rows
	}
	n, err := strconv.Atoi(unquote(rows[0].cells[0].text))
	if err == nil && (len(rows[1].cells) > 1 || n == 1 && len(rows) == 2) {
		return &sizeLine{rows[0].span, n}, rows[1:]
	}
	return nil, rows
}

// checkShape wants a rectangle, or the square that the size line gives.
func checkShape(size *sizeLine, rows []row) error {
	width, source := len(rows[0].cells), fmt.Sprintf("line %d has", rows[0].line)
	if size != nil {
		width, source = size.n, "the size line says"
	}
	for i, r := range rows {
		switch {
		case len(r.cells) == 0:
			return r.fail("a row is empty")
		case size != nil && i == size.n && i > 0:
			return r.refuse(fmt.Sprintf("is past the %d rows that the size line gives", size.n))
		case width > 0 && len(r.cells) != width:
			return r.refuse(fmt.Sprintf("has %s, but %s %d", cellCount(len(r.cells)), source, width))
		}
	}
	if size != nil && len(rows) != size.n {
		return size.fail(fmt.Sprintf("the size line says %d rows, but the board has %d", size.n, len(rows)))
	}
	return nil
}

// numbers turns written cells into tiles.
func numbers(rows []row) ([][]int, error) {
	board, sum := make([][]int, len(rows)), 0
	for i, r := range rows {
		board[i] = make([]int, len(r.cells))
		for j, cell := range r.cells {
			n, err := number(cell.text)
			switch {
			case errors.Is(err, strconv.ErrRange):
				return nil, cell.refuse("does not fit an int")
			case err != nil:
				return nil, cell.refuse("is not a tile")
			case !fits(n, sum):
				return nil, cell.fail(misfit(n).Error())
			}
			board[i][j], sum = n, sum+n
		}
	}
	return board, nil
}

// number returns the integer that a cell holds, and 0 for an empty one.
func number(cell string) (int, error) {
	switch cell = unquote(cell); cell {
	case ".", "·", "-", "--", "null":
		return 0, nil
	}
	if strings.TrimLeft(cell, "_") == "" {
		return 0, nil
	}
	return strconv.Atoi(cell)
}

func unquote(cell string) string {
	if n := len(cell); n >= 2 && cell[0] == cell[n-1] && (cell[0] == '"' || cell[0] == '\'') {
		return trim(cell[1 : n-1])
	}
	return cell
}
