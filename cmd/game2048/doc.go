/*
Game2048 moves a 2048 board, or finds the largest tile that some moves can make.

Usage:

	game2048 max [-moves 5] [-show] [-timeout 0] [FILE]
	game2048 move DIRECTION[,DIRECTION...] [FILE]

Flags may stand before or after FILE. They end at "--", so FILE may start with
a dash after that.

# The board

The board comes from FILE, or from standard input if FILE is "-" or missing. It
may be rows of numbers with 0 for an empty cell (a line with the size may come
first), a table, CSV or JSON; the module's docs/boards.md has the rules. The text
is UTF-8, or UTF-16 with a byte order mark, and takes at most 4 MiB as UTF-8.

Square boards with nothing between them, such as two outputs of move, read as
one tall board. So if a board without brackets could be cut into such squares,
one line on standard error says that it may be several boards.

The examples use the module's sample.txt. It is the sample of problem 12100 on
Baekjoon Online Judge, a site of programming problems:

	3
	2 2 2
	4 4 4
	8 8 8

# Max

Max prints the largest tile alone, as that problem wants it:

	$ game2048 max sample.txt
	16

Its flags are:

	-moves N
		Allow at most N moves, from 0 to 1000. The default of 5 is
		Baekjoon 12100, and 10 is Baekjoon 12094.
	-show
		Before the tile, draw the board at the start and after each move
		of a shortest sequence. This is more work: the module's
		docs/search.md says which searches finish.
	-timeout D
		Give up after a time such as 30s. The default of 0 means never.
		It counts the search alone, not the time to read the board.

A search that the timeout or Ctrl-C stops prints nothing on standard output.
The best tile so far goes to standard error, marked as not proven. With -show,
the drawing of its moves goes to standard error too.

# Move

Move makes the moves down, right, up or left in the given order, and prints the
last board as a table. It can read that again, up to the limit of 4 MiB:

	$ game2048 move left,down sample.txt
	|  4 | 2 |   |
	|  8 | 4 |   |
	| 16 | 8 |   |

# Exit status

The status is 0 on success, 1 for bad input or a timeout, and 2 for a mistake in
the arguments. After Ctrl-C the command ends by that signal, so that a shell's
loop stops too. On Windows the status is then 1. On WebAssembly the command
gets no Ctrl-C, so only -timeout reports the best tile so far.
*/
package main
