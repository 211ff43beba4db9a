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

CARGO_ENCODED_RUSTFLAGS=$flags exec trunk build --locked --skip-version-check "$@"
