#!/usr/bin/env bash
# `check` on bindgen's whole output for real libraries. CLAYOUT_ALL_MISTAKES=1 runs all of it, and
# the filter `ash` the trial on Vulkan.
set -euo pipefail

bindgen=${XDG_CACHE_HOME:-$HOME/.cache}/clayout-bindgen
cargo install --quiet --locked --debug --root "$bindgen" bindgen-cli@0.73.2
.ci/add-target i686-unknown-linux-gnu

PATH=$bindgen/bin:$PATH cargo test --workspace --test check -- --ignored --nocapture "${1:-bindgen::}"
