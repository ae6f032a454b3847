//! Finding headers, and saying where each token stands.

use clayout_core::preprocess::preprocess;
use clayout_core::source::FileLog;
use clayout_core::targets::Target;

use crate::support::*;

#[test]
fn quotes_look_beside_the_includer_and_angles_do_not() {
    let folder = Folder::with(&[
        (
            "src/main.h",
            "#include \"a.h\"\n#include <a.h>\n#include \"b.h\"\n#include <sub//it's.h>",
        ),
        ("src/a.h", "beside"),
        ("inc/a.h", "in_dir"),
        ("inc/b.h", "b"),
        ("inc/sub/it's.h", "#include \"../b.h\""),
    ]);
    let mut source = folder.header("src/main.h");
    source.include_dirs.push("inc".into());
    assert_eq!(output(&source), "beside in_dir b b");
}

#[test]
fn msvc_also_looks_beside_every_includer() {
    let folder = Folder::with(&[
        ("main.h", "#include \"sub\\a.h\""),
        ("sub/a.h", "#include \"b.h\""),
        ("b.h", "b"),
    ]);
    assert_eq!(spelled(&read(&folder.header("main.h"), MSVC)), "b");
    assert_refused(&folder.header("sub/a.h"), "cannot find the header \"b.h\"");
}

#[test]
fn include_next_goes_on_to_later_directories_and_the_built_in_header() {
    let folder = Folder::with(&[
        (
            "one/limits.h",
            "one\n#if __has_include_next(<limits.h>)\n#include_next <limits.h>\n#endif",
        ),
        ("two/limits.h", "two\n#include_next <limits.h>"),
    ]);
    let mut source = folder.base(c("#include <limits.h>\nCHAR_BIT"));
    source.include_dirs = vec!["one".into(), "two".into()];
    assert_eq!(output(&source), "one two 8");
}

#[test]
fn a_headers_name_may_be_computed() {
    let folder = Folder::with(&[("v2/a.h", "a")]);
    let text = "#define STR(x) #x\n#define IN(v) STR(v/a.h)\n#define ANGLED <v2/a.h>\n\
                #include IN(v2)\n#if __has_include(ANGLED)\n#include ANGLED\n#endif";
    let mut source = folder.base(c(text));
    source.include_dirs.push(".".into());
    assert_eq!(output(&source), "a a");
}

#[test]
fn pragma_once_knows_a_file_by_any_path() {
    let folder = Folder::with(&[("d/a.h", "#pragma once\na")]);
    let text = "#include \"d/a.h\"\n#include \"d/../d/a.h\"";
    assert_eq!(output(&folder.base(c(text))), "a");
}

#[test]
fn a_guarded_header_is_read_again_once_its_guard_is_undefined() {
    let folder = Folder::with(&[("a.h", "#ifndef G\n#define G\na\n#endif")]);
    let text = "#include \"a.h\"\n#include \"a.h\"\n#undef G\n#include \"a.h\"";
    assert_eq!(output(&folder.base(c(text))), "a a");
}

#[test]
fn positions_are_relative_to_the_base() {
    let folder = Folder::with(&[(
        "inc/a.h",
        "/*\n*/ a \\\n b\n#define M m\n#line 40 \"x.y\"\nc",
    )]);
    let tokens = read(&folder.base(cpp("#include \"inc/a.h\"\nR\"(\n)\" M")), GCC);
    let positions: Vec<_> = own_tokens(&tokens)
        .map(|(_, it)| tokens.position(it).to_string())
        .collect();
    assert_eq!(
        positions,
        [
            "inc/a.h:2",
            "inc/a.h:3",
            "x.y:40",
            "<inline>:2",
            "<inline>:3"
        ]
    );
}

#[test]
fn the_log_lists_each_path_once_even_after_an_error() {
    let main = "#include \"a.h\"\n#include \"a.h\"\n#include <b.h>\n#error stop";
    let folder = Folder::with(&[("main.h", main), ("inc/a.h", "")]);
    let mut source = folder.header("main.h");
    source.include_dirs.push("inc".into());
    let mut log = FileLog::default();
    assert!(preprocess(&source, &Target::find(GCC).unwrap(), &mut log).is_err());
    assert_eq!(
        log.read,
        ["main.h", "inc/a.h"].map(|name| folder.0.join(name))
    );
    assert_eq!(
        log.absent,
        ["a.h", "inc/b.h"].map(|name| folder.0.join(name))
    );
}

#[test]
fn only_files_are_read() {
    let folder = Folder::with(&[("dir.h/a", ""), ("memory/a", "")]);
    assert_refused(&folder.header("none.h"), "cannot find the header `none.h`");
    assert_refused(&folder.header("dir.h"), "is a directory");
    assert_refused(&folder.base(c("#include \"dir.h\"")), "is a directory");
    let mut source = folder.base(cpp("#include <memory>\na"));
    source.include_dirs.push(".".into());
    assert_eq!(output(&source), "a");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting_for_it() {
    let folder = Folder::with(&[("main.h", "#include \"pipe.h\"")]);
    let made = std::process::Command::new("mkfifo")
        .arg(folder.0.join("pipe.h"))
        .status();
    assert!(made.unwrap().success());
    assert_refused(&folder.header("main.h"), "`pipe.h` is not a regular file");
}
