// Package identity keeps the keys that players and servers are known by, the servers that a player trusts, and the
// players that a server lets in.
package identity

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

const fingerprintBytes = 16

// NewKey makes a key that is kept nowhere.
func NewKey() ed25519.PrivateKey {
	seed := make([]byte, ed25519.SeedSize)
	_, _ = rand.Read(seed) // never fails
	return ed25519.NewKeyFromSeed(seed)
}

// Fingerprint is the first half of the SHA-256 of a public key, in hexadecimal.
func Fingerprint(key ed25519.PublicKey) string {
	sum := sha256.Sum256(key)
	return hex.EncodeToString(sum[:fingerprintBytes])
}

// FingerprintOf is the fingerprint of one's own key.
func FingerprintOf(key ed25519.PrivateKey) string {
	return Fingerprint(key.Public().(ed25519.PublicKey))
}

// ParseFingerprint checks one that was typed.
func ParseFingerprint(text string) (string, error) {
	bytes, err := hex.DecodeString(strings.TrimSpace(text))
	if err != nil || len(bytes) != fingerprintBytes {
		return "", fmt.Errorf("%q is not a fingerprint, which is %d hexadecimal digits", text, 2*fingerprintBytes)
	}
	return hex.EncodeToString(bytes), nil
}

type keyFile struct {
	Version int    `toml:"version"`
	Seed    string `toml:"ed25519_seed" comment:"Secret. Whoever has this can pass for its owner."`
}

// LoadKey reads a key, which it first makes if there is no file. A damaged file is an error, and is left as it is.
func LoadKey(path string) (ed25519.PrivateKey, error) {
	var file keyFile
	err := read(path, &file)
	if errors.Is(err, fs.ErrNotExist) {
		// Of two processes that start together, one makes the key and both read it.
		err = write(path, keyFile{formatVersion, hex.EncodeToString(NewKey().Seed())}, create)
		if err == nil || errors.Is(err, fs.ErrExist) {
			err = read(path, &file)
		}
	}
	if err != nil {
		return nil, err
	}
	seed, err := hex.DecodeString(file.Seed)
	if err != nil || len(seed) != ed25519.SeedSize {
		return nil, fmt.Errorf("%s: the key is damaged; restore the file, or delete it to make a new key", path)
	}
	return ed25519.NewKeyFromSeed(seed), nil
}

// create puts a whole file in place, unless there is one.
func create(from, to string) error {
	err := os.Link(from, to)
	if err != nil && !errors.Is(err, fs.ErrExist) { // a file system without links
		return os.Rename(from, to)
	}
	return err
}
