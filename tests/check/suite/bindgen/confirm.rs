//! Has the C compiler confirm each error on bindgen's output, with no part of clayout in between.

use std::process::Command;

use clayout_test_support::Package;
use clayout_test_support::process::stdout;

use super::subject;

enum Proof {
    /// It compiles.
    Source(String),
    /// A use of the function refers to this symbol.
    Symbol { function: String, symbol: String },
    /// The compiler's own prototype of this function has a `long double`.
    LongDouble(String),
}

fn proof(error: &str) -> Option<Proof> {
    let name = subject(error)?;
    let number_after = |words: &str| {
        error
            .split_once(words)?
            .1
            .split(',')
            .next()?
            .parse::<i128>()
            .ok()
    };
    let holds =
        |condition: String| Some(Proof::Source(format!("_Static_assert({condition}, \"\");")));
    if error.contains("declares no constant") || error.contains("declares no function") {
        // The macro is undefined again, or only Clang has the name.
        Some(Proof::Source(format!(
            "#ifdef {name}\n#error\n#endif\nenum {{ {name} }};"
        )))
    } else if error.contains("declares no type `_Float") {
        holds("__HAVE_FLOATN_NOT_TYPEDEF".to_owned())
    } else if error.contains(&format!("`{name}` links to `{name}`")) {
        let symbol = error.rsplit('`').nth(1)?.to_owned();
        Some(Proof::Symbol {
            function: name.to_owned(),
            symbol,
        })
    } else if error.contains("`La_i86_retval::lrv_st0` has size 8") {
        holds("sizeof ((La_i86_retval *)0)->lrv_st0 != 8".to_owned())
    } else if error.contains("but C's `long double") && name != "max_align_t" {
        Some(Proof::LongDouble(name.to_owned()))
    } else if let Some(value) = number_after(&format!("`{name}` is ")) {
        holds(format!("({name}) != {value}"))
    } else if let Some(align) = number_after(&format!("`{name}` has alignment ")) {
        holds(format!("_Alignof({name}) != {align}"))
    } else if error.contains("a calling convention that Rust lacks") {
        holds(format!("__builtin_has_attribute({name}, regparm)"))
    } else if name == "max_align_t" {
        // Clang has a definition of its own.
        holds("sizeof ((max_align_t *)0)->__max_align_ld".to_owned())
    } else if let Some(size) = number_after(&format!("`{name}` has size ")) {
        holds(format!("sizeof({name}) != {size}"))
    } else if error.contains("the result of `sqlite3_vfs::xDlSym` takes 3 arguments") {
        holds("_Generic(((sqlite3_vfs *)0)->xDlSym(0, 0, 0), void (*)(void): 1)".to_owned())
    } else {
        None
    }
}

pub fn assert_confirmed(errors: &[String], package: &Package, compiler: &str) {
    let unexplained: Vec<_> = errors
        .iter()
        .filter(|error| proof(error).is_none())
        .collect();
    assert!(unexplained.is_empty(), "{unexplained:#?}");
    let proofs: Vec<Proof> = errors.iter().filter_map(|error| proof(error)).collect();
    let mut source = "#include \"c.h\"\n".to_owned();
    for proof in &proofs {
        match proof {
            Proof::Source(text) => source += &format!("{text}\n"),
            Proof::Symbol { function, .. } => {
                source += &format!("void *use_{function} = {function};\n")
            }
            Proof::LongDouble(_) => {}
        }
    }
    package.write("proof.c", &source);
    let mut command = Command::new(compiler);
    command.args(["-I.", "-S", "-o-", "-aux-info", "prototypes", "proof.c"]);
    let assembly = stdout(command.current_dir(&package.dir));
    let prototypes = package.read("prototypes");
    for proof in &proofs {
        match proof {
            Proof::Source(_) => {}
            Proof::Symbol { function, symbol } => {
                let (_, after) = assembly.split_once(&format!("use_{function}:")).unwrap();
                assert_eq!(after.split_whitespace().nth(1), Some(&**symbol));
            }
            Proof::LongDouble(function) => {
                let prototype = prototypes
                    .lines()
                    .find(|it| it.replace('*', " ").contains(&format!(" {function} (")));
                assert!(
                    prototype.is_some_and(|it| it.contains("long double")),
                    "{function}"
                );
            }
        }
    }
}
