// Package game2048 makes the moves of the game 2048, and finds the largest
// tile that a number of moves can make.
//
// Start with [MoveDown], which is the kata. [MoveRight], [MoveUp] and [MoveLeft]
// are built on it. [Move] and [MoveInPlace] make the same moves, and are the fast
// ones. [MaxTile] searches for the largest tile, and [Search] also gives the moves
// that make it.
//
// # Rules
//
// A move slides every tile as far as it can toward one wall. Two equal tiles
// that meet become one of twice the value, and the move scores the sum of the
// tiles that it made. Here is the kata's board, moved down:
//
//	|   |   | 8 | 2 |        |   |   |   |   |
//	|   | 2 |   | 2 |   ->   |   |   |   |   |
//	| 2 | 2 | 4 | 2 |        |   | 2 | 8 | 4 |
//	|   | 2 | 4 | 2 |        | 2 | 4 | 8 | 4 |
//
// Each column, from the left, shows a rule:
//
//  1. A tile falls to the wall.
//  2. The pair nearest the wall merges first.
//  3. A tile made in this move does not merge again.
//  4. Two pairs merge at once.
//
// No new tile appears after a move. A game adds its own, as Example_gameLoop
// in the module's examples_test.go does.
//
// # Errors and memory
//
// [Parse], [Board.Validate], [Move], [MoveInPlace], [MaxTileContext] and [Search]
// return an error for bad input. The short forms, such as [MoveDown] and
// [MaxTile], panic with it.
//
// Only [MoveInPlace] changes a board that it is given, and no function returns
// one that shares memory with it. So any number of goroutines may use a board
// that none of them changes.
package game2048

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/read"
	"github.com/game2048/game2048/internal/search"
	"github.com/game2048/game2048/internal/slide"
)

// MoveDown returns b after a move down: [MergeColumn] on every column.
// It panics if b is invalid; check with [Board.Validate], or use [Move].
func MoveDown(b Board) Board {
	must(b.Validate())
	next := grid.New(len(b), len(b[0]))
	column := make([]int, len(b))
	for c := range b[0] {
		for r := range b {
			column[r] = b[r][c]
		}
		merge(column)
		for r := range b {
			next[r][c] = column[r]
		}
	}
	return next
}

// MoveRight returns b after a move right.
// It panics if b is invalid; check with [Board.Validate], or use [Move].
func MoveRight(b Board) Board { return Rotate(MoveDown(Rotate(b, 1)), -1) }

// MoveUp returns b after a move up.
// It panics if b is invalid; check with [Board.Validate], or use [Move].
func MoveUp(b Board) Board { return Rotate(MoveDown(Rotate(b, 2)), -2) }

// MoveLeft returns b after a move left.
// It panics if b is invalid; check with [Board.Validate], or use [Move].
func MoveLeft(b Board) Board { return Rotate(MoveDown(Rotate(b, 3)), -3) }

// Rotate returns b after a number of clockwise quarter turns. Negative turns
// go counterclockwise. It panics if b is invalid; check with [Board.Validate].
func Rotate(b Board, turns int) Board {
	must(b.Validate())
	turns = (turns%4 + 4) % 4 // from 0 to 3, as % keeps a minus sign
	height, width := len(b), len(b[0])
	if turns%2 == 1 {
		height, width = width, height
	}
	turned := grid.New(height, width)
	for r, row := range b {
		for c, cell := range row {
			switch turns {
			case 0:
				turned[r][c] = cell
			case 1:
				turned[c][width-1-r] = cell
			case 2:
				turned[height-1-r][width-1-c] = cell
			case 3:
				turned[height-1-c][r] = cell
			}
		}
	}
	return turned
}

// Move returns b after a move in direction d, and the sum of the tiles that
// the move made. A move that changes nothing is no error: next then equals b.
// It returns an error if b is invalid or d is not one of the four directions.
//
// It gives the same boards as [MoveDown] and the other three, on code tuned for speed.
func Move(b Board, d Direction) (next Board, score int, err error) {
	if err := checkMove(b, d); err != nil {
		return nil, 0, err
	}
	next = grid.Copy(b)
	score, _ = slide.Board(next, grid.Wall(d))
	return next, score, nil
}

// MoveInPlace is [Move] on b itself, and also reports whether b changed.
// If two rows of b share memory, as after [slices.Repeat], it returns an error that wraps
// [ErrInvalidBoard]. On an error it leaves b as it was. It allocates nothing on boards of up to 64 rows.
func MoveInPlace(b Board, d Direction) (score int, changed bool, err error) {
	if err := checkMove(b, d); err != nil {
		return 0, false, err
	}
	if err := grid.CheckRowsApart(b); err != nil {
		return 0, false, invalid(err)
	}
	score, changed = slide.Board(b, grid.Wall(d))
	return score, changed, nil
}

func checkMove(b Board, d Direction) error {
	if err := b.Validate(); err != nil {
		return err
	}
	return d.validate()
}

// A Board holds rows of cells. Row 0 is the top, and 0 is an empty cell.
// In JSON it is a plain nested array, which decoding does not validate.
type Board [][]int

// ErrInvalidBoard is wrapped by every error about a board or its text.
var ErrInvalidBoard = errors.New("invalid board")

// Parse returns the valid board that text holds. These forms are safe:
//
//   - an array of rows in JSON, of any shape;
//   - the table that [Board.String] prints, of any shape;
//   - a square as Baekjoon gives it: its size in the first line, and then its
//     rows, with 0 for an empty cell.
//
// It also reads most plain rows, CSV, Markdown, drawn grids and arrays in code, and refuses
// a text that could be read in two ways. The module's docs/boards.md has the rules.
//
// Every error wraps [ErrInvalidBoard]. It names the line and the way out, unless
// the text has no board or is longer than the limit of 4 MiB.
func Parse(text string) (Board, error) {
	b, err := read.Board(text)
	return b, invalid(err)
}

// Validate returns nil if b is a rectangle of at least one cell, each cell is
// 0 or a power of two (1 included), and the sum of the tiles fits an int. Moves
// keep that sum, so a valid board stays valid and never overflows.
//
// Otherwise the error wraps [ErrInvalidBoard] and names the first fault,
// counting rows and columns from 0.
func (b Board) Validate() error { return invalid(grid.Check(b)) }

// Clone returns a copy of b, valid or not, that shares no memory with it.
func (b Board) Clone() Board {
	c := slices.Clone(b)
	for r, row := range c {
		c[r] = slices.Clone(row)
	}
	return c
}

// Equal reports whether b and c, valid or not, have the same shape and cells.
func (b Board) Equal(c Board) bool { return slices.EqualFunc(b, c, slices.Equal) }

// CanMove reports whether some move changes b.
// It panics if b is invalid; check with [Board.Validate].
func (b Board) CanMove() bool {
	must(b.Validate())
	return slide.CanMove(b)
}

// String returns b, valid or not, as a table with aligned columns and no final
// newline. [Parse] reads a valid board back, within its limit of 4 MiB.
//
// In a test, compare the strings of two boards: testify then shows them row by row.
// It marks the rows that differ as text, and that is every row if a column's width differs.
func (b Board) String() string { return grid.Draw(b) }

// A Direction names the wall that a move slides the tiles toward.
// In JSON it is a string, such as "down".
//
// In JSON, null or a missing field leaves a direction as it was. The zero Direction is Down,
// so both can read as down, and omitempty drops a down. Use a *Direction where it may be absent.
type Direction int

// The value of a direction is the number of clockwise quarter turns of the
// board that make it Down.
const (
	Down Direction = iota
	Right
	Up
	Left
)

var directionNames = [...]string{Down: "down", Right: "right", Up: "up", Left: "left"}

// String returns "down", "right", "up" or "left", and the likes of
// "Direction(7)" for any other value.
func (d Direction) String() string {
	if d < Down || d > Left {
		return fmt.Sprintf("Direction(%d)", int(d))
	}
	return directionNames[d]
}

// MarshalText returns the name of d, or an error if it is not one of the four.
func (d Direction) MarshalText() ([]byte, error) {
	if err := d.validate(); err != nil {
		return nil, err
	}
	return []byte(d.String()), nil
}

// UnmarshalText sets d from its name in any letter case.
// For other text it returns an error and leaves d as it was.
func (d *Direction) UnmarshalText(text []byte) error {
	word := string(text)
	for i, name := range directionNames {
		if strings.EqualFold(word, name) {
			*d = Direction(i)
			return nil
		}
	}
	if start := fmt.Sprintf("%.40s", word); start != word { // The text may hold megabytes.
		return fmt.Errorf("unknown direction %q…: want down, right, up or left", start)
	}
	return fmt.Errorf("unknown direction %q: want down, right, up or left", word)
}

func (d Direction) validate() error {
	if d < Down || d > Left {
		return fmt.Errorf("unknown direction %d: want Down, Right, Up or Left", int(d))
	}
	return nil
}

// MaxTile returns the largest tile that b can hold after at most the given
// number of moves, or 0 if b has no tiles. With 5 moves this is problem 12100 of
// Baekjoon Online Judge, a site of programming problems. With 10 it is 12094.
//
// It panics if b is invalid (check with [Board.Validate]) or the search is past
// the limits of [Search]. [MaxTileContext] returns those errors and can be stopped.
func MaxTile(b Board, moves int) int {
	tile, err := MaxTileContext(context.Background(), b, moves)
	must(err)
	return tile
}

// MaxTileContext is [MaxTile] that returns errors and can be stopped. Bad input
// gets the errors of [Search], and time and memory are bounded as they are there.
// If ctx ends first, it returns the largest tile that it has found and ctx.Err().
//
// It need not find a shortest sequence, so it can finish where Search cannot.
// The module's docs/search.md says which searches finish.
func MaxTileContext(ctx context.Context, b Board, moves int) (int, error) {
	if err := checkSearch(b, moves); err != nil {
		return 0, err
	}
	return search.Tile(ctx, b, moves)
}

// A Result is the answer of [Search].
type Result struct {
	Tile  int         // the largest tile
	Moves []Direction // a shortest sequence that makes Tile; empty if the board has it already
}

// Search returns the largest tile that at most the given number of moves can
// make from b, and a shortest way to make it. The answer is exact. If the largest
// tile cannot grow, Search gives no move, so it is no source of hints for a game.
//
// If the tile needs a move, there are several shortest ways: the last merge works
// with left as well as right, or with up as well as down. Do not depend on which way
// you get, although the same input gives the same way on any number of cores.
//
// It returns an error if b is invalid or has more than 65,536 cells, or if
// moves is not from 0 to 1,000. Not every search finishes, so give ctx a time limit;
// the module's docs/search.md has the figures. Memory stays under 256 MiB. A search that
// lasts more than a few milliseconds uses GOMAXPROCS cores: fewer if the machine has fewer,
// or if they would need too much memory.
//
// If ctx ends first, Search soon returns ctx.Err() with the largest tile that it
// has found. The moves then make that tile, but may not be the fewest that do.
// If ctx has ended before the call, Search always returns its error. If ctx ends
// during the call, the search may still finish, and then it returns no error.
//
// The bound on memory and the prompt return hold for one search. Several at once
// add up their memory and wait for the same cores, so a server should limit how many run.
func Search(ctx context.Context, b Board, moves int) (Result, error) {
	if err := checkSearch(b, moves); err != nil {
		return Result{}, err
	}
	tile, path, err := search.Run(ctx, b, moves)
	result := Result{Tile: tile, Moves: make([]Direction, len(path))}
	for i, wall := range path {
		result.Moves[i] = Direction(wall)
	}
	return result, err
}

func checkSearch(b Board, moves int) error {
	return cmp.Or(b.Validate(), invalid(search.CheckSize(b)), search.CheckMoves(moves))
}

// invalid marks err, if any, as an error about a board.
func invalid(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrInvalidBoard, err)
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
