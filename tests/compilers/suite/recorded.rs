//! Random declarations against the recorded answers of real compilers. The `record` example
//! writes them.

use std::fs;
use std::path::Path;

use clayout_compiler_tests::records::{lay_out, read};
use clayout_core::targets::Target;

#[test]
fn recorded_layouts_agree() {
    let mut count = 0;
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("recorded")).unwrap() {
        let path = entry.unwrap().path();
        let triple = path.file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let catalog = read(&text, &Target::find(triple).unwrap());
        for answer in text.lines().filter_map(|line| line.strip_prefix("// ")) {
            let (name, layout) = answer.split_once(": ").unwrap();
            assert_eq!(lay_out(&catalog, name), layout, "{name} on {triple}");
            count += 1;
        }
    }
    assert!(count >= 600, "only {count} layouts are recorded");
}
