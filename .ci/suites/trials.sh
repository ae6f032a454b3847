#!/usr/bin/env bash
# clayout in scratch copies of libc, winapi and three `-sys` crates.
set -euo pipefail

../shared/tools/add-target i686-unknown-linux-gnu x86_64-pc-windows-gnu
cargo run --quiet -p clayout-trials
