// Package soak holds one long test: the real game in real time, with bots that play over the network while its files
// are edited, broken and mended. It must report nothing but the breakages, lose nothing, and not grow.
//
//	go test ./tests/soak -soak 30m -timeout 0 -v
//
// Without -soak it plays one quick round, and checks all that does not take time to show.
package soak
