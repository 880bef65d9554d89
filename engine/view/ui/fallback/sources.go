package fallback

import (
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/go-text/typesetting/fontscan"
)

// System is the fonts that are installed. Their index is kept in the user's cache folder.
func System() *Fonts {
	return newFonts(func() []fontscan.Footprint {
		dir, err := os.UserCacheDir()
		if dir = filepath.Join(dir, "emberbox", "fonts"); err != nil || os.MkdirAll(dir, 0o700) != nil {
			dir, _ = os.MkdirTemp("", "emberbox-fonts") // the scan fails without a place for its index
			defer os.RemoveAll(dir)
		}
		fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), dir) // it fails where there are none
		return fonts
	})
}

// InFolder is the fonts in one folder.
func InFolder(dir string) *Fonts {
	return newFonts(func() (fonts []fontscan.Footprint) {
		files, _ := os.ReadDir(dir)
		for _, file := range files {
			footprint := fontscan.Footprint{Location: fontscan.Location{File: filepath.Join(dir, file.Name())}}
			if face := open(footprint.Location); face != nil {
				for letters := face.Cmap.Iter(); letters.Next(); {
					letter, _ := letters.Char()
					footprint.Runes.Add(letter)
				}
				fonts = append(fonts, footprint)
			}
		}
		return fonts
	})
}
