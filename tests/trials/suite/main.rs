//! `cargo clayout check` on crates from the registry. Add `--nocapture` to see the figures.

mod accounts;
mod compiler;
mod definitions;
mod plant;
mod scratch;
mod table;
mod trial;

use std::sync::Mutex;

/// The two trials of libc share the command's folder for that crate.
static TURN: Mutex<()> = Mutex::new(());

macro_rules! trials {
    ($($name:ident: $trial:ident,)*) => {$(
        #[test]
        #[ignore = "needs the registry, and GCC and Rust's libraries for its target"]
        fn $name() {
            let _turn = (table::$trial.package == "libc").then(|| TURN.lock());
            trial::run(&table::$trial);
        }
    )*};
}

trials! {
    libc_x86_64: LIBC,
    libc_i686: LIBC_I686,
    libz_sys: LIBZ,
    curl_sys: CURL,
    libgit2_sys: LIBGIT2,
    winapi: WINAPI,
    bzip2_sys: BZIP2,
    x11: X11,
    openssl_sys: OPENSSL,
}
