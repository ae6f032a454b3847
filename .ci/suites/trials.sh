#!/usr/bin/env bash
# `cargo clayout check` on existing crates: the quick trials. Name none to run them all.
set -euo pipefail

CLAYOUT_PLANT_EVERY=8 cargo test --workspace --test trials -- --ignored --nocapture libz_sys curl_sys libgit2_sys
