package kata

// The rules of a move, in the order of CheckMove's steps. Each comes with the
// lines that try it, which need only that rule and those before it.
var (
	emptyStaysEmpty = lineRule{
		rule{"an empty board stays empty", "No tile appears in this kata."},
		[]line{{}},
	}
	wallTileStays = lineRule{
		rule{"a tile at the wall stays", "A tile that touches the wall has nowhere to go."},
		[]line{{2}, {4}, {32}},
	}
	tileFalls = lineRule{
		rule{
			"a tile falls to the wall",
			"A tile slides over every empty cell in its way, and leaves its own cell empty.",
		},
		[]line{{0, 2}, {0, 0, 4}, {0, 0, 0, 8}, {0, 16}, {0, 0, 0, 2}},
	}
	tilesStackInOrder = lineRule{
		rule{
			"different tiles stack in order",
			"Every tile falls as far as it can, but never past the tile in front of it.",
		},
		[]line{{2, 0, 4}, {8, 2}, {0, 4, 0, 2}, {0, 0, 2, 8}, {0, 8, 2, 4}, {16, 0, 2, 8}, {4, 16, 2, 8}},
	}
	equalTilesMerge = lineRule{
		rule{"equal tiles merge", "Two equal neighbours become their sum, wherever in the line they start."},
		[]line{{2, 2}, {8, 8}, {0, 4, 4}, {0, 0, 16, 16}, {16, 2, 2}, {2, 32, 4, 4}},
	}
	mergeAcrossGap = lineRule{
		rule{"equal tiles merge across a gap", "Empty cells do not keep two equal tiles apart."},
		[]line{{2, 0, 2}, {4, 0, 0, 4}, {0, 8, 0, 8}, {2, 16, 0, 16}},
	}
	mergeLeavesNoGap = lineRule{
		rule{"a merge leaves no gap", "A merge frees a cell, and the tiles behind it move on into that cell."},
		[]line{{2, 2, 8}, {8, 8, 0, 2}, {4, 0, 4, 16}, {4, 4, 2, 16}, {32, 2, 2, 8}},
	}
	noMergeThroughTile = lineRule{
		rule{"tiles do not merge through another tile", "Only tiles with no other tile between them can meet."},
		[]line{{2, 4, 2}, {8, 2, 0, 8}, {0, 4, 16, 4}, {4, 2, 8, 4}, {2, 8, 2, 8}},
	}
	nearestPairMerges = lineRule{
		rule{"the pair nearest the wall merges", "Of three equal tiles, the one farthest from the wall is left over."},
		[]line{{2, 2, 2}, {0, 4, 4, 4}, {8, 0, 8, 8}, {16, 2, 2, 2}, {4, 4, 4, 32}},
	}
	tileMergesOnce = lineRule{
		rule{"a merged tile does not merge again", "A tile made in this move must wait for the next move to merge."},
		[]line{{2, 2, 4}, {4, 2, 2}, {4, 4, 0, 8}, {16, 8, 0, 8}, {2, 2, 4, 8}, {8, 4, 2, 2}, {8, 4, 4, 8}},
	}
	bothPairsMerge = lineRule{
		rule{"two pairs both merge", "Each pair in a line merges by itself, whatever the other pair does."},
		[]line{{2, 2, 8, 8}, {16, 16, 2, 2}, {2, 2, 4, 4}, {8, 8, 4, 4}, {2, 2, 2, 2}},
	}
	largeTilesMerge = lineRule{
		rule{"large tiles merge too", "Tiles have no upper limit, not even 2048."},
		[]line{
			{64, 64}, {128, 128}, {256, 256}, {1024, 1024}, {2048, 2048}, {16384, 16384},
			{32768, 32768}, {65536, 65536}, {256, 512}, {65536, 131072}, {1 << 20, 1 << 20},
		},
	}

	everyLineMoves = rule{
		"every line moves", "Each column (or row, in a sideways move) moves by the same rules, and by itself.",
	}
	theKatasBoard = rule{
		"the kata's board",
		"Each of these rules has worked before, so look at what is new when the board is this full.",
	}
	moveOnAnyBoard = rule{
		"any board", "Every named rule holds on its own examples, so look for a case that your code treats apart.",
	}
)

// A lineRule is a rule that a single line can show.
type lineRule struct {
	rule
	lines []line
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
