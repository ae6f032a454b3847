#!/usr/bin/env bash
# `#pragma pack`, predefined names and the built-in headers, against real compilers and C libraries.
set -euo pipefail

cargo test --workspace --test compilers -- --ignored preprocessor::
