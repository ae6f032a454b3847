#!/usr/bin/env bash
# Probes through other compilers and object formats, the engines against real system headers, and
# the derive on bindgen's output. The largest headers need CLAYOUT_WHOLE=1.
set -euo pipefail

bindgen=${XDG_CACHE_HOME:-$HOME/.cache}/clayout-bindgen
cargo install --quiet --locked --debug --root "$bindgen" bindgen-cli@0.73.2
.ci/add-target i686-unknown-linux-gnu x86_64-pc-windows-{gnu,msvc}

sample=(--skip linux_uapi --skip windows_h --skip png_curl_and_openssl --skip as_cpp --skip standard_library)
[[ ${CLAYOUT_WHOLE:-} ]] && sample=()
PATH=$bindgen/bin:$PATH cargo test --workspace --test probes -- --ignored "${sample[@]}"
