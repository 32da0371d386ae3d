package deck

import (
	"bufio"
	"fmt"
	"io"
)

// pdfFile streams numbered objects, in any order, and ends with the table
// that finds them.
type pdfFile struct {
	out     *bufio.Writer
	err     error // out keeps its first error, so the latest write's will do
	size    int64
	offsets []int64 // of object 1, 2, …
}

// pdfRef is an object's number. It prints as a reference to the object.
type pdfRef int

func (r pdfRef) String() string { return fmt.Sprintf("%d 0 R", int(r)) }

func newPDFFile(w io.Writer) *pdfFile {
	f := &pdfFile{out: bufio.NewWriter(w)}
	f.write([]byte("%PDF-1.4\n%\xff\xff\xff\xff\n")) // the high bytes mark the file as binary
	return f
}

func (f *pdfFile) write(data []byte) {
	_, f.err = f.out.Write(data)
	f.size += int64(len(data))
}

// reserve numbers an object, so that others can refer to it before it is written.
func (f *pdfFile) reserve() pdfRef {
	f.offsets = append(f.offsets, 0)
	return pdfRef(len(f.offsets))
}

func (f *pdfFile) dictionary(ref pdfRef, entries string) {
	f.offsets[ref-1] = f.size
	f.write(fmt.Appendf(nil, "%d 0 obj\n<< %s >>\nendobj\n", ref, entries))
}

func (f *pdfFile) stream(ref pdfRef, entries string, data []byte) {
	f.offsets[ref-1] = f.size
	f.write(fmt.Appendf(nil, "%d 0 obj\n<< %s /Length %d >>\nstream\n", ref, entries, len(data)))
	f.write(data)
	f.write([]byte("\nendstream\nendobj\n"))
}

func (f *pdfFile) finish(catalog, info pdfRef) error {
	table, entries := f.size, len(f.offsets)+1
	f.write(fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", entries))
	for _, offset := range f.offsets {
		f.write(fmt.Appendf(nil, "%010d 00000 n \n", offset))
	}
	f.write(fmt.Appendf(nil, "trailer\n<< /Size %d /Root %v /Info %v >>\n", entries, catalog, info))
	f.write(pdfClosing(table))
	return f.out.Flush()
}

func pdfClosing(table int64) []byte { return fmt.Appendf(nil, "startxref\n%010d\n%%%%EOF\n", table) }
