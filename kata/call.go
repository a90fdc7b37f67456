package kata

import (
	"context"
	"fmt"
	"time"
)

// patience is how long one call may take.
const patience = 3 * time.Second

// withPatience returns a context that ends when patience does. Tests replace it.
var withPatience = func() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), patience)
}

// A crash is a call of the learner's function that gave no result.
type crash struct {
	symptom symptom
	what    string // follows "Your function"
}

// call runs f on a goroutine of its own, to survive whatever f does.
func call[T board | int](f func() T) (T, *crash) {
	type outcome struct {
		result T
		crash  *crash
	}
	ctx, cancel := withPatience()
	defer cancel()
	done := make(chan outcome, 1)
	go func() {
		o := outcome{crash: &crash{exited, "ended its goroutine without returning."}}
		defer func() {
			switch value := recover().(type) {
			case nil:
			case fatalMessage:
				o.crash = &crash{crashed, fmt.Sprintf("called log.Fatal%s:\n%s", culprit(), shortened(string(value)))}
			default:
				o.crash = &crash{crashed, fmt.Sprintf("panicked%s:\n%s", culprit(), shortened(fmt.Sprint(value)))}
			}
			done <- o
		}()
		o = outcome{result: f()}
	}()
	select {
	case o := <-done:
		return o.result, o.crash
	case <-ctx.Done():
		var none T
		return none, &crash{hung, fmt.Sprintf("did not return within %v.", patience)}
	}
}
