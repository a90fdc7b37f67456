// Package read turns text into a board, or refuses it. A text that could be read in two ways is refused.
// Five ideas decide, and docs/boards.md has the rules. Below, ⏎ is a line end.
//
// 1. The exact forms mean what they say. An array of rows and the table that String prints may have
// any shape. A size line N stands above N rows of N. Plain rows write zeros, and ideas 4 and 5
// refuse only a few of them.
//
//	2 2⏎0 2⏎8 4                      [[2 2] [0 2] [8 4]]
//
// 2. What cannot be a cell is dropped: words around the board, rules, fences, a heading of
// names, and labels that count and cannot be tiles.
//
//	Score: 4⏎,0,1⏎0,0,2⏎1,8,4        [[0 2] [8 4]]
//
// 3. A board writes its empty cells one way. A row or an outer column of blanks or dashes is
// padding if the other empty cells are written in another way.
//
//	0,2,⏎8,4,                        [[0 2] [8 4]]
//
// 4. The square is the check. A square that is misread nearly always comes back in another shape.
// So a square may be written loosely, and any other shape must pass the list in square.go.
//
//	2,⏎8,4                           [[2 0] [8 4]]
//	2,4,⏎8,2,                        refused
//
// 5. Every other doubt refuses the text, also if it is a square.
//
//	got 2 2⏎0 2⏎8 4                  refused
//
// The reader drops a thing because of what the text shows, and only then asks for the square. To pick
// the square among all readings would misread rectangles. The only things that the square decides are
// a blank heading, Markdown's "|-|-|" and the lines of a flat array.
// A form that is found later gets a clear refusal, not a rule of its own.
//
// # The two paths
//
// A text whose rows are in brackets, such as JSON, is a literal. The files brackets*.go find its
// lists, choose the run of lists that is the board, and make a row of each list.
//
// Any other text is a table. First findTable, in words.go, finds the lines from the first row
// to the last. Then table.board runs these steps, in this order:
//
//	split.go      splits the lines into cells
//	exact.go      sets aside a size line, and skips the other steps if the rows fit it
//	padding.go    joins tall rows
//	markdown.go   drops Markdown's rule
//	labels.go     drops a heading and labels
//	words.go      refuses rows that each start with other text
//	markdown.go   drops a blank heading
//	padding.go    drops padding, and joins tall rows again
//	flat.go       refuses a judge's file that has lost its line ends
//
// Both paths end in rectangle.go, which refuses rows of different lengths and a cell that is no tile.
// So the checks after it, in square*.go and doubts*.go, may index any cell.
package read
