#!/usr/bin/env bash
# clayout in scratch copies of existing crates: the quick trials. Name none to run them all.
set -euo pipefail

cargo run --quiet -p clayout-trials -- libc-x86_64 libz-sys curl-sys libgit2-sys
