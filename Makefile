VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
LESSONS := lessons
OUT := out
PROGRAM := .bin/mazebook$(if $(filter Windows_NT,$(OS)),.exe)
ENGINE := .bin/engine/overlay.json
ASSEMBLE := go run ./cmd/internal/assemble
BUILD_FLAGS := -trimpath -overlay $(ENGINE)
SITE_FLAGS = --lessons "$(LESSONS)" --out "$(OUT)"$(if $(CODE), --code "$(CODE)")
# Not ./..., since a book built anywhere in the checkout holds Go programs.
PACKAGES := ./cmd/... ./lessons/... ./render/... ./solver/...
NODE_TOOLS := .ci/node_modules/.package-lock.json

# Trying make's own rules on every source takes longer than a build in which nothing has changed.
MAKEFLAGS += --no-builtin-rules
.SUFFIXES:

# Only the command line sets CODE: the environment may use so common a name for something else.
CODE :=

# The program reads lessons, words and mazes from lessons/ at run time, so editing them rebuilds nothing.
# Folders are listed too, so that deleting a file counts as a change.
sources = $(shell find $(1) ! -name '*_test.go' ! -path '*/testdata*' ! -name '* *' ! -name '.*')
SOURCES := Makefile go.mod go.sum $(call sources,cmd solver render)
COURSE_CODE := $(wildcard lessons/*.go) $(call sources,lessons/programs)

.PHONY: build serve install test lint bench dist clean help fresh-engine

build: $(PROGRAM) ## build the lessons into out/ (the default); CODE=cpp sets the first code language
	@$(PROGRAM) build $(SITE_FLAGS)

serve: $(PROGRAM) ## build, serve on loopback, and reload on save
	@$(PROGRAM) serve $(SITE_FLAGS)

install: fresh-engine ## install mazebook, with the engine for its pages, where go install puts programs
	go install $(BUILD_FLAGS) -ldflags '-X main.version=$(VERSION)' ./cmd/mazebook

test: ## run the tests, but for those whose browser or compiler is not installed
	@command -v $${CHROMIUM:-chromium} >/dev/null || echo "Chromium is not installed, so the browser tests are skipped."
	@test -e $(NODE_TOOLS) || echo "axe-core is not installed (make lint installs it), so the accessibility test is skipped."
	@for tool in $${CXX:-c++} python3 java; do command -v $$tool >/dev/null || echo "$$tool is not installed, so the tests of its programs are skipped."; done
	go test -timeout 30m $(TESTFLAGS) $(PACKAGES)

lint: $(NODE_TOOLS) ## run golangci-lint, ESLint and the type checks (needs Node.js)
	go build $(PACKAGES)
	go tool -modfile=.ci/tools.mod golangci-lint run $(PACKAGES)
	GOOS=js GOARCH=wasm go vet ./cmd/engine
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs render
	.ci/node_modules/.bin/tsc --project .ci

bench: $(PROGRAM) ## measure each speed target against its yardstick
	go test -p 1 $(PACKAGES) -run '^$$' -bench . -benchtime 1x -timeout 30m

dist: fresh-engine ## cross-build release archives into .dist/
	rm -rf .dist
	$(ASSEMBLE) archives .dist $(BUILD_FLAGS) -ldflags '-s -w -X main.version=$(VERSION)'

clean: $(PROGRAM) ## delete what the build wrote in out/, and nothing else
	@$(PROGRAM) clean --out "$(OUT)"

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-7s %s\n", $$1, $$2 }'

# What leaves the checkout does not rest on the files' times.
$(ENGINE) fresh-engine: $(SOURCES)
	$(ASSEMBLE) engine $(dir $(ENGINE))

$(PROGRAM): $(ENGINE) $(COURSE_CODE)
	go build $(BUILD_FLAGS) -ldflags '-X main.lessonsFromProgram=../lessons' -o $@ ./cmd/mazebook
	@touch $@

$(NODE_TOOLS): .ci/package-lock.json
	cd .ci && npm ci --no-audit --no-fund
