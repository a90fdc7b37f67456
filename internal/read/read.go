package read

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/game2048/game2048/internal/grid"
)

// MaxText is the length in bytes of the longest text that Board takes.
const MaxText = 4 << 20

// A block is the lines that hold the board, and the words around them.
type block struct {
	above, rows, below []line
	heading            string // the last line above the rows
	size               *line  // the size line, if there is one
	side               int    // what the size line says
	length             int    // of the whole text
	separator          byte   // between the cells of the last row, or 0 if that is in brackets
	enclosed           bool   // a pair of brackets stands around the rows
}

// Board returns the valid board that text holds.
func Board(text string) ([][]int, error) {
	if len(text) > MaxText {
		return nil, errors.New("the text is longer than 4 MiB")
	}
	b := &block{rows: classify(text), length: len(text)}
	for _, step := range []func() error{b.find, b.split, b.trim, b.checkSecondBoard, b.checkWords} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return b.numbers()
}

// find moves the words above the first row and below the last out of the rows.
func (b *block) find() error {
	lines, first, end, found := b.rows, 0, len(b.rows), false
	for i, l := range lines {
		if l.kind >= row {
			end, found = len(lines), found || !consistsOf(l.text, ",; ") // A blank row may part a title from a heading.
		} else if l.kind != tabs && found {
			end = min(end, i)
		} else if l.kind != tabs {
			first, b.heading = i+1, l.text
		}
	}
	if !slices.ContainsFunc(lines[first:], func(l line) bool { return l.kind >= row }) {
		// Words alone are taken for a row, which "x = [2, 4]" is. Otherwise the error then names a cell.
		first = slices.IndexFunc(lines, func(l line) bool { return l.kind == words })
		end = first + 1
	}
	if first < 0 && len(lines) > 0 && lines[0].kind == comment {
		return lines[0].refuse(lines[0].text, "is a comment, and no board follows")
	} else if first < 0 || len(lines) == 1 && strings.TrimSpace(lines[0].text) == "null" {
		return errors.New("the text is empty")
	}
	b.above, b.rows, b.below = lines[:first], lines[first:end], lines[end:]
	return nil
}

// checkSecondBoard refuses squares that are parted by words, or by a gap unlike those between their rows.
func (b *block) checkSecondBoard() error {
	height := len(b.rows[0].cells)
	if height > 1 && len(b.rows) == 2*(height+1) && (b.rows[1].ruled && !b.rows[2].ruled || counts(b.rows[0].cells)) {
		height++ // Each square has a heading.
	}
	if height < 2 || len(b.rows) < 2*height {
		return nil
	}
	l := b.rows[height]
	isUsualGap := l.gap == 0 || slices.ContainsFunc(b.rows[1:height], func(r line) bool { return r.gap == l.gap })
	if l.kind <= words && len(b.rows) > 2*height || !isUsualGap && len(b.rows)%height == 0 {
		return l.refuse(l.text, "starts a second board")
	}
	return nil
}

// numbers turns the cells into tiles, and wants a rectangle or the square that the size line gives.
func (b *block) numbers() ([][]int, error) {
	width, source := len(b.rows[0].cells), fmt.Sprintf("line %d has", b.rows[0].number)
	if b.size != nil {
		width, source = b.side, "the size line says"
	}
	board, sum := make([][]int, len(b.rows)), 0
	for r, l := range b.rows {
		board[r] = make([]int, len(l.cells))
		for c, cell := range l.cells {
			n, ok := number(cell)
			if !ok {
				return nil, l.fromCell(c).refuse(cell, "is not a tile: want a plain whole number that fits an int")
			} else if !grid.Fits(n, sum) {
				return nil, fmt.Errorf("line %d: %w", l.fromCell(c).number, grid.Misfit(n))
			}
			board[r][c], sum = n, sum+n
		}
		if b.size != nil && r == b.side {
			return nil, l.refuse(l.text, fmt.Sprintf("is past the %d rows of the size line: a second board?", r))
		} else if len(l.cells) != width {
			return nil, l.refuse(l.text, fmt.Sprintf("has %s, but %s %d", grid.CellCount(len(l.cells)), source, width))
		}
	}
	if b.size != nil && len(board) != b.side {
		return nil, fmt.Errorf("line %d: %s %d rows, but the board has %d", b.size.number, source, b.side, len(board))
	}
	return board, nil
}

func (b *block) has(match func(line) bool) bool { return slices.ContainsFunc(b.rows, match) }

func (b *block) width() int { return len(b.rows[len(b.rows)-1].cells) }

func (b *block) isRagged() bool { return b.has(func(l line) bool { return len(l.cells) != b.width() }) }

func count[T line | string](items []T, match func(T) bool) (n int) {
	for _, item := range items {
		if match(item) {
			n++
		}
	}
	return n
}
