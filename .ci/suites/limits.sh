#!/usr/bin/env bash
# Headers that would fill the compiler's memory.
set -euo pipefail

cargo test --workspace --test limits -- --ignored
