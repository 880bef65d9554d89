package mod

import (
	"io/fs"
	"time"
)

// stamp is what a file's metadata says about its content. It saves reading a file that has not changed.
type stamp struct {
	size     int64
	modified int64 // Unix nanoseconds
	changed  int64 // the same, but from a clock that tools such as cp -p and unzip cannot set, where there is one
	inode    uint64
}

func stampOf(info fs.FileInfo) stamp {
	changed, inode := changeTimeAndInode(info)
	return stamp{size: info.Size(), modified: info.ModTime().UnixNano(), changed: changed, inode: inode}
}

// provesContentAt reports whether any edit after now must give another stamp. File times advance in ticks,
// and a second edit within the tick of the first leaves them as they were.
func (s stamp) provesContentAt(now time.Time) bool {
	tick := 50 * time.Millisecond
	if s.changed%int64(time.Second) == 0 {
		tick = 3 * time.Second // FAT counts in steps of two seconds
	}
	return now.Sub(time.Unix(0, s.changed)).Abs() > tick
}
