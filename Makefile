# `make play`, `make test` and `make dist` install whatever system packages they lack.

GOLANGCI_VERSION := v2.15.0
export TOOL_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/emberbox-tools
GOLANGCI_DIR := $(TOOL_CACHE)/golangci-lint-$(GOLANGCI_VERSION)

# macOS has no X server to fake, so its tests use the real screen.
SCREEN := $(if $(filter Darwin,$(shell uname -s)),,xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset')

.PHONY: play build dist generated test soak packages-and-lua golangci-lint modules lint lint-go lint-lua lint-ports

play: build
	./emberbox play $(ARGS)

build:
	@tools/install-packages build
	CGO_ENABLED=1 go build -o emberbox .

dist:
	@tools/install-packages build dist
	rm -rf dist
	tools/build-release dist

generated:
	go test ./scripting/tools/docgen -run Current -update
	go test ./engine/core/settings ./tests/compatibility ./engine/core/locale/builtin -update
	go run . translate content --language de

# These compute for long, and the race detector makes them five times slower. What runs beside them, such as the solver,
# the saves and the network, is raced by the tests of the other packages.
UNRACED := cli|engine/world/rigid|scripting/runtime/timeline|scripting/tools/docgen|scripting/vm(/.*)?
packages = $$(go list ./... | grep -E $(1) '^emberbox/($(UNRACED))$$')

# With empty caches the first three mostly wait for the network, so they run together.
# GORACE spares each package the second that the race detector sleeps at its end.
test:
	@$(MAKE) --no-print-directory -j3 packages-and-lua golangci-lint modules
	@$(MAKE) --no-print-directory lint-go
	CGO_ENABLED=0 go build ./...
	$(SCREEN) go test $(call packages)
	GORACE=atexit_sleep_ms=0 $(SCREEN) go test -race $(call packages,-v)

packages-and-lua:
	@tools/install-packages build lint test
	@tools/unpack-registry >/dev/null
	@tools/install-debug-client >/dev/null
	@$(MAKE) --no-print-directory lint-lua

# Without cgo, because the C compiler may be half installed.
golangci-lint:
	@test -x "$(GOLANGCI_DIR)/golangci-lint" || { echo "Building golangci-lint $(GOLANGCI_VERSION), once."; \
		CGO_ENABLED=0 GOBIN="$(GOLANGCI_DIR)" go install -ldflags='-s -w' \
		github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION); }

modules:
	@go mod download

# Bots, edits and saves for half an hour. `make soak SOAK=10m GOFLAGS=-race` is shorter and stricter.
SOAK ?= 30m
soak:
	go test ./tests/soak -count 1 -timeout 0 -v -soak $(SOAK)

lint: lint-lua lint-go

lint-go: golangci-lint
	@tools/install-packages build
	"$(GOLANGCI_DIR)/golangci-lint" run ./...

lint-lua:
	@tools/install-packages lint
	luacheck --quiet .
	tools/check-lua-types "$(TOOL_CACHE)"

# Not part of `make test`: each system compiles everything again. land/work.go only estimates costs, so it may round otherwise.
lint-ports:
	CGO_ENABLED=0 GOOS=windows go vet ./...
	CGO_ENABLED=0 GOOS=darwin go vet ./...
	@echo "Looking for fused multiply-adds, which would give arm64 other land."
	! GOARCH=arm64 go build -gcflags=-S ./engine/world/land/... 2>&1 | grep -E 'FN?M(ADD|SUB)[DS]' | grep -v land/work.go
