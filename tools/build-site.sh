#!/bin/sh
# Builds the release of the site into dist/. Arguments go to Trunk.
set -eu

# A panic's message names its source file, which must not give away the builder's folders.
cargo fetch --locked --quiet --target wasm32-unknown-unknown
separator=$(printf '\037')
flags="--remap-path-prefix=$(rustc --print sysroot)/="
for folder in "$(pwd -P)" "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags="$flags$separator--remap-path-prefix=$folder/="
done

# One `memory.copy` compresses far better than a run of loads and stores: 5 KB in all. LLVM has had
# the option since Rust 1.95.
if rustc -Cllvm-args=--help-list-hidden | grep -q max-store-memcpy; then
  flags="$flags$separator-Cllvm-args=--max-store-memcpy=1"
fi

CARGO_ENCODED_RUSTFLAGS=$flags exec trunk build --locked --skip-version-check "$@"
