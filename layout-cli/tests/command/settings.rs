//! Options, from the command line, the manifest and a file.

use clayout_test_support::assert_mentions;

use crate::run::{Run, command, package, run};

const HEADER: &str = "
struct timer { short due_ms; };
int start(const char *name);
int stop(long long deadline);
#ifdef WITH_RESET
void reset(void);
#endif";

const SOURCE: &str = r#"
#[repr(C)] pub struct Alarm { pub due: i16 }
extern "C" {
    pub fn start(name: *mut u8) -> i32;
    pub fn stop(deadline: i32) -> i32;
    pub fn reset();
}"#;

const SETTINGS: &str = r#"
headers = ["api.h"]
no-compiler = true
allow = ["missing"]
item.Alarm = { rename = "timer", field.due.rename = "due_ms" }
item.start.allow = ["mutability"]
item."sto*".skip = "old callers pass 32 bits"
item.only_on_another_target.skip = "it matches nothing here"
"#;

const WAIVED: &str = "Alarm ok, reset missing waived, start differs waived, stop unchecked waived";

#[test]
fn an_item_that_passes_with_its_options_is_not_waived_by_allow() {
    let source = r#"extern "C" { #[link_name = "start"] pub fn begin(name: *const u8) -> i32; pub fn reset(); }
        #[doc(hidden)] pub const BEGIN: unsafe extern "C" fn(*const u8) -> i32 = begin;"#;
    let package = package(HEADER, source).with_file("settings.toml", "item.begin.rename = 'start'");
    let check =
        "check --header api.h --no-compiler --settings settings.toml --allow missing --json";
    assert_eq!(
        run(&package, check).exits_with(0).verdicts(),
        "begin ok, reset missing waived"
    );
}

#[test]
fn the_manifest_or_a_file_holds_settings_and_a_waived_item_keeps_its_verdict() {
    let package = package(HEADER, SOURCE).with_file("settings.toml", SETTINGS);
    let bare = run(&package, "check --header api.h --no-compiler --json").exits_with(1);
    assert_eq!(
        bare.verdicts(),
        "Alarm missing, reset missing, start differs, stop differs"
    );
    assert_eq!(
        run(&package, "check --settings settings.toml --json")
            .exits_with(0)
            .verdicts(),
        WAIVED
    );

    package.extend_manifest(&format!("[package.metadata.clayout]{SETTINGS}"));
    let waived = run(&package, "check --json").exits_with(0);
    assert_eq!(waived.verdicts(), WAIVED);
    assert_mentions(&waived.stdout, &["old callers pass 32 bits"]);
    assert_mentions(
        &run(&package, "check --json -DWITH_RESET").verdicts(),
        &["reset ok"],
    );
}

#[test]
fn a_waiver_lets_only_its_own_kind_pass() {
    let arguments = "check --header api.h -D WITH_RESET=1 --allow missing,mutability --json";
    let run = run(&package(HEADER, SOURCE), arguments).exits_with(1);
    assert_eq!(
        run.verdicts(),
        "Alarm missing waived, reset ok, start differs waived, stop differs"
    );
}

#[test]
#[ignore = "needs pkg-config"]
fn pkg_config_gives_directories_and_defines() {
    let package = package("", "extern \"C\" { pub fn reset(); }").with_file("far/timer.h", HEADER);
    let flags = format!("-I{} -DWITH_RESET", package.dir.join("far").display());
    package.write(
        "timer.pc",
        &format!("Name: timer\nDescription: -\nVersion: 1\nCflags: {flags}\n"),
    );
    let check = |name| {
        let mut command = command(
            &package.dir,
            &format!("check --header timer.h --json --pkg-config {name}"),
        );
        Run::of(command.env("PKG_CONFIG_PATH", &package.dir))
    };
    assert_eq!(check("timer").exits_with(0).verdicts(), "reset ok");
    check("absent").cannot_run(&["pkg-config does not find `absent`"]);
}
