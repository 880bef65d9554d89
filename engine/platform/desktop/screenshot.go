//go:build cgo

package desktop

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"emberbox/engine/core/locale"
	"emberbox/engine/view/scene"
	"emberbox/engine/view/ui"
)

const screenshotDir = "screenshots"

func (p *play) screenshot(overlay *scene.Overlay, display ui.Display) {
	path := filepath.Join(screenshotDir, time.Now().Format("2006-01-02_15-04-05.000")+".png")
	picture, news := p.renderer.Capture(&p.scene, overlay, display.Width, display.Height), make(chan string, 1)
	p.ui.ToastWhen(news)
	p.screenshots.Go(func() {
		if err := writePNG(path, picture); err != nil {
			news <- locale.Text("The screenshot was not saved: {cause}", "cause", err.Error())
		} else {
			news <- locale.Text("Saved {file}", "file", path)
		}
	})
}

func writePNG(path string, picture image.Image) error {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}
