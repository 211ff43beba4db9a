#!/bin/sh
# Installs what is missing. `setup.sh build` is enough to build and serve; `setup.sh test` adds
# the browsers. Tools go in $KATAKUT_TOOLS, which the Makefile puts first on the PATH.
set -eu

: "${KATAKUT_TOOLS:?Run this through make.}"
TARGET=wasm32-unknown-unknown
# An older wasm-opt, such as Debian 12's, lacks passes that tools/shrink-wasm.js asks for.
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

# Unoptimised, because these run for a second and take minutes to optimise. They get a folder of
# their own, since conda refuses to create its environment in one that exists.
from_crates() {
  cargo install --debug --force --root "$KATAKUT_TOOLS-cargo" "$@"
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
  has_version rustc 1.88 && [ -d "$(rustc --print target-libdir --target $TARGET 2>/dev/null)" ]
}

has_store() {
  has valkey-server || has_version redis-server 7
}

# Links the sources of this Rust's standard library, where tools/build-site.sh looks for them.
link_std() {
  version=$(rustc --version | cut -d' ' -f2)
  link="$KATAKUT_TOOLS-cargo/std-$version"
  library=lib/rustlib/src/rust/library
  if [ -d "$link" ]; then return; fi
  mkdir -p "$KATAKUT_TOOLS-cargo"
  sysroot=$(rustc --print sysroot)
  if [ -d "$sysroot/$library" ] || rustup component add rust-src 2>/dev/null && [ -d "$sysroot/$library" ]; then
    ln -sfn "$sysroot/$library" "$link"
  else
    from_conda "rust-src=$version" && ln -sfn "$KATAKUT_TOOLS/$library" "$link"
  fi
}

for_building() {
  has cc || from_apt build-essential || give_up "install a C compiler."
  has_wasm_rust || { has rustup && rustup target add $TARGET 2>/dev/null && has_wasm_rust; } ||
    from_conda rust=1.96.0 rust-std-$TARGET=1.96.0 ||
    give_up "get Rust 1.88 or later from rustup (rustup update stable), then run: rustup target add $TARGET"
  link_std || echo "Going on without Rust's sources, so the wasm will be larger."
  has_version node 20.19 || from_conda 'nodejs>=20.19' || give_up "install Node.js 20.19 or later."
  has_version trunk 0.21 || from_conda trunk=0.21.14 || from_crates trunk --version 0.21.14 --locked
  has_version wasm-opt $BINARYEN || from_conda binaryen=$BINARYEN || binaryen_from_npm

  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    from_crates wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen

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
    from_apt chromium fonts-noto-core || npx playwright install chromium ||
    give_up "install Chromium, or set CHROMIUM to its path."

  # Not every system can get these. Outside CI, what needs one that is missing says so and is skipped.
  has caddy || from_conda caddy || true
  has actionlint || from_conda actionlint || true
  has WebKitWebDriver && has Xvfb || from_apt webkit2gtk-driver xvfb xauth || true
  has firefox || has firefox-esr || from_apt firefox-esr || true
  has geckodriver || from_conda geckodriver || true
}

for_building
if [ "${1:-build}" = test ]; then for_testing; fi
