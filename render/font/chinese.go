//go:build !js

package font

import _ "embed"

var (
	//go:embed files/cjk.otf
	cjkFile []byte
	//go:embed files/cjk-bold.otf
	cjkBoldFile []byte
)

// Chinese has the files of the fonts for Chinese, by name.
var Chinese = map[string][]byte{cjkName: cjkFile, cjkBoldName: cjkBoldFile}

func chineseFile(name string) []byte { return Chinese[name] }
