#!/bin/sh
# Rust's own wasm linker, but without the stream classes that one of Leptos's dependencies exports.
# The app never makes one, and only the linker can also drop the data and closures that they keep.
set -eu

last=
for argument do
  shift
  case "$last $argument" in
  "--export "*intounderlying*) ;;
  "--export "*) set -- "$@" --export "$argument" ;;
  *" --export") ;;
  *) set -- "$@" "$argument" ;;
  esac
  last=$argument
done
exec rust-lld "$@"
