package kata

import (
	"context"

	"github.com/game2048/game2048"
)

func searchTrial(maxTile func([][]int, int) int, suspects []suspect) *trial {
	judge := func(p puzzle) *failure { return judgeSearch(maxTile, p, modelSearch(p)) }
	return &trial{judge: judge, probes: shortPuzzles, suspects: suspects}
}

// modelSearch is the correct answer to a puzzle that is known to be valid.
func modelSearch(p puzzle) game2048.Result {
	result, _ := game2048.Search(context.Background(), p.board, p.moves)
	return result
}
