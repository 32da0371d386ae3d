package render

import (
	"bytes"
	"hash/adler32"
	"hash/maphash"
	"sync"

	"github.com/klauspost/compress/flate"
)

var (
	BandHeight = 24
	Level      = 1
	UpFilter   = false
)

// rememberedBands bounds a Painter's memory to twice this many bands, of about 1 KB each.
const rememberedBands = 4096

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
		b.once.Do(func() { b.compress(s, i*BandHeight) })
	}
	return assemble(s.Width, s.Height, theme, meta, bands)
}

// bandKeys hashes, for each band, the pieces that reach it.
func (s *Scene) bandKeys() []uint64 {
	keys := make([]uint64, (s.Height+BandHeight-1)/BandHeight)
	for i := range keys {
		keys[i] = maphash.Comparable(seed, [3]int{s.Width, s.Height, i})
	}
	for _, p := range s.pieces {
		hash := maphash.Comparable(seed, p)
		for i := max(0, int(p.y)/BandHeight); i <= min(len(keys)-1, int(p.y+p.h-1)/BandHeight); i++ {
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

var Workbenches = &sync.Pool{}

func (b *band) compress(s *Scene, top int) {
	w, ok := Workbenches.Get().(*workbench)
	if !ok {
		w = &workbench{deflater: must(flate.NewWriter(nil, Level))}
	}
	defer Workbenches.Put(w)
	bottom, stride := min(top+BandHeight, s.Height), 1+s.Width
	w.rows = append(w.rows[:0], make([]uint8, (bottom-top)*stride)...)
	canvas{w.rows[1:], stride, s.Width, top, bottom}.paint(s.pieces)
	if UpFilter {
		for y := bottom - top - 1; y > 0; y-- {
			r, q := w.rows[y*stride:][:stride], w.rows[(y-1)*stride:][:stride]
			for i := range r {
				r[i] -= q[i]
			}
			r[0] = 2
		}
	}
	w.deflated.Reset()
	w.deflater.Reset(&w.deflated)
	_, _ = w.deflater.Write(w.rows) // a bytes.Buffer takes every write
	_ = w.deflater.Flush()
	b.deflated, b.adler, b.length = bytes.Clone(w.deflated.Bytes()), adler32.Checksum(w.rows), len(w.rows)
}
