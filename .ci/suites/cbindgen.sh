#!/usr/bin/env bash
# A crate's exports against the header that cbindgen writes for them.
set -euo pipefail

cbindgen=${XDG_CACHE_HOME:-$HOME/.cache}/clayout-cbindgen
cargo install --quiet --locked --debug --root "$cbindgen" cbindgen@0.29.4

PATH=$cbindgen/bin:$PATH cargo test --workspace --test check -- --ignored cbindgen
