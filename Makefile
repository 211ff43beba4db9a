# Outside the checkout, so that every clone shares the tools.
export KATAKUT_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/katakut/tools
export PATH := $(KATAKUT_TOOLS)-cargo/bin:$(KATAKUT_TOOLS)/bin:$(PATH)
# Through env, so that make finds each program on the PATH above.
SHELL := /usr/bin/env sh

SITE_SOURCES := $(shell find src relay style web tools/site) index.html Trunk.toml Cargo.toml Cargo.lock \
	.cargo/config.toml package-lock.json target/site-settings
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
PLATFORM := $(shell uname -sm | tr 'A-Z ' 'a-z-')
PLAYWRIGHT := npx playwright test --config tests/e2e

.PHONY: run dev build site package test test-slow check lint unit e2e bench bench-against pictures \
	format tools test-tools slow-tools
.NOTPARALLEL:

run: build
	target/release/katakut-server

dev: tools
	exec node tools/dev.js

build: site
	cargo build --locked --release -p katakut-server

# Only a release has a worker, so a `dist` that `trunk serve` has left is not taken for one.
site: dist/worker.js

package: build
	rm -rf target/package target/katakut-*.tar.gz
	mkdir target/package
	cp -R dist target/package/site
	cp -R target/release/katakut-server README.md CHANGELOG.md LICENSE docs target/package
	tar -czf target/katakut-$(VERSION)-$(PLATFORM).tar.gz -C target/package katakut-server site README.md CHANGELOG.md LICENSE docs

test: check e2e

test-slow: slow-tools build
	$(PLAYWRIGHT) --project other-programs --project second-build --project dev

check: lint unit

lint: test-tools
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --all-targets --target wasm32-unknown-unknown -- -D warnings
	cargo clippy --locked --all-targets -p katakut-relay -p katakut-server -- -D warnings
	cargo clippy --locked --no-default-features -- -D warnings
	npm run --silent lint
	if command -v actionlint >/dev/null; then actionlint .github/workflows/*; else echo "Skipped: no actionlint"; test -z "$$CI"; fi

# Apart, so that the server's tests wait for no build of the app, and share theirs with `make dev`.
# Many of them only wait, so more run at once than a small machine has cores.
unit: test-tools
	cargo test --locked -p katakut -p katakut-relay
	cargo test --locked -p katakut-server -- --test-threads 8

e2e: test-tools package
	$(PLAYWRIGHT) --project chromium

bench: test-tools build
	cargo bench --quiet --locked --no-default-features --bench bots
	cargo bench --quiet --locked -p katakut-server --bench relay
	node tests/bench/browser.js
	$(if $(AGAINST),node tests/bench/against.js "$(AGAINST)")

bench-against: test-tools site
	node tests/bench/against.js "$(AGAINST)"

pictures: test-tools build
	export CHROMIUM="$${CHROMIUM:-$$(command -v chromium)}"; node tools/draw-icons.js && node tools/draw-screens.js

format: tools
	cargo fmt --all
	npm run --silent format

dist/worker.js: $(SITE_SOURCES)
	trunk build --release

# Rewritten only when one of them changes, which then rebuilds the site.
target/site-settings: tools
	@mkdir -p target
	@echo "$$KATAKUT_RELAY $$KATAKUT_ADDRESS" | cmp -s - $@ || echo "$$KATAKUT_RELAY $$KATAKUT_ADDRESS" > $@

tools:
	@tools/setup.sh build

test-tools:
	@tools/setup.sh test

slow-tools:
	@tools/setup.sh test-slow
