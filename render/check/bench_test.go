package check

import (
	"bytes"
	"os/exec"
	"testing"
	"time"

	"mazebook/render/code"
	"mazebook/solver/judge"
)

// BenchmarkCheck sets a whole check of a right program against a bare loop that only starts it on each input in turn.
func BenchmarkCheck(b *testing.B) {
	for _, language := range []code.Language{code.CPP, code.Python} {
		b.Run(language.String(), func(b *testing.B) {
			command, task := built(b, "bfs", language), judge.Shortest
			var inputs [][]byte
			for _, one := range task.Cases(1) {
				inputs = append(inputs, task.Input(one.Maze))
			}
			began := time.Now()
			for _, input := range inputs {
				run := exec.Command(command[0], command[1:]...)
				run.Stdin = bytes.NewReader(input)
				if _, err := run.Output(); err != nil {
					b.Fatal(err)
				}
			}
			bare := time.Since(began)
			for b.Loop() {
				if failure, err := (judge.Check{Task: task, Cases: task.Cases(1), Program: command.Run}).Run(b.Context()); failure != nil || err != nil {
					b.Fatalf("%+v, %v", failure, err)
				}
			}
			b.ReportMetric(bare.Seconds(), "bare-loop-s")
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/bare.Seconds(), "×bare-loop")
		})
	}
}
