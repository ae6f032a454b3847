#!/usr/bin/env bash
# The CMSIS example passes on its target, and each mistake planted in it is named.
set -euo pipefail

target=thumbv7em-none-eabihf
.ci/add-target $target

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
example=$PWD/examples/cmsis
cp -r "$example"/{include,src} "$scratch"
sed "s|\"../..\"|\"$PWD\"|" "$example/Cargo.toml" >"$scratch/Cargo.toml"
export CARGO_TARGET_DIR=$PWD/target/tmp/target
cd "$scratch"

cargo fmt --check
cargo clippy --quiet --target $target -- -D warnings

# plant FILE SED-SCRIPT WORDS-OF-THE-ERROR
plant() {
    sed -i "$2" "$1"
    if cargo check --quiet --target $target 2>errors.txt; then
        echo "$1 passed after $2" >&2
        exit 1
    fi
    grep -m1 -F "$3" errors.txt || { cat errors.txt >&2 && exit 1; }
    cp "$example/$1" "$1"
}

plant src/lib.rs 's/pub src/pub @/; s/pub dst/pub src/; s/pub @/pub dst/' '`Channel::dst` has offset 0'
plant src/lib.rs 's/\[u32; 2\]/[u32; 1]/' '`Adc::offset` has offset 12'
plant src/lib.rs 's/\[u32; 15\]/[u32; 16]/' '`Dma::ch` has offset 68'
plant src/lib.rs 's/i16/u16/' '`Adc::offset` differs in kind'
plant src/lib.rs 's/RW<u8>/RW<u16>/' '`Adc::gain`'
plant src/lib.rs 's/pub gain: RW<u8>/_gap: u8/' 'GAIN'
plant src/lib.rs 's/0\.\.20/0..16/' 'LENGTH'
plant src/lib.rs 's/Dma = 5/Dma = 4/' '`Interrupt::Dma`'
plant include/device.h 's/uint8_t RESERVED1/uint8_t TRIM/' 'TRIM'
