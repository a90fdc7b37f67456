package dojo

import "github.com/game2048/game2048/kata"

// Your tests. Paste the case that a report ends with, or write one of your own.
// Rows go from the top down; 4x4 boards are all you need until round 4.

var downCases = []kata.Case{
	{
		Name: "an empty board stays empty",
		Board: [][]int{
			{0, 0, 0, 0},
			{0, 0, 0, 0},
			{0, 0, 0, 0},
			{0, 0, 0, 0},
		},
		Want: [][]int{
			{0, 0, 0, 0},
			{0, 0, 0, 0},
			{0, 0, 0, 0},
			{0, 0, 0, 0},
		},
	},
	// Your next case goes here.
}

var rightCases = []kata.Case{
	// Round 3
}

var upCases = []kata.Case{
	// Round 3
}

var leftCases = []kata.Case{
	// Round 3
}

var maxTileCases = []maxTileCase{
	// Round 4
}
