//go:build !unix

package folderlock

import (
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Take waits for the lock. Only files can be locked here, so it leaves a hidden one in the folder.
func Take(folder string) (release func(), err error) {
	return lockedfile.MutexAt(filepath.Join(folder, ".emberbox-busy")).Lock()
}
