package generate

import "math/rand/v2"

// Dice is a seeded source of numbers. It takes only the PCG's raw output, which that
// algorithm fixes; how the standard library narrows it to a range is not promised.
type Dice struct{ source *rand.PCG }

// NewDice starts the sequence of a seed.
func NewDice(seed uint64) Dice { return Dice{rand.NewPCG(seed, 0x6d617a65626f6f6b)} }

// Seed returns a seed for something else.
func (d Dice) Seed() uint64 { return d.source.Uint64() }

// Below returns one of 0 to n-1.
func (d Dice) Below(n int) int { return int(d.source.Uint64() % uint64(n)) }
