package packtest

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/bcrypt"

	"emberbox/tests/filetest"
)

// Registry starts Debian's docker-registry for the length of a test, and gives its host and port.
// With a password, only the user "ada" may use it.
func Registry(t testing.TB, password string) string {
	t.Helper()
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	filetest.Must(t, err)
	unpack := exec.Command(filepath.Join(strings.TrimSpace(string(module)), "tools", "unpack-registry"))
	unpack.Stderr = os.Stderr
	program, err := unpack.Output()
	filetest.Must(t, err)

	folder := t.TempDir()
	config := fmt.Sprintf("version: 0.1\nlog: {accesslog: {disabled: true}}\nstorage: {filesystem: {rootdirectory: %q}}\nhttp: {addr: '127.0.0.1:0'}\n", folder)
	if password != "" {
		hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.MinCost)
		filetest.Must(t, err)
		filetest.Write(t, folder, "users", "ada:"+string(hash)+"\n")
		config += fmt.Sprintf("auth: {htpasswd: {realm: test, path: %q}}\n", filepath.Join(folder, "users"))
	}
	filetest.Write(t, folder, "config.yml", config)

	server := exec.Command(strings.TrimSpace(string(program)), "serve", filepath.Join(folder, "config.yml"))
	server.Env = []string{} // it reads any variable that starts with REGISTRY_
	log, err := server.StderrPipe()
	filetest.Must(t, err)
	filetest.Must(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	lines, said := bufio.NewScanner(log), ""
	for lines.Scan() {
		said += lines.Text() + "\n"
		if _, rest, listening := strings.Cut(lines.Text(), "listening on 127.0.0.1:"); listening {
			go func() {
				for lines.Scan() { // a full pipe would stall it
				}
			}()
			port, _, _ := strings.Cut(rest, `"`)
			return net.JoinHostPort("127.0.0.1", port)
		}
	}
	t.Fatalf("the registry did not start:\n%s", said)
	return ""
}

// Login makes a folder for DOCKER_CONFIG, as 'docker login' would leave it.
func Login(t testing.TB, host, password string) string {
	t.Helper()
	folder := t.TempDir()
	filetest.Write(t, folder, "config.json", fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, host, base64.StdEncoding.EncodeToString([]byte("ada:"+password))))
	return folder
}
