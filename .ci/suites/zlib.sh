#!/usr/bin/env bash
# The zlib-sys example checks its bindings against the installed zlib, then compresses through them.
set -euo pipefail

export CARGO_TARGET_DIR=$PWD/target
cd examples/zlib-sys
cargo fmt --check
cargo clippy --quiet -- -D warnings
cargo run --quiet | grep 'and restored'
