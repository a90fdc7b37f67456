package kata

// A puzzle is the arguments of one call. A move takes the board alone.
type puzzle struct {
	board board
	moves int
}

// A symptom is the way in which a call went wrong.
type symptom int

const (
	wrongCells symptom = iota
	wrongShape
	returnedNil
	tooLow
	tooHigh
	crashed
	hung
)

// A failure is a call that went wrong.
type failure struct {
	puzzle
	symptom symptom
	got     string // the result as text, to compare it with that of another call
	picture string // the board, and what is wrong with the result
	hint    string // set when the call itself shows the cause
	fields  string // of the case that repeats the call, after its name
}

// A trial puts puzzles to one of the learner's functions.
type trial struct {
	judge  func(puzzle) *failure // makes one call, and returns nil if the result is correct
	solved []puzzle
	hang   *failure // a call that still runs, so that no other may start
}

func (t *trial) try(p puzzle) *failure {
	if t.hang != nil {
		return t.hang
	}
	f := t.judge(p)
	if f == nil {
		t.solved = append(t.solved, p)
	} else if f.symptom == hung {
		t.hang = f
	}
	return f
}

func (t *trial) firstFailure(puzzles []puzzle) *failure {
	for _, p := range puzzles {
		if f := t.try(p); f != nil {
			return f
		}
	}
	return nil
}
