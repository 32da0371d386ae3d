package font

// Fetch gets a font for Chinese by its name. They are larger than the rest of the engine,
// so the page supplies each when it is first needed.
var Fetch func(name string) []byte

func chineseFile(name string) []byte { return Fetch(name) }
