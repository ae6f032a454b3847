#!/usr/bin/env bash
# The packaged crates do the main job for a crate outside the checkout, on the minimum Rust version.
# CLAYOUT_WHOLE=1 adds the command, the doctests, and a dependency on a git URL.
set -euo pipefail

minimum=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/clayout-rust-$minimum
[[ -x $toolchain/bin/cargo ]] || micromamba create -y -q -p "$toolchain" -c conda-forge "rust=$minimum"

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cargo package -p clayout -p clayout-core -p clayout-derive -p clayout-build -p cargo-clayout \
    --allow-dirty --no-verify --quiet --target-dir "$scratch/packaging"

mkdir -p "$scratch"/user/{src,examples/include}
{
    printf '[package]\nname = "user"\nedition = "2024"\nrust-version = "%s"\n' "$minimum"
    printf '[dependencies]\nclayout = "*"\n[build-dependencies]\nclayout-build = "*"\n[patch.crates-io]\n'
    for crate in clayout clayout-core clayout-derive clayout-build; do
        mkdir "$scratch/$crate"
        tar -xf "$scratch/packaging/package/$crate"-[0-9]*.crate -C "$scratch/$crate" --strip-components=1
        printf '%s = { path = "../%s" }\n' "$crate" "$crate"
    done
} >"$scratch/user/Cargo.toml"
cp examples/include/mixer.h "$scratch/user/examples/include"
cp examples/mixer.rs "$scratch/user/src/main.rs"
cd "$scratch/user"
echo 'fn main() { clayout_build::Probe::new("mixer").header("examples/include/mixer.h").run(); }' >build.rs
cat >>src/main.rs <<'RUST'

#[derive(CLayout)]
#[c_layout(probe = "mixer", rename = "struct mixer_slot")]
#[repr(C)]
pub struct Probed(pub bool, pub c_long, pub c_char);
RUST

export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$scratch/target
[[ $(rustc --version) == "rustc $minimum."* ]]
cargo run --quiet | grep 'struct MixerConfig'
cargo doc --quiet --no-deps

sed -i 's/long serial/unsigned long serial/' examples/include/mixer.h
if cargo check --quiet 2>errors.txt; then
    echo 'the drifted header passed' >&2
    exit 1
fi
grep -m1 '`MixerSlot::serial` differs in kind' errors.txt
grep -m1 '`Probed::1` differs in kind' errors.txt

[[ ${CLAYOUT_WHOLE:-} ]] || exit 0

# The command is installed from its package, and then needs no other copy of clayout.
mkdir ../command ../copies ../bare ../bare/src
tar -xf ../packaging/package/cargo-clayout-[0-9]*.crate -C ../command --strip-components=1
cp -r ../clayout ../clayout-{core,derive,build} ../copies
sed -n '/^\[patch/,$s|\.\./|../copies/|; /^\[patch/,$p' Cargo.toml >>../command/Cargo.toml
cargo install --quiet --debug --path ../command --root ../installed
rm -r ../copies
printf '[package]\nname = "bare"\nedition = "2024"\n' >../bare/Cargo.toml
(
    cd ../bare
    PATH=$scratch/installed/bin:$PATH
    cp ../user/examples/include/mixer.h .
    cargo clayout mirror mixer.h 'mixer_*' >src/lib.rs
    cargo clayout check --header mixer.h
    sed -i 's/serial: c_ulong/serial: u8/' src/lib.rs
    status=0
    cargo clayout check --header mixer.h >differences.txt || status=$?
    [[ $status == 1 ]]
    grep -m1 'error.differs.: `mixer_slot::serial`' differences.txt
)

# The library from a git URL.
mkdir ../by-git
cp -r build.rs examples src ../by-git
sed "/^\[patch/,\$d; s|^clayout.* = |&{ git = 'file://$checkout' } #|" Cargo.toml >../by-git/Cargo.toml
cp "$checkout/examples/include/mixer.h" ../by-git/examples/include
(cd ../by-git && cargo run --quiet | grep 'struct MixerConfig')

# The crate documentation has an example of every option.
cd ../clayout
sed -n '/^\[patch/,$p' ../user/Cargo.toml | grep -v '^clayout \|^clayout-build' >>Cargo.toml
cargo test --quiet --doc
