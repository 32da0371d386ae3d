package deck

import (
	"bytes"
	"os"

	"mazebook/render"
)

// Stamp ends every single-file export, in a comment of the file's format.
const Stamp = render.Stamp

// stampReach is how far from the end Stamp may begin. A program that saves
// the file drops the comment or appends more than this.
const stampReach = 64

// Stamped reports whether the file's last bytes hold Stamp, that is, whether
// it is an export that no other program has saved since.
func Stamped(path string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return false, err
	}
	tail := make([]byte, min(info.Size(), stampReach))
	if _, err := file.ReadAt(tail, info.Size()-int64(len(tail))); err != nil {
		return false, err
	}
	return bytes.Contains(tail, []byte(Stamp)), nil
}
