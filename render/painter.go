package render

import (
	"bytes"
	"hash/adler32"
	"hash/maphash"
	"sync"

	"github.com/klauspost/compress/flate"
)

const (
	bandHeight = 30
	// Level 1 is a fifth faster and a sixth larger; 9 is a sixth smaller and 13 times slower.
	// PNG's row filters only make these flat, paletted pictures larger.
	deflateLevel = 5
)

// rememberedBands bounds a Painter's memory to twice this many bands, of about 2 KB each.
const rememberedBands = 16384

// band is some rows of a PNG, compressed on their own so that any picture can reuse them.
type band struct {
	once     sync.Once
	deflated []byte
	adler    uint32
	length   int // before compression
}

// Painter encodes scenes as PNGs. The bytes depend on the scene alone, never on what was
// painted before. Its zero value is ready, and it is safe for concurrent use.
type Painter struct {
	mu            sync.Mutex
	recent, older map[uint64]*band
}

var seed = maphash.MakeSeed()

// PNG returns the scene as a PNG file.
func (p *Painter) PNG(s *Scene, theme Theme, meta Metadata) []byte {
	bands := p.find(s.bandKeys())
	for i, b := range bands {
		b.once.Do(func() { b.compress(s, i*bandHeight) })
	}
	return assemble(s.Width, s.Height, theme, meta, bands)
}

// bandKeys hashes, for each band, the pieces that reach it.
func (s *Scene) bandKeys() []uint64 {
	keys := make([]uint64, (s.Height+bandHeight-1)/bandHeight)
	for i := range keys {
		keys[i] = maphash.Comparable(seed, [3]int{s.Width, s.Height, i})
	}
	for _, p := range s.pieces {
		hash := maphash.Comparable(seed, p)
		for i := max(0, int(p.y)/bandHeight); i <= min(len(keys)-1, int(p.y+p.h-1)/bandHeight); i++ {
			keys[i] = keys[i]*0x9e3779b97f4a7c15 + hash
		}
	}
	return keys
}

func (p *Painter) find(keys []uint64) []*band {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.recent == nil || len(p.recent) > rememberedBands {
		p.recent, p.older = map[uint64]*band{}, p.recent
	}
	bands := make([]*band, len(keys))
	for i, key := range keys {
		if bands[i] = p.recent[key]; bands[i] == nil {
			if bands[i] = p.older[key]; bands[i] == nil {
				bands[i] = &band{}
			}
			p.recent[key] = bands[i]
		}
	}
	return bands
}

type workbench struct {
	rows     []uint8
	deflated bytes.Buffer
	deflater *flate.Writer
}

var workbenches = sync.Pool{New: func() any { return &workbench{deflater: must(flate.NewWriter(nil, deflateLevel))} }}

func (b *band) compress(s *Scene, top int) {
	w := workbenches.Get().(*workbench)
	defer workbenches.Put(w)
	bottom, stride := min(top+bandHeight, s.Height), 1+s.Width // each row begins with its filter, 0
	w.rows = append(w.rows[:0], make([]uint8, (bottom-top)*stride)...)
	canvas{w.rows[1:], stride, s.Width, top, bottom}.paint(s.pieces)
	w.deflated.Reset()
	w.deflater.Reset(&w.deflated)
	_, _ = w.deflater.Write(w.rows) // a bytes.Buffer takes every write
	_ = w.deflater.Flush()
	b.deflated, b.adler, b.length = bytes.Clone(w.deflated.Bytes()), adler32.Checksum(w.rows), len(w.rows)
}
