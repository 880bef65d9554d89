# `make play` and `make test` install whatever system packages they lack.

GOLANGCI_VERSION := v2.15.0
export TOOL_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/emberbox-tools
GOLANGCI_DIR := $(TOOL_CACHE)/golangci-lint-$(GOLANGCI_VERSION)

# macOS has no X server to fake, so its tests use the real screen.
SCREEN := $(if $(filter Darwin,$(shell uname -s)),,xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset')

.PHONY: play build test soak lint lint-go lint-lua

play: build
	./emberbox play $(ARGS)

build:
	@tools/install-packages build
	CGO_ENABLED=1 go build -o emberbox .

test:
	@tools/install-packages build lint test
	@$(MAKE) --no-print-directory lint
	CGO_ENABLED=0 go build ./...
	@tools/unpack-registry >/dev/null
	$(SCREEN) go test -race ./...

# Bots, edits and saves for half an hour. `make soak SOAK=10m GOFLAGS=-race` is shorter and stricter.
SOAK ?= 30m
soak:
	go test ./scripting/soak -count 1 -timeout 0 -v -soak $(SOAK)

lint: lint-lua lint-go

lint-go:
	@tools/install-packages build
	@test -x "$(GOLANGCI_DIR)/golangci-lint" || { echo "Building golangci-lint $(GOLANGCI_VERSION), once."; \
		GOBIN="$(GOLANGCI_DIR)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION); }
	"$(GOLANGCI_DIR)/golangci-lint" run ./...

lint-lua:
	@tools/install-packages lint
	luacheck --quiet .
	tools/check-lua-types "$(TOOL_CACHE)"
