//! bindgen's whole output for real libraries passes unedited under a probe, and fails with each
//! planted mistake.
//!
//! With `CLAYOUT_ALL_MISTAKES=1` every item gets every kind of mistake in turn, on both targets.
//! Otherwise each gets one kind, and the larger libraries run on one target.

mod confirm;
mod plant;

use std::collections::HashSet;
use std::process::Command;

use clayout_test_support::files::{read, write};
use clayout_test_support::process::stdout;
use clayout_test_support::{Package, setting};
use plant::{Mistake, plant_everywhere};

#[derive(Clone, Copy)]
struct Target {
    triple: &'static str,
    compiler: &'static str,
    /// What Clang needs to find the same headers as `compiler`.
    clang_flags: &'static [&'static str],
}

const X86_64: Target = Target {
    triple: "x86_64-unknown-linux-gnu",
    compiler: "gcc",
    clang_flags: &[],
};
const I686: Target = Target {
    triple: "i686-unknown-linux-gnu",
    compiler: "i686-linux-gnu-gcc",
    clang_flags: &["-isystem/usr/i686-linux-gnu/include"],
};

const GLIBC: &str = "aio.h arpa/inet.h ctype.h dirent.h dlfcn.h elf.h errno.h fcntl.h fenv.h float.h
    fnmatch.h fts.h getopt.h glob.h grp.h iconv.h ifaddrs.h inttypes.h langinfo.h limits.h link.h locale.h malloc.h
    math.h mntent.h mqueue.h net/if.h netdb.h netinet/in.h netinet/ip.h netinet/tcp.h poll.h pthread.h pwd.h regex.h
    sched.h search.h semaphore.h setjmp.h signal.h spawn.h stdio.h stdlib.h string.h sys/epoll.h sys/ioctl.h sys/mman.h
    sys/resource.h sys/socket.h sys/stat.h sys/time.h sys/uio.h sys/un.h sys/wait.h syslog.h termios.h time.h
    ucontext.h unistd.h wchar.h wctype.h";

const ENUM_STYLES: [&str; 7] = [
    "consts",
    "moduleconsts",
    "bitfield",
    "newtype",
    "newtype_global",
    "rust",
    "rust_non_exhaustive",
];

struct Trial {
    package: Package,
    target: Target,
}

impl Trial {
    fn new(name: &str, headers: &str, target: Target) -> Trial {
        let includes: String = headers
            .split_whitespace()
            .map(|it| format!("#include <{it}>\n"))
            .collect();
        let root = "#![no_std]\n#![allow(warnings)]\n#[clayout::check(probe = \"c\")]\npub mod ffi { include!(\"bindings.rs\"); }";
        let package = Package::new(&format!("bindgen_{name}"))
            .with_probe(r#".include(".").header("c.h").run()"#)
            .with_file("c.h", &includes)
            .with_file("src/lib.rs", root);
        // Debian keeps these in the folder of one architecture, though they suit all.
        for entry in std::fs::read_dir("/usr/include/x86_64-linux-gnu/curl")
            .unwrap()
            .map(Result::unwrap)
        {
            write(
                &package.dir.join("curl").join(entry.file_name()),
                read(&entry.path()),
            );
        }
        Trial { package, target }
    }

    fn bindgen(&self, style: &str) -> String {
        let mut bindgen = Command::new("bindgen");
        // It would write these twice, as a macro and as an enumerator.
        bindgen.args(["--blocklist-var", "IPPORT_RESERVED|FE_.*|FP_.*"]);
        bindgen.args([
            "--use-core",
            "--wrap-unsafe-ops",
            "--no-layout-tests",
            "--rust-target=1.88",
            "--rust-edition=2024",
            "--formatter=prettyplease",
        ]);
        bindgen.args(["--default-enum-style", style, "c.h", "--", "-I.", "-target"]);
        bindgen
            .arg(self.target.triple)
            .args(self.target.clang_flags);
        stdout(bindgen.current_dir(&self.package.dir))
    }

    /// The first line of each.
    fn errors(&self, bindings: &str) -> Vec<String> {
        self.package.write("src/bindings.rs", bindings);
        let outcome = self
            .package
            .cargo(&["check", "--target", self.target.triple]);
        let errors = outcome.diagnostics.iter().filter(|it| it.is_error);
        let errors: Vec<String> = errors.map(|it| it.headline().to_owned()).collect();
        assert_eq!(outcome.succeeded, errors.is_empty(), "{}", outcome.messages);
        errors
    }

    /// Every error must be one that the C compiler confirms. Returns them.
    fn assert_no_false_alarm(&self, bindings: &str) -> Vec<String> {
        let errors = self.errors(bindings);
        confirm::assert_confirmed(&errors, &self.package, self.target.compiler);
        let items = [
            "pub fn ",
            "pub const ",
            "pub static ",
            "pub type ",
            "pub struct ",
            "pub union ",
            "pub enum ",
        ];
        let is_item = |line: &&str| {
            items.iter().any(|it| line.trim_start().starts_with(it)) && !line.contains("self")
        };
        let count = bindings.lines().filter(is_item).count();
        println!(
            "{} on {}: {count} items, {} real differences",
            self.package.name,
            self.target.triple,
            errors.len()
        );
        errors
    }

    fn assert_mistakes_are_named(&self, bindings: &str, mistakes: &[Mistake], known: &[String]) {
        let (changed, mut planted) = plant_everywhere(bindings, mistakes);
        planted.retain(|(name, _)| !known.iter().any(|error| subject(error) == Some(name)));
        // Only the size of a `va_list` is known, so any pointer stands for it on i686.
        planted.retain(|(name, _)| name != "__builtin_va_list");
        let errors = self.errors(&changed);
        let named: HashSet<&str> = errors.iter().filter_map(|it| subject(it)).collect();
        let missed: Vec<_> = planted
            .iter()
            .filter(|(name, _)| !named.contains(&**name))
            .collect();
        assert!(missed.is_empty(), "on {}: {missed:?}", self.target.triple);
        assert!(!planted.is_empty());
        println!(
            "{} on {}: {} planted and named: {mistakes:?}",
            self.package.name,
            self.target.triple,
            planted.len()
        );
    }
}

/// The item that an error is about.
fn subject(error: &str) -> Option<&str> {
    let rest = error
        .split_once("declares no")
        .map_or(error, |(_, rest)| rest);
    rest.split('`')
        .nth(1)?
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
}

fn is_whole() -> bool {
    setting("CLAYOUT_ALL_MISTAKES", 0) == 1
}

fn run(name: &str, headers: &str, sampled: Target) {
    for target in if is_whole() {
        vec![X86_64, I686]
    } else {
        vec![sampled]
    } {
        let trial = Trial::new(name, headers, target);
        let bindings = trial.bindgen("consts");
        let known = trial.assert_no_false_alarm(&bindings);
        for mistakes in Mistake::ALL.chunks(if is_whole() { 1 } else { Mistake::ALL.len() }) {
            trial.assert_mistakes_are_named(&bindings, mistakes, &known);
        }
    }
}

#[test]
#[ignore = "needs bindgen and the libraries' headers"]
fn zlib_sqlite_libpng_and_libcurl() {
    if !is_whole() {
        return run("libraries", "zlib.h sqlite3.h png.h curl/curl.h", I686);
    }
    for (name, header) in [
        ("zlib", "zlib.h"),
        ("sqlite", "sqlite3.h"),
        ("png", "png.h"),
        ("curl", "curl/curl.h"),
    ] {
        run(name, header, X86_64);
    }
}

#[test]
#[ignore = "needs bindgen"]
fn glibc() {
    run("glibc", GLIBC, X86_64);
}

#[test]
#[ignore = "needs bindgen"]
fn every_enum_style() {
    let headers = if is_whole() {
        "curl/curl.h signal.h pthread.h"
    } else {
        "sys/resource.h sys/wait.h"
    };
    let trial = Trial::new("styles", headers, X86_64);
    for style in &ENUM_STYLES[1..] {
        trial.assert_no_false_alarm(&trial.bindgen(style));
    }
}
