// Package dojo is your solution to the 2048 kata. README.md has the rules.
//
// Start by running "go test" in this folder. Then, over and over:
//
//  1. Red: add a case to cases_test.go, and see it fail. (The first is there.)
//  2. Green: write the least code here that makes it pass.
//  3. Refactor: tidy up while the tests stay green.
//
// If you are stuck, red or green, run "go test -hint".
// Whenever all is green, "go test" names the next rule to write a case for.
// Only plain "go test" does: "go test ./..." and most editors' buttons hide it.
package dojo

// MoveDown returns the board after a move down (rounds 1 and 2).
// Row 0 is the top, and 0 is an empty cell. You may change the board you are given.
// Boards are 4x4 until round 4, and then squares of any size.
func MoveDown(board [][]int) [][]int {
	return nil
}

// MoveRight returns the board after a move right (round 3).
// Try not to write the rules again: what could you do to the board, so that MoveDown serves?
func MoveRight(board [][]int) [][]int {
	return nil
}

// MoveUp returns the board after a move up (round 3).
func MoveUp(board [][]int) [][]int {
	return nil
}

// MoveLeft returns the board after a move left (round 3).
func MoveLeft(board [][]int) [][]int {
	return nil
}

// MaxTile returns the largest tile that the board can hold after at most the
// given number of moves, each in any direction (round 4).
// The board is a square with at least one tile.
func MaxTile(board [][]int, moves int) int {
	return 0
}
