//! The checkout, and scratch folders under its target directory.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::thread;
use std::time::SystemTime;

use cargo_metadata::MetadataCommand;

use crate::process::stdout;

pub fn checkout() -> &'static Path {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    tests.parent().unwrap()
}

/// What is left here stays until the test runs again, so that a failure can be looked into.
pub fn scratch_root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let workspace = MetadataCommand::new()
            .current_dir(checkout())
            .no_deps()
            .exec();
        workspace.unwrap().target_directory.join("tmp").into()
    });
    &ROOT
}

/// The calling test's name, with a number that counts the calls.
pub fn unique_name() -> String {
    thread_local!(static CALLS: Cell<usize> = const { Cell::new(0) });
    let call = CALLS.replace(CALLS.get() + 1);
    let test = thread::current().name().unwrap().replace("::", "-");
    format!("{test}-{call}")
}

/// An empty folder of the calling test's own.
pub fn scratch_dir() -> PathBuf {
    let dir = scratch_root().join("folders").join(unique_name());
    make_empty(&dir);
    dir
}

pub fn make_empty(dir: &Path) {
    if dir.exists() {
        fs::remove_dir_all(dir).unwrap();
    }
    fs::create_dir_all(dir).unwrap();
}

/// Makes the folders on the way too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut file = File::create(path).unwrap();
    file.write_all(contents.as_ref()).unwrap();
    // A file's own time lags the clock, and Cargo could take it for older than the last build.
    file.set_modified(SystemTime::now()).unwrap();
}

#[track_caller]
pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Makes `dir` a Git repository of the checkout as it is now, committed or not. Returns its URL.
pub fn snapshot_repository(dir: &Path) -> String {
    make_empty(dir);
    let git = |arguments: &[&str]| stdout(Command::new("git").args(arguments).current_dir(dir));
    git(&["init", "--quiet"]);
    let work_tree = format!("--work-tree={}", checkout().display());
    git(&[&work_tree, "add", "--all"]);
    let author = ["-c", "user.name=test", "-c", "user.email="];
    git(&[&author[..], &["commit", "--quiet", "--message=Snapshot"]].concat());
    format!("file://{}", dir.display())
}
