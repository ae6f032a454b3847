#!/usr/bin/env bash
# `cargo clayout` on other targets, with pkg-config, and on the headers of real libraries.
set -euo pipefail

.ci/add-target $(<.ci/targets)
cargo test --workspace --test command -- --ignored
