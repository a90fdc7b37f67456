// Package search finds the largest tile that a number of moves can make.
//
// The answer is exact. The speed comes from never making most of the moves, and
// from making the rest on a compact board. This page defines the terms and the
// method. Each file has one part of it, and says why that part never loses an answer.
//
// # Views (view.go, merge.go)
//
// A board is held as the next move sees it, in a view: its rows or its columns,
// here called lines, without their gaps. A tile is one byte, its number of bits,
// so to double a tile is to add 1. The examples here show values.
//
// A line has two sides, front and back. A move to the front merges as many pairs
// of each tile as a move to the back, so one pass makes both. After a move, the tiles
// are at one side: we say that the lines lean on that side. The next move has two ways.
// It goes along the same lines again, or across them, for which the view is turned.
//
//	board      its rows    merged      turned, as they lean on
//	                                   the front    the back
//	4 4 .      4 4         8           8 8          8 2
//	8 . 2      8 2         8 2         2            8
//
// # Rounds (search.go)
//
// One more move can at most double the largest tile. So the search allows one
// move, then two, and so on. Each of these rounds asks a single question: can this
// many moves make the goal, which is twice the best tile so far? The first sequence
// that makes a tile is therefore a shortest one.
//
// The last few rounds cost more than all the others, and mostly fail. So the search
// skips ahead and runs the last round first. This is called the look at the last round.
// If all the moves cannot make the goal, fewer cannot either, and the search is over. If
// they can, it keeps that tile. If a shortest path is wanted, it then runs the skipped
// rounds until one makes the tile too. Then it looks again, with the next goal.
//
// # Wide, then deep (node.go, wide.go, deep.go)
//
// A round starts from a layer: all the views that some number of moves lead to,
// each called a node. At first the layer is the board's rows and its columns. While
// many moves remain and memory lasts, the layer advances by one move after each
// round, and drops every view that it has seen before. Small boards soon run out of
// new views, which lets them go 1,000 moves deep. From each node, a walker tries
// the moves that are left, depth first.
//
// # What a walker leaves out
//
// The count bound (bound.go). With n moves left, a tile below goal/2^n is too
// small to become part of the goal. The tile goal/2^n itself is critical: it counts
// only if it merges in the very next move. The surplus is what the tiles above the
// critical one add up to, minus the goal. After a move it must not be negative.
//
// Looking before moving (look.go, pairs.go). To count the critical pairs that a
// way would merge is much cheaper than to turn the view and move it. A way with
// too few to bring the surplus up to 0 is closed, which means skipped.
//
// The distance bound (look.go, distance.go). If just two tiles are twice the
// critical one, they are called the couple. Some ways can reach the goal only if the
// couple merge with each other within two moves. Those are closed if the couple are too
// far apart.
//
// The rules against repeats (repeats.go). A move that merges nothing only changes
// the side that the lines lean on. A way is closed if it leads to a view that
// another sequence reaches in as few moves.
//
// # An example
//
// Take the board above, with 3 moves. The best tile is 8, so the goal is 16.
//
// In round 1 the critical tile is 8 and the surplus is -16, so a pair of 8s must
// merge. None does, in the rows or in the columns, and the count bound ends both.
//
// The look at the last round, with 3 moves, makes 16. So round 2 is worth running.
// There the critical tile is 4 and the surplus is 8-16. The move along the rows
// merges two 4s, which brings the surplus to 0. Now 8 is critical, the surplus is
// -16, and the next move must merge a pair of 8s. Looking before moving finds none
// along the rows, and none across them as they lean on the back. That leaves one
// way open, across from the front, and it makes 16: left, then up.
//
// The next goal is 32. The tiles add up to less, so the search is over.
//
// # The scout (scout.go)
//
// On a large board the later rounds take far too long. The ceiling is the largest
// tile that the count bound allows, and with many moves it is often easy to make.
// So a search that has lasted a while runs the scout between its rounds. The scout
// plays all the moves, and after each it keeps only the views of highest score. One such
// run is a beam, and each beam keeps twice as many views as the one before.
//
// A beam can miss a tile, so the scout proves only what can be made. If no path is
// wanted, its tile becomes the best so far. At the ceiling the search is over, and
// below it the rounds look only for a larger tile. If a shortest path is wanted, the
// rounds go on as if there were no scout. Its tile and path are then returned only if
// the search is stopped while they are better than what the rounds have found.
//
// # Cores (round.go)
//
// The views a few moves into a round, in the order that a walker meets them, are
// its branches. Once a search has lasted a few milliseconds, a round has one
// walker for each core. All walkers make the same first moves, and each then searches
// the branches that it claims before the others. The earliest branch that makes the goal wins,
// so the sequence is the one that a single walker would have found.
package search
