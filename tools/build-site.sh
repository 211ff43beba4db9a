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

# One bulk instruction compresses far better than a run of loads and stores, and a loop better as it
# was written: 7 KB in all. An older LLVM than Rust 1.95's may lack these options.
if rustc -Cllvm-args=--help-list-hidden | grep -q max-store-memcpy; then
  for option in max-store-memcpy=1 max-store-memmove=1 max-store-memset=1 disable-lsr; do
    flags="$flags$separator-Cllvm-args=--$option"
  done
fi

CARGO_ENCODED_RUSTFLAGS=$flags exec trunk build --locked --skip-version-check "$@"
