#!/usr/bin/env bash
# Known mistakes in bindings, each on the targets where it is one.
set -euo pipefail

.ci/add-target $(<.ci/targets)
cargo test --workspace --test drift -- --ignored
