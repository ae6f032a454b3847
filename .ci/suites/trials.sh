#!/usr/bin/env bash
# `cargo clayout check` on existing crates: the quick trials. Name none to run them all.
set -euo pipefail

cargo test --workspace --test trials -- --ignored --nocapture libc_x86_64 libz_sys curl_sys libgit2_sys
