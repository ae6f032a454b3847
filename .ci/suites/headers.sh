#!/usr/bin/env bash
# Headers that are read with no compiler, against real libraries. CLAYOUT_WHOLE=1 takes every header,
# target and library rather than a sample, and installs what that needs.
set -euo pipefail

if [[ ${CLAYOUT_WHOLE:-} ]]; then
    packages=$(grep -v '^#' tests/compilers/suite/headers/libraries.txt | cut -d'|' -f1)
    apt-get install -y -qq --no-install-recommends $packages libc6-dev-ppc64-cross python3-pip >/dev/null
    # Zig's releases have the headers of many C libraries, for every processor.
    [[ -d target/zig ]] || python3 -m pip install -q --target target/zig ziglang==0.17.1
    export CLAYOUT_ZIG_INCLUDE=$PWD/target/zig/ziglang/lib/libc/include
fi
cargo test --workspace --test compilers -- --ignored --nocapture headers::
