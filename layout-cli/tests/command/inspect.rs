//! `inspect` prints what the example does, whose tests cover the formats.

use clayout_test_support::assert_mentions;

use crate::run::{package, run};

#[test]
fn each_format_follows_the_target_and_the_defines() {
    let package = package("struct slot { char tag; long serial[COUNT]; };", "");
    let inspect = |rest| {
        run(
            &package,
            &format!("inspect api.h -DCOUNT=2 --target x86_64-pc-windows-msvc {rest}"),
        )
    };
    assert_mentions(
        &inspect("").exits_with(0).stdout,
        &["struct slot: size 12, align 4, 3 bytes of padding"],
    );
    assert_mentions(
        &inspect("--json").exits_with(0).stdout,
        &[r#"{"struct slot": {"size": 12"#],
    );
    assert_mentions(
        &inspect("--summary").exits_with(0).stdout,
        &["3    25%       12"],
    );
    assert_mentions(
        &inspect("absent").exits_with(1).stderr,
        &["no type is named `absent`"],
    );
}
