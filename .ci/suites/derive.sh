#!/usr/bin/env bash
# The derive on other targets and on the system's headers.
set -euo pipefail

.ci/add-target i686-unknown-linux-gnu x86_64-pc-windows-msvc thumbv7em-none-eabihf powerpc64-ibm-aix
cargo test --workspace --test derive -- --ignored
