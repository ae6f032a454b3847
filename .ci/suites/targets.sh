#!/usr/bin/env bash
# The table of targets and the C engines, against real compilers and recorded layouts.
set -euo pipefail

CLAYOUT_RECORDS=100 CLAYOUT_ASK_COMPILERS=1 cargo test --workspace --test compilers \
    -- --include-ignored graph:: scalars:: macros:: rust_abi:: rules:: random_records::
