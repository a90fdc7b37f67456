package kata

// A trial puts puzzles to one of the learner's functions.
type trial struct {
	judge    func(puzzle) *failure // makes one call, and returns nil if the result is correct
	probes   func() []puzzle       // to gather evidence from
	suspects []suspect             // of a search

	solved    []puzzle
	failed4x4 bool      // Some call on a 4x4 board has failed.
	hang      *failure  // a call that still runs, so that no other may start
	gathered  *evidence // nil until a diagnosis asks for it
}

func (t *trial) firstFailure(puzzles []puzzle) *failure {
	for _, p := range puzzles {
		if f := t.try(p); f != nil {
			return f
		}
	}
	return nil
}

func (t *trial) try(p puzzle) *failure {
	if t.hang != nil {
		return t.hang
	}
	f := t.judge(p)
	if f == nil {
		t.solved = append(t.solved, p)
		return nil
	}
	if is4x4(p.board) {
		t.failed4x4 = true
	}
	if f.symptom == hung {
		t.hang = f
	}
	return f
}

// evidence is what the learner's function answered to the probes.
type evidence struct {
	wrong   []*failure
	correct []puzzle
}

// evidenceOn returns the answers to the trial's probes, which it asks only once. A search that is right
// on all of them may be wrong for only the number of moves in f, as a program for Baekjoon 12100 is.
func (t *trial) evidenceOn(f *failure) evidence {
	if t.gathered == nil {
		e := t.gather(t.probes())
		if len(e.wrong) == 0 && !f.ofMove() {
			e = t.gather(probesWith(f.moves))
		}
		t.gathered = &e
	}
	return *t.gathered
}

// gather asks until it has enough wrong answers to tell causes apart.
func (t *trial) gather(probes []puzzle) (e evidence) {
	const enough = 30
	for _, p := range probes {
		switch f := t.try(p); {
		case f == nil:
			e.correct = append(e.correct, p)
		case f.symptom == wrongCells || f.wrongTile():
			e.wrong = append(e.wrong, f)
		}
		if len(e.wrong) == enough || t.hang != nil {
			break
		}
	}
	return e
}
