package sign_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/sign"
	. "emberbox/tests/filetest"
)

func TestKeyAndSignatureOfFormatOneStillAgree(t *testing.T) {
	key, err := sign.Load("testdata/format1.key")
	Must(t, err)
	stored, err := os.ReadFile("testdata/format1.sig")
	Must(t, err)
	message, err := os.ReadFile("testdata/format1.json")
	Must(t, err)
	if signer, err := sign.Verify(stored, message); signer != key.Public() || !bytes.Equal(key.Sign(message), stored) {
		t.Errorf("signed by %q, %v", signer, err)
	}
	_, err = sign.Verify(stored, append(message, ' '))
	Refused(t, err, "does not match")
	_, err = sign.Verify(bytes.Replace(stored, []byte(key.Public()), []byte(Key(t).Public()), 1), message)
	Refused(t, err, "does not match")
	_, err = sign.Verify([]byte(`{"format": 1, "key": "ed25519:AA"}`), message)
	Refused(t, err, "does not match")
	_, err = sign.Verify([]byte(`{"format": 2, "key": []}`), message)
	Refused(t, err, "update Emberbox")
}

func TestNewKeyIsPrivateAndNeverReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keys", "a.key")
	made, err := sign.Create(path)
	Must(t, err)
	_, err = sign.Create(path)
	Refused(t, err, "there is a file here already")
	loaded, err := sign.Load(path)
	Must(t, err)
	if info, _ := os.Stat(path); loaded.Public() != made.Public() || info.Mode().Perm() != 0o600 {
		t.Errorf("loaded %s with mode %v", loaded.Public(), info.Mode())
	}
}

func TestBadKeyFileSaysWhy(t *testing.T) {
	good, err := os.ReadFile("testdata/format1.key")
	Must(t, err)
	for text, want := range map[string]string{
		"hello":                   "not a signing key",
		"format = 2\nprivate = 1": "update Emberbox",
		strings.Replace(string(good), "format = 1", "format = 2", 1):  "update Emberbox",
		strings.Replace(string(good), "public = '", "public = 'x", 1): "damaged",
	} {
		folder := t.TempDir()
		Write(t, folder, "key", text)
		_, err := sign.Load(filepath.Join(folder, "key"))
		Refused(t, err, want)
	}
}

// Windows PowerShell writes UTF-16, as when a key is copied out of a secret with >.
func TestKeyIsKnownInAnyEncoding(t *testing.T) {
	plain, err := os.ReadFile("testdata/format1.key")
	Must(t, err)
	wide := []byte{0xff, 0xfe}
	for _, b := range plain {
		wide = append(wide, b, 0)
	}
	folder := t.TempDir()
	Write(t, folder, "key", string(wide))
	if _, err := sign.Load(filepath.Join(folder, "key")); err != nil || !sign.IsKeyFile(wide) {
		t.Errorf("loading gives %v, and IsKeyFile %t", err, sign.IsKeyFile(wide))
	}
}
