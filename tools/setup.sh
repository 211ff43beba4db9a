#!/bin/sh
# Installs what is missing. `setup.sh build` is enough to build and serve; `setup.sh test` adds
# Chromium and the stores, and `setup.sh test-slow` the other browsers and Caddy. Tools go in
# $KATAKUT_TOOLS, which the Makefile puts first on the PATH.
set -eu

: "${KATAKUT_TOOLS:?Run this through make.}"
TARGET=wasm32-unknown-unknown
RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# An older wasm-opt, such as Debian 12's, mishandles the reference types that Rust now emits.
BINARYEN=121

has() { command -v "$1" >/dev/null 2>&1; }

# Whether program $1 is there, and the first number that its --version prints is $2 or later.
has_version() {
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1)
  [ "$(printf '%s\n' "$2" "${found:-0}" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)" = "$2" ]
}

give_up() {
  echo "Set-up cannot go on: $*" >&2
  exit 1
}

from_conda() {
  for manager in micromamba mamba conda; do
    has $manager || continue
    if [ -d "$KATAKUT_TOOLS/conda-meta" ]; then verb=install; else verb=create; fi
    echo "Installing $* from conda-forge"
    $manager $verb --quiet --yes --prefix "$KATAKUT_TOOLS" --override-channels -c conda-forge "$@" >/dev/null || return 1
    hash -r
    return
  done
  return 1
}

from_apt() {
  has apt-get || return 1
  if [ "$(id -u)" = 0 ]; then root=; elif has sudo; then root=sudo; else return 1; fi
  echo "Installing $* with apt"
  $root apt-get update -qq && $root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Unoptimised, which saves minutes. They get a folder of their own, since conda refuses to create
# its environment in one that exists.
from_crates() {
  cargo install --debug --config profile.dev.debug=false --force --root "$KATAKUT_TOOLS-cargo" "$@"
  hash -r
}

# Binaryen compiled for Node.js: slower than a native build, but it runs wherever the rest does.
binaryen_from_npm() {
  echo "Installing Binaryen from npm"
  npm install --silent --global --ignore-scripts --prefix "$KATAKUT_TOOLS-cargo" binaryen@$BINARYEN.0.0
  hash -r
}

# Debian's redis-server package would start a service. Its program is only a link to this one.
redis_without_service() {
  from_apt redis-tools && mkdir -p "$KATAKUT_TOOLS-cargo/bin" &&
    ln -sf /usr/bin/redis-check-rdb "$KATAKUT_TOOLS-cargo/bin/redis-server" && hash -r
}

has_wasm_rust() {
  has_version rustc "$RUST" && [ -d "$(rustc --print target-libdir --target $TARGET 2>/dev/null)" ]
}

has_store() {
  has valkey-server || has_version redis-server 7
}

has_fonts() {
  fc-list 'Noto Sans Devanagari' 2>/dev/null | grep -q .
}

# Without this definition, GCC 16 rejects the libdeflate in Trunk's lock file.
trunk_from_crates() {
  (export CFLAGS="${CFLAGS:-} -D__EVEX512__" && from_crates trunk --version 0.21.14 --locked)
}

# It runs at each edit, so the libraries that read and write the wasm are optimised.
bindgen_from_crates() {
  set -- wasm-bindgen-cli --version "$1" --bin wasm-bindgen
  for library in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
    set -- "$@" --config "profile.dev.package.$library.opt-level=2"
  done
  from_crates "$@" --config profile.dev.debug-assertions=false
}

# A panic's message names its source file, which must not give away the builder's folders.
hide_paths() {
  cargo fetch --locked --quiet --target $TARGET
  mkdir -p .cargo
  {
    printf '[target.%s]\nrustflags = [\n' $TARGET
    for folder in "$(rustc --print sysroot)" "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
      printf "  '''--remap-path-prefix=%s/=''',\n" "$folder"
    done
    echo ']'
  } >.cargo/paths.toml
}

for_building() {
  has cc || from_apt build-essential || give_up "install a C compiler."
  has_wasm_rust || { has rustup && rustup target add $TARGET 2>/dev/null && has_wasm_rust; } ||
    from_conda rust=1.96.0 rust-std-$TARGET=1.96.0 ||
    give_up "get Rust $RUST or later from rustup (rustup update stable), then run: rustup target add $TARGET"
  hide_paths
  has_version node 20.19 || from_conda 'nodejs>=20.19' || give_up "install Node.js 20.19 or later."
  has_version trunk 0.21 || from_conda trunk=0.21.14 || trunk_from_crates
  has_version wasm-opt $BINARYEN || from_conda binaryen=$BINARYEN || binaryen_from_npm

  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    bindgen_from_crates "$bindgen"

  cmp -s package-lock.json node_modules/.installed-lock ||
    { npm ci --ignore-scripts && cp package-lock.json node_modules/.installed-lock; }
}

for_testing() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 ||
    rustup component add clippy rustfmt || give_up "install clippy and rustfmt."
  has_store || from_conda valkey-server || { redis_without_service && has_store; } ||
    give_up "install Valkey, or Redis 7 or later."
  has sqlite3 || from_conda sqlite || from_apt sqlite3 || give_up "install sqlite3."
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
    from_apt chromium || npx playwright install chromium ||
    give_up "install Chromium, or set CHROMIUM to its path."
  has_fonts || from_apt fontconfig fonts-noto-core ||
    echo "Going on without the Noto fonts, in which the tests of layout are measured."
  # The browser tests are much quicker in this, where the system has it.
  [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell ||
    ! apt-cache show chromium-headless-shell >/dev/null 2>&1 || from_apt chromium-headless-shell || true
  # Outside CI, the lint goes on without it.
  has actionlint || from_conda actionlint || true
}

# Not every system can get these. Outside CI, what needs one that is missing says so and is skipped.
for_slow_tests() {
  has caddy || from_conda caddy || true
  has WebKitWebDriver && has Xvfb || from_apt webkit2gtk-driver xvfb xauth || true
  has firefox || has firefox-esr || from_apt firefox-esr || true
  has geckodriver || from_conda geckodriver || true
}

for_building
case "${1:-build}" in
test) for_testing ;;
test-slow)
  for_testing
  for_slow_tests
  ;;
esac
