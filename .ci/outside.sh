#!/usr/bin/env bash
# Corpora and cases that are kept beside the checkout, each with the tool that checks against it.
# One corpus is under the GPL, so none of it may be copied into this repository.
set -euo pipefail

outside=../shared
if [[ ! -d $outside/corpus ]]; then
    echo "There is no $outside, so the outside corpora and cases were not run."
    exit
fi

$outside/tools/check-layouts $outside/corpus/{textbook-c,textbook-cpp,repr-c}.jsonl
$outside/tools/check-headers $outside/corpus/libraries.json
# Without CLAYOUT_WHOLE=1, one target of each data model.
targets=({x86_64,i686}-unknown-linux-gnu x86_64-pc-windows-msvc thumbv7em-none-eabihf)
[[ ${CLAYOUT_WHOLE:-} ]] && targets=()
for cases in $outside/drift $outside/cases/*/; do
    echo "$cases"
    $outside/tools/check-drift "$cases" "${targets[@]}"
done
