// Package raster paints scenes as pixels and PNG files.
//
// gg draws each distinct shape once, as a mask. A Painter stamps the masks onto a paletted canvas, and
// compresses only the bands of rows that it has not met before.
package raster

import (
	"bytes"
	"hash/adler32"
	"hash/maphash"
	"sync"

	"github.com/klauspost/compress/flate"

	"mazebook/render/ink"
	"mazebook/render/scene"
)

const (
	bandHeight = 18
	// Level 1 is a fifth faster and a sixth larger; 9 is a sixth smaller and 13 times slower.
	// PNG's row filters only make these flat, paletted pictures larger.
	deflateLevel = 5
)

// rememberedBands bounds a Painter's memory to twice this many bands, of which two may share their kilobyte.
const rememberedBands = 49152

// band is some rows of a PNG, compressed on their own so that any picture can reuse them.
type band struct {
	once sync.Once
	compressed
}

type compressed struct {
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

// PNG returns the scene as a PNG file.
func (p *Painter) PNG(s *scene.Scene, theme ink.Theme, meta scene.Metadata) []byte {
	pieces := flatten(s)
	bands := p.find(bandKeys(s, pieces))
	for i, b := range bands {
		b.once.Do(func() { p.paint(b, s, pieces, i*bandHeight) })
	}
	return assemble(s.Width, s.Height, theme, meta, bands)
}

// bandKeys hashes, for each band, the pieces that reach it.
func bandKeys(s *scene.Scene, pieces []piece) []uint64 {
	keys := make([]uint64, (s.Height+bandHeight-1)/bandHeight)
	for i := range keys {
		keys[i] = maphash.Comparable(seed, [3]int{s.Width, s.Height, i})
	}
	for i := range pieces {
		p := &pieces[i]
		hash := p.hash()
		for band := max(0, p.y/bandHeight); band <= min(len(keys)-1, (p.y+p.h-1)/bandHeight); band++ {
			keys[band] = keys[band]*mixer + hash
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

var workbenches = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, deflateLevel) // only a wrong level fails
	return &workbench{deflater: deflater}
}}

// paint fills in a band. Other pieces often give pixels that were compressed before, as when a change lies just outside it.
func (p *Painter) paint(b *band, s *scene.Scene, pieces []piece, top int) {
	w := workbenches.Get().(*workbench)
	defer workbenches.Put(w)
	bottom, stride := min(top+bandHeight, s.Height), 1+s.Width // each row begins with its filter, 0
	w.rows = append(w.rows[:0], make([]uint8, (bottom-top)*stride)...)
	canvas{w.rows[1:], stride, s.Width, top, bottom}.paint(pieces)
	alike := p.find([]uint64{maphash.Bytes(seed, w.rows)})[0]
	alike.once.Do(func() { alike.compressed = w.compress() })
	b.compressed = alike.compressed
}

func (w *workbench) compress() compressed {
	w.deflated.Reset()
	w.deflater.Reset(&w.deflated)
	_, _ = w.deflater.Write(w.rows) // a bytes.Buffer takes every write
	_ = w.deflater.Flush()
	return compressed{bytes.Clone(w.deflated.Bytes()), adler32.Checksum(w.rows), len(w.rows)}
}
