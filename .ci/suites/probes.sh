#!/usr/bin/env bash
# Probes through other compilers and object formats, the engines against real system headers, and
# the derive on bindgen's output.
set -euo pipefail

bindgen=${XDG_CACHE_HOME:-$HOME/.cache}/clayout-bindgen
cargo install --quiet --locked --debug --root "$bindgen" bindgen-cli@0.73.2
.ci/add-target i686-unknown-linux-gnu x86_64-pc-windows-{gnu,msvc}

PATH=$bindgen/bin:$PATH cargo test --workspace --test probes -- --ignored
