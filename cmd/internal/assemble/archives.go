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
var papers = []string{"*.md", "LICENSE", "docs/*", "lessons/LICENSE", "render/font/files/LICENSE"}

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
	if err := gather(filepath.Join(stage, archiveName(platform)), platform, flags); err != nil {
		return "", err
	}
	return pack(dir, platform, os.DirFS(stage))
}

func archiveName(platform compile.Platform) string {
	return "mazebook-" + platform.OS + "-" + platform.Arch
}

// gather fills an archive's top folder.
func gather(top string, platform compile.Platform, flags []string) error {
	if err := writePapers(top, platform); err != nil {
		return err
	}
	_, err := platform.Go(slices.Concat([]string{"build"}, flags, []string{"-o", top, programPackage})...)
	return err
}

// pack writes the kind of archive that the platform can open by itself, and returns its path.
func pack(dir string, platform compile.Platform, files fs.FS) (string, error) {
	ending, write := ".tar.gz", packTar
	if platform.OS == "windows" {
		ending, write = ".zip", packZip
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	archive := filepath.Join(dir, archiveName(platform)+ending)
	file, err := os.Create(archive)
	if err != nil {
		return "", err
	}
	return archive, errors.Join(write(file, files), file.Close())
}

func writePapers(top string, platform compile.Platform) error {
	for _, pattern := range papers {
		names, _ := filepath.Glob(pattern) // the patterns are sound
		for _, name := range names {
			text, err := os.ReadFile(name)
			if err != nil {
				return err
			}
			if err := writeFile(filepath.Join(top, name), text); err != nil {
				return err
			}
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
