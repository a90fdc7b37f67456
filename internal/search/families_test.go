package search_test

import (
	"math/rand/v2"

	"github.com/game2048/game2048/internal/boardtest"
)

// A family draws boards of one kind.
type family func(r *rand.Rand) Board

func uniform(side, kinds int, share float64) family {
	return func(r *rand.Rand) Board { return boardtest.Random(r, side, side, kinds, share) }
}

// halving has each tile half as often as the one below it, up to 1024.
func halving(r *rand.Rand) Board {
	return boardtest.Fill(20, 20, func() int { return 2 << min(9, int(r.ExpFloat64()/0.69)) })
}

func decoy(kinds int) family {
	return func(r *rand.Rand) Board {
		b := uniform(20, kinds, 1)(r)
		b[0][0], b[19][19] = 1024, 1024
		return b
	}
}
