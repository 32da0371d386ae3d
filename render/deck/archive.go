package deck

import (
	"archive/zip"
	"bytes"
	"hash/crc32"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"
)

// archive is a zip file that keeps its first error.
type archive struct {
	zip *zip.Writer
	err error
}

func newArchive(w io.Writer) *archive { return &archive{zip: zip.NewWriter(w)} }

// fewestDeflated leaves small parts as they are. They repeat one another, so that a packed book
// shrinks them far more when they come to it plain.
const fewestDeflated = 12 << 10

var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, 7) // the level is valid
	return deflater
}}

func (a *archive) add(name string, data []byte) {
	if len(data) < fewestDeflated {
		a.store(name, data)
		return
	}
	var deflated bytes.Buffer
	deflater := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	deflater.Reset(&deflated)
	_, _ = deflater.Write(data) // a bytes.Buffer takes every write
	_ = deflater.Close()
	a.put(name, zip.Deflate, data, deflated.Bytes())
}

func (a *archive) addMade(name string, make func() ([]byte, error)) {
	if data, err := make(); err == nil {
		a.add(name, data)
	} else if a.err == nil {
		a.err = err
	}
}

func (a *archive) store(name string, data []byte) { a.put(name, zip.Store, data, data) }

// put uses CreateRaw, which writes the size before the data, where readers that stream need it.
func (a *archive) put(name string, method uint16, data, packed []byte) {
	const zip20, firstOfJanuary1980 = 20, 1<<5 | 1
	if a.err != nil {
		return
	}
	var entry io.Writer
	entry, a.err = a.zip.CreateRaw(&zip.FileHeader{
		Name:               name,
		Method:             method,
		CreatorVersion:     zip20,
		ReaderVersion:      zip20,
		ModifiedDate:       firstOfJanuary1980, //nolint:staticcheck // CreateRaw ignores Modified
		CRC32:              crc32.ChecksumIEEE(data),
		CompressedSize64:   uint64(len(packed)),
		UncompressedSize64: uint64(len(data)),
	})
	if a.err == nil {
		_, a.err = entry.Write(packed)
	}
}

func (a *archive) close() error {
	if a.err != nil {
		return a.err
	}
	return a.zip.Close()
}
