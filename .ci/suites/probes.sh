#!/usr/bin/env bash
# Probes through other compilers and object formats, and the engines against real system headers.
set -euo pipefail

cargo test -p clayout-probe-tests -- --ignored compilers:: cpp:: system_headers::
