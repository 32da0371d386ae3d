package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"mazebook/render/live/bundle/compile"
)

const programPackage = "mazebook/cmd/mazebook"

var platforms = []compile.Platform{
	{OS: "linux", Arch: "amd64"}, {OS: "linux", Arch: "arm64"},
	{OS: "darwin", Arch: "amd64"}, {OS: "darwin", Arch: "arm64"},
	{OS: "windows", Arch: "amd64"},
}

// papers keep their paths in an archive, so that the links between them hold.
var papers = []string{"README.md", "CHANGELOG.md", "LICENSE", "docs", "lessons/LICENSE", "render/font/files/LICENSE"}

func writeArchives(dir string, flags []string) error {
	for _, platform := range platforms {
		archive, err := writeArchive(dir, platform, flags)
		if err != nil {
			return err
		}
		fmt.Println(archive)
	}
	return nil
}

func writeArchive(dir string, platform compile.Platform, flags []string) (string, error) {
	stage, err := os.MkdirTemp("", "mazebook-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(stage)
	name := "mazebook-" + platform.OS + "-" + platform.Arch
	top := filepath.Join(stage, name)
	if err := writePapers(top, platform); err != nil {
		return "", err
	}
	if _, err := platform.Go(slices.Concat([]string{"build"}, flags, []string{"-o", top, programPackage})...); err != nil {
		return "", err
	}
	archive, pack := filepath.Join(dir, name+".tar.gz"), packTar
	if platform.OS == "windows" {
		archive, pack = filepath.Join(dir, name+".zip"), packZip
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	file, err := os.Create(archive)
	if err != nil {
		return "", err
	}
	return archive, errors.Join(pack(file, os.DirFS(stage)), file.Close())
}

func writePapers(top string, platform compile.Platform) error {
	checkout := os.DirFS(".")
	for _, paper := range papers {
		err := fs.WalkDir(checkout, paper, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := fs.ReadFile(checkout, name)
			if err != nil {
				return err
			}
			return writeFile(filepath.Join(top, name), text)
		})
		if err != nil {
			return err
		}
	}
	notices, err := compile.Notices(compile.Target{Package: programPackage, Platform: platform}, compile.EngineTarget)
	if err != nil {
		return err
	}
	return writeFile(filepath.Join(top, "NOTICES.txt"), []byte(notices))
}

func writeFile(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return os.WriteFile(name, content, 0o666)
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func packTar(w io.Writer, files fs.FS) error {
	packer := gzip.NewWriter(w)
	archive := tar.NewWriter(packer)
	return errors.Join(archive.AddFS(files), archive.Close(), packer.Close())
}
