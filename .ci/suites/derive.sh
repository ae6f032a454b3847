#!/usr/bin/env bash
# The derive on other targets, on the system's headers, and against known cases of drift.
set -euo pipefail

../shared/tools/add-target i686-unknown-linux-gnu x86_64-pc-windows-msvc thumbv7em-none-eabihf powerpc64-ibm-aix
cargo test -p clayout-derive-tests --test derive -- --ignored

../shared/tools/check-drift ../shared/drift
