# Outside the checkout, so that every clone shares the tools.
export KATAKUT_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/katakut/tools
export PATH := $(KATAKUT_TOOLS)-cargo/bin:$(KATAKUT_TOOLS)/bin:$(PATH)
# Through env, so that make finds each program on the PATH above.
SHELL := /usr/bin/env sh

SITE_SOURCES := $(shell find src style web tools/finish-site.js) index.html Trunk.toml Cargo.toml Cargo.lock

.PHONY: run build test lint unit e2e bench format tools test-tools
.NOTPARALLEL:

run: build
	target/release/katakut-server --site dist

build: dist/index.html
	cargo build --locked --release --features server --bin katakut-server

test: lint unit e2e

lint: test-tools
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked --all-targets --target wasm32-unknown-unknown -- -D warnings
	npm run --silent lint

unit: test-tools
	cargo test --locked --all-features

e2e: test-tools build
	npx playwright test --config tests/e2e

bench: test-tools build
	cargo bench --quiet --locked --features server --bench bots --bench relay
	node tests/bench/browser.js

format: tools
	cargo fmt
	npm run --silent format

dist/index.html: $(SITE_SOURCES) | tools
	trunk build --locked --skip-version-check

tools:
	@tools/setup.sh build

test-tools:
	@tools/setup.sh test
