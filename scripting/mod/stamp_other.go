//go:build !linux && !darwin

package mod

import "io/fs"

func changeTimeAndInode(info fs.FileInfo) (int64, uint64) { return info.ModTime().UnixNano(), 0 }
