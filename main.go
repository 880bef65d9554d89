// Emberbox is a voxel action sandbox whose game is written in Lua and changes while you play it.
package main

import (
	"embed"
	"io/fs"
	"os"
	"runtime"

	"emberbox/cli"
)

//go:embed content
var embedded embed.FS

// Windows and OpenGL belong to the main thread.
func init() { runtime.LockOSThread() }

func main() {
	content, err := fs.Sub(embedded, "content")
	if err != nil {
		panic(err)
	}
	os.Exit(cli.Main(content, os.Args[1:]))
}
