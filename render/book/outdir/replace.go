package outdir

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

func partName(name string) string { return path.Join(path.Dir(name), "."+path.Base(name)+".part") }

func bytesOf(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// writePart writes a file under its temporary name.
func writePart(dir *os.Root, name string, write func(io.Writer) error) error {
	create := func() (*os.File, error) {
		return dir.OpenFile(partName(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	}
	file, err := create()
	if errors.Is(err, fs.ErrExist) && dir.Remove(partName(name)) == nil { // left by a run that was killed
		file, err = create()
	}
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

func replace(dir *os.Root, name string, write func(io.Writer) error) error {
	err := writePart(dir, name, write)
	if err == nil {
		err = patiently(func() error { return dir.Rename(partName(name), name) })
	}
	if err != nil {
		_ = dir.Remove(partName(name)) // the first error is the one to report
	}
	return err
}

// WriteFile writes one file whole or not at all, and makes its folder. It keeps no record,
// so the caller must know that it may replace what is there.
func WriteFile(file string, write func(io.Writer) error) error {
	err := os.MkdirAll(filepath.Dir(file), 0o777)
	if err == nil {
		err = writeInFolder(file, write)
	}
	if err != nil {
		return fmt.Errorf("can't write %s: %w", file, err)
	}
	return nil
}

func writeInFolder(file string, write func(io.Writer) error) error {
	dir, err := os.OpenRoot(filepath.Dir(file))
	if err != nil {
		return err
	}
	defer dir.Close()
	return replace(dir, filepath.Base(file), func(w io.Writer) error {
		buffered := bufio.NewWriterSize(w, 64<<10)
		if err := write(buffered); err != nil {
			return err
		}
		return buffered.Flush()
	})
}
