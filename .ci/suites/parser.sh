#!/usr/bin/env bash
# The parser's expectations against real compilers, and the system's headers against the parser.
set -euo pipefail

cargo test --workspace --test parse -- --ignored
