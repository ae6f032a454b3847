#!/usr/bin/env bash
# C++ class layouts against Clang and GCC: random hierarchies, and the recorded cases.
set -euo pipefail

cargo test --workspace --test compilers -- --ignored classes::
