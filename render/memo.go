package render

import "sync"

// memo remembers the results of a pure function. It is safe for concurrent use.
type memo[K comparable, V *mask | float64] struct{ values sync.Map }

func (m *memo[K, V]) get(key K, compute func() V) V {
	value, ok := m.values.Load(key)
	if !ok {
		value, _ = m.values.LoadOrStore(key, compute())
	}
	return value.(V)
}
