package story

import (
	"fmt"
	"strconv"
)

// Thousands writes n, which is not negative, with commas.
func Thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}
