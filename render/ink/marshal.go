package ink

// MarshalText writes the theme's name.
func (t Theme) MarshalText() ([]byte, error) { return []byte(t.String()), nil }
