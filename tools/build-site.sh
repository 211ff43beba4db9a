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
# was written. An older LLVM than Rust 1.95's may lack these options.
if rustc -Cllvm-args=--help-list-hidden | grep -q max-store-memcpy; then
  for option in max-store-memcpy=1 max-store-memmove=1 max-store-memset=1 disable-lsr; do
    flags="$flags$separator-Cllvm-args=--$option"
  done
fi

# With a standard library built for size, in which a panic is a bare trap, the messages and the code
# to format them go. Only these options are unstable, not the code that they compile.
std="${KATAKUT_TOOLS:-}-cargo/std-$(rustc --version | cut -d' ' -f2)"
if [ -d "$std" ] && RUSTC_BOOTSTRAP=1 rustc -Zunstable-options -Cpanic=immediate-abort --print cfg >/dev/null 2>&1; then
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
  export CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  # Cargo has no other way to be told of sources outside the toolchain.
  export __CARGO_TESTS_ONLY_SRC_ROOT="$std"
  for flag in -Zunstable-options -Cpanic=immediate-abort "--remap-path-prefix=$std/="; do
    flags="$flags$separator$flag"
  done
fi

export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_LINKER="$PWD/tools/link-wasm.sh"
CARGO_ENCODED_RUSTFLAGS=$flags exec trunk build --locked --skip-version-check "$@"
