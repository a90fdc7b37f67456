// Package read turns text into a board, or refuses it. It refuses any text that could be two boards.
// A text whose rows are in brackets is a [literal], and any other text is a [table].
// Four ideas decide, in this order, and the files are named for them. Below, ⏎ is a line end.
//
// 1. The exact forms mean what they say, in any shape: an array of rows, the table that
// String prints, a size line N above N rows of N, and plain rows that write every cell.
//
//	2 2⏎0 2⏎8 4                      [[2 2] [0 2] [8 4]]
//
// 2. What cannot be a cell is dropped: words around the board, rules, fences, a heading of
// names, and labels that count and that stand under a blank corner or cannot all be tiles.
//
//	Score: 4⏎,0,1⏎0,0,2⏎1,8,4        [[0 2] [8 4]]
//
// 3. A board writes its empty cells one way. A row or an outer column of blanks or dashes is
// padding if the other empty cells are written in another way. So are the spare lines of a tall
// row in a grid, and Markdown's "|-|-|" and blank heading if a square is left without them.
//
//	0,2,⏎8,4,                        [[0 2] [8 4]]
//
// 4. Every other doubt refuses the text; docs/boards.md lists them. Evidence drops a thing, and a
// square only confirms, since to pick the square reading would misread rectangles.
//
//	2,4,⏎8,2,                        refused
//
// A form that is found later gets a clear refusal, not a rule of its own.
package read
