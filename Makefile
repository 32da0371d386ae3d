VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
LESSONS := lessons
OUT := out
PROGRAM := .bin/mazebook$(if $(filter Windows_NT,$(OS)),.exe)

# The program reads lessons/ at run time, so editing a lesson must not rebuild it.
# Folders are listed too, so that deleting a file counts as a change.
CODE := cmd solver render
SOURCES := go.mod go.sum lessons/lessons.go $(shell find $(CODE) ! -name '*_test.go' ! -path '*/testdata*' ! -name '* *' ! -name '.*')
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
NODE_TOOLS := .ci/node_modules/.package-lock.json

.PHONY: build serve test lint bench dist clean help

build: $(PROGRAM) ## build the lessons into out/ (the default)
	@$(PROGRAM) build --lessons "$(LESSONS)" --out "$(OUT)"

serve: $(PROGRAM) ## build, serve on loopback, and reload on save
	@$(PROGRAM) serve --lessons "$(LESSONS)" --out "$(OUT)"

test: ## run the tests, with the browser and C++ ones where those are installed
	@command -v $${CHROMIUM:-chromium} >/dev/null || echo "Chromium is not installed, so the browser tests are skipped."
	@test -e $(NODE_TOOLS) || echo "axe-core is not installed (make lint installs it), so the accessibility test is skipped."
	@command -v $${CXX:-c++} >/dev/null || echo "No C++ compiler is installed, so the tests of the C++ programs are skipped."
	go test $(TESTFLAGS) ./...

lint: $(NODE_TOOLS) ## run golangci-lint, ESLint and the type checks (needs Node.js)
	go build ./...
	go tool -modfile=.ci/tools.mod golangci-lint run
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs render
	.ci/node_modules/.bin/tsc --project .ci

bench: $(PROGRAM) ## measure each speed target against its yardstick
	go test -p 1 ./cmd/mazebook ./render/book -run '^$$' -bench . -benchtime 1x -timeout 30m

dist: ## cross-build release archives into .dist/
	rm -rf .dist
	@set -e; for platform in $(PLATFORMS); do \
	  name=mazebook-$$platform; mkdir -p .dist/$$name; \
	  CGO_ENABLED=0 GOOS=$${platform%-*} GOARCH=$${platform#*-} \
	    go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o .dist/$$name/ ./cmd/mazebook; \
	  cp -R README.md LICENSE docs .dist/$$name/; \
	  cp lessons/LICENSE .dist/$$name/LICENSE-lessons; cp render/font/files/LICENSE .dist/$$name/LICENSE-fonts; \
	  tar -czf .dist/$$name.tar.gz -C .dist $$name; rm -r .dist/$$name; echo .dist/$$name.tar.gz; \
	done

clean: $(PROGRAM) ## delete what the build wrote in out/, and nothing else
	@$(PROGRAM) clean --out "$(OUT)"

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-6s %s\n", $$1, $$2 }'

$(PROGRAM): $(SOURCES)
	go build -trimpath -o $@ ./cmd/mazebook
	@touch $@

$(NODE_TOOLS): .ci/package-lock.json
	cd .ci && npm ci --no-audit --no-fund
