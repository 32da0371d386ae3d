package outdir

// Policy says what may be overwritten besides our own, unchanged files.
type Policy int

// The policies.
const (
	Nothing Policy = iota
	Anything
)

// Plan is the first step of Update, for a caller that then uses Write and Finish.
func (f *Folder) Plan(entries []Entry, overwrite Policy) error {
	return f.prepare(Contents{Entries: entries, Force: overwrite == Anything, Source: func(func(string) bool, func(File) error) error { return nil }})
}

// Write stores planned files.
func (f *Folder) Write(files ...File) error {
	for _, file := range files {
		if err := f.write(file); err != nil {
			return err
		}
	}
	return nil
}
