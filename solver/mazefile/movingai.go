package mazefile

import (
	"strconv"
	"strings"
)

// parseMovingAI reads a map that begins with the lines "type", "height", "width" and "map".
func (f *file) parseMovingAI() (*grid, *Error) {
	head := header{source: "header"}
	for line := range (span{text: f.text}).first(1024).lines() {
		key, value, _ := strings.Cut(strings.TrimSpace(strings.ReplaceAll(line.text, "\t", " ")), " ")
		number, _ := strconv.Atoi(strings.TrimSpace(value))
		switch key = strings.ToLower(key); {
		case key == "height":
			head.rows, head.at = number, line.at
		case key == "width":
			head.cols = number
		case key == "map" && head.rows > 0 && head.cols > 0:
			f.remark("Moving AI map")
			rows, err := f.splitLines(span{text: f.text}.from(line.end()))
			if err != nil {
				return nil, err
			}
			f.movingAI = true
			return f.readRows(rows, head)
		}
	}
	return nil, nil
}
