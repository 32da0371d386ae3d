package story

import (
	"encoding/binary"

	"github.com/cespare/xxhash/v2"
)

// Key is a hash of everything that something is made from. While it stays the same, so does the thing.
type Key uint64

// With returns the key of k's inputs and these.
func (k Key) With(texts ...string) Key {
	var digest xxhash.Digest
	for _, text := range texts {
		digest.ResetWithSeed(uint64(k))
		_, _ = digest.WriteString(text) // it never fails
		k = Key(digest.Sum64())
	}
	return k
}

// And is With for other keys.
func (k Key) And(others ...Key) Key {
	for _, other := range others {
		var both [16]byte
		binary.LittleEndian.PutUint64(both[:], uint64(k))
		binary.LittleEndian.PutUint64(both[8:], uint64(other))
		k = Key(xxhash.Sum64(both[:]))
	}
	return k
}
