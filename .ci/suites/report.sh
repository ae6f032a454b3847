#!/usr/bin/env bash
# The rustdoc report as a browser shows it.
set -euo pipefail

cargo test --workspace --test report -- --ignored
