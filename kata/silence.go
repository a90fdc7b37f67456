package kata

import (
	"log"
	"os"
	"sync"
)

// silencing lets one caller at a time replace the program's outputs, so that each puts back the real ones.
var silencing sync.Mutex

// silence discards what the program prints through fmt and log, until restore is called.
func silence() (restore func()) {
	nowhere, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return func() {} // noise is better than no advice
	}
	silencing.Lock()
	stdout, stderr, logged := os.Stdout, os.Stderr, log.Writer()
	os.Stdout, os.Stderr = nowhere, nowhere
	log.SetOutput(nowhere)
	return func() {
		os.Stdout, os.Stderr = stdout, stderr
		log.SetOutput(logged)
		silencing.Unlock()
		_ = nowhere.Close()
	}
}
