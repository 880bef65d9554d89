//go:build unix

// Package folderlock lets one process at a time change a folder. A lock ends with its process, however that ends.
package folderlock

import (
	"errors"
	"fmt"
	"os"
	"syscall"
)

// Take fails at once if the folder is locked. It leaves nothing in the folder.
func Take(folder string) (release func(), err error) {
	file, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	// Any other failure means a file system without locks, where going on is all that can be done.
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		file.Close()
		return nil, fmt.Errorf("%s: another emberbox is changing this folder; try again when it has finished", folder)
	}
	return func() { file.Close() }, nil
}
