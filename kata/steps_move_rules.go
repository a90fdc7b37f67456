package kata

// The rules of a move, in the order of CheckMove's steps. Each comes with the
// lines that try it, which need only that rule and those before it.
var (
	emptyStaysEmpty = lineRule{
		rule{"an empty board stays empty", "No tile appears in this kata."},
		[]lineExample{
			{line{}, "a board with no tile"},
		},
	}
	wallTileStays = lineRule{
		rule{
			"a tile at the wall stays",
			"A tile that touches the wall has nowhere to go. Is it overwritten, or moved toward another wall?",
		},
		[]lineExample{
			{line{2}, "a 2 at the wall"},
			{line{4}, "a 4 at the wall"},
			{line{32}, "a 32 at the wall"},
		},
	}
	tileFalls = lineRule{
		rule{
			"a tile falls to the wall",
			"A tile slides over every empty cell in its way, and leaves its own cell empty.",
		},
		[]lineExample{
			{line{0, 2}, "a 2 with one empty cell between it and the wall"},
			{line{0, 0, 4}, "a 4 with two empty cells between it and the wall"},
			{line{0, 0, 0, 8}, "an 8 as far from the wall as can be"},
			{line{0, 16}, "a 16 with one empty cell between it and the wall"},
			{line{0, 0, 0, 2}, "a 2 as far from the wall as can be"},
		},
	}
	tilesStackInOrder = lineRule{
		rule{
			"different tiles stack in order",
			"Every tile falls as far as it can, but never past the tile in front of it.",
		},
		[]lineExample{
			{line{2, 0, 4}, "a tile that falls one cell onto a smaller one at the wall"},
			{line{8, 2}, "a tile that already rests on a larger one at the wall"},
			{line{0, 4, 0, 2}, "two different tiles, each with a gap in front of it"},
			{line{0, 0, 2, 8}, "two different tiles that touch, and fall two cells"},
			{line{0, 8, 2, 4}, "three different tiles that all fall"},
			{line{16, 0, 2, 8}, "two different tiles that fall onto a third"},
			{line{4, 16, 2, 8}, "four different tiles"},
		},
	}
	equalTilesMerge = lineRule{
		rule{"equal tiles merge", "Two equal neighbours become their sum, wherever in the line they start."},
		[]lineExample{
			{line{2, 2}, "a pair of 2s at the wall"},
			{line{8, 8}, "a pair of 8s at the wall"},
			{line{0, 4, 4}, "a pair that has one cell to fall"},
			{line{0, 0, 16, 16}, "a pair that has two cells to fall"},
			{line{16, 2, 2}, "a pair with one other tile between it and the wall"},
			{line{2, 32, 4, 4}, "a pair with two other tiles between it and the wall"},
		},
	}
	mergeAcrossGap = lineRule{
		rule{"equal tiles merge across a gap", "Empty cells do not keep two equal tiles apart."},
		[]lineExample{
			{line{2, 0, 2}, "a pair with one empty cell between its tiles"},
			{line{4, 0, 0, 4}, "a pair with two empty cells between its tiles"},
			{line{0, 8, 0, 8}, "a pair with a gap in it, and another in front of it"},
			{line{2, 16, 0, 16}, "a pair with a gap in it, and another tile at the wall"},
		},
	}
	mergeLeavesNoGap = lineRule{
		rule{"a merge leaves no gap", "A merge frees a cell, and the tiles behind it move on into that cell."},
		[]lineExample{
			{line{2, 2, 8}, "a pair at the wall, with a tile right behind it"},
			{line{8, 8, 0, 2}, "a pair at the wall, then a gap, then a tile"},
			{line{4, 0, 4, 16}, "a pair with a gap in it, and a tile behind it"},
			{line{4, 4, 2, 16}, "a pair at the wall, with two tiles behind it"},
			{line{32, 2, 2, 8}, "a pair between two other tiles"},
		},
	}
	noMergeThroughTile = lineRule{
		rule{"tiles do not merge through another tile", "Only tiles with no other tile between them can meet."},
		[]lineExample{
			{line{2, 4, 2}, "two equal tiles with a larger one between them"},
			{line{8, 2, 0, 8}, "two equal tiles with a smaller one and a gap between them"},
			{line{0, 4, 16, 4}, "two equal tiles with another between them, and all three fall"},
			{line{4, 2, 8, 4}, "two equal tiles with two others between them"},
			{line{2, 8, 2, 8}, "four tiles of two values, by turns"},
			{line{8, 2, 2, 8}, "two equal tiles with a pair of much smaller ones between them"},
		},
	}
	nearestPairMerges = lineRule{
		rule{"the pair nearest the wall merges", "Of three equal tiles, the one farthest from the wall is left over."},
		[]lineExample{
			{line{2, 2, 2}, "three equal tiles at the wall"},
			{line{0, 4, 4, 4}, "three equal tiles that all fall"},
			{line{8, 0, 8, 8}, "three equal tiles, with a gap behind the one at the wall"},
			{line{16, 2, 2, 2}, "three equal tiles behind another tile"},
			{line{4, 4, 4, 32}, "three equal tiles in front of another tile"},
		},
	}
	tileMergesOnce = lineRule{
		rule{"a merged tile does not merge again", "A tile made in this move must wait for the next move to merge."},
		[]lineExample{
			{line{2, 2, 4}, "a pair at the wall, and a tile of its sum behind it"},
			{line{4, 2, 2}, "a pair behind a tile of its sum"},
			{line{4, 4, 0, 8}, "a pair at the wall, then a gap, then a tile of its sum"},
			{line{16, 8, 0, 8}, "a pair with a gap in it, behind a tile of its sum"},
			{line{2, 2, 4, 8}, "a pair at the wall, then its sum, then twice its sum"},
			{line{8, 4, 2, 2}, "a pair behind its sum, with twice its sum at the wall"},
			{line{8, 4, 4, 8}, "a pair between two tiles of its sum"},
		},
	}
	bothPairsMerge = lineRule{
		rule{"two pairs both merge", "Each pair in a line merges by itself, whatever the other pair does."},
		[]lineExample{
			{line{2, 2, 8, 8}, "two pairs, the smaller at the wall"},
			{line{16, 16, 2, 2}, "two pairs, the larger at the wall"},
			{line{2, 2, 4, 4}, "two pairs, the one at the wall half as large as the other"},
			{line{8, 8, 4, 4}, "two pairs, the one at the wall twice as large as the other"},
			{line{2, 2, 2, 2}, "four equal tiles"},
		},
	}
	largeTilesMerge = lineRule{
		rule{"large tiles merge too", "Tiles have no upper limit, not even 2048."},
		[]lineExample{
			{line{64, 64}, "a pair of 64s"},
			{line{128, 128}, "a pair of 128s"},
			{line{256, 256}, "a pair of 256s"},
			{line{1024, 1024}, "a pair of 1024s"},
			{line{2048, 2048}, "a pair of 2048s"},
			{line{16384, 16384}, "a pair of 16384s"},
			{line{32768, 32768}, "a pair of 32768s"},
			{line{65536, 65536}, "a pair of 65536s"},
			{line{256, 512}, "a 512 behind a 256"},
			{line{65536, 131072}, "a 131072 behind a 65536"},
			{line{1 << 20, 1 << 20}, "a pair of 1048576s"},
		},
	}

	everyLineMoves = rule{
		"every line moves",
		"Each column (or row, in a sideways move) moves by the same rules, and by itself. " +
			"No tile merges with one of another line.",
	}
	theKatasBoard  = rule{"the kata's board", "What is new when most cells have a tile?"}
	moveOnAnyBoard = rule{"any board", "Does your code treat some tile or cell in another way than the rest?"}
)

// A lineRule is a rule that a single line can show.
type lineRule struct {
	rule
	lines []lineExample
}

type lineExample struct {
	line  line
	words string // as in an example
}

// lineRules are steps 1 to 12.
var lineRules = []lineRule{
	emptyStaysEmpty, wallTileStays, tileFalls, tilesStackInOrder, equalTilesMerge, mergeAcrossGap,
	mergeLeavesNoGap, noMergeThroughTile, nearestPairMerges, tileMergesOnce, bothPairsMerge, largeTilesMerge,
}

// neighbours are boards on which one line might disturb the next.
var neighbours = [][side]line{
	{{0, 2}, {0, 0, 4}},
	{{2}, {2}, {0, 2}, {0, 0, 0, 2}},
	{{2, 2}, {4, 4}, {0, 8, 8}, {2, 0, 0, 2}},
	{{0, 0, 0, 4}, {4, 2}, {}, {0, 2, 2}},
	{{2, 4, 8, 16}, {16}, {}, {0, 16}},
}

var kataBoard = board{{0, 0, 8, 2}, {0, 2, 0, 2}, {2, 2, 4, 2}, {0, 2, 4, 2}}
