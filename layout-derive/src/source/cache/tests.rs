use std::cell::Cell;
use std::fs::File;

use clayout_core::catalog::Meaning;

use super::*;

const LINUX: &str = "x86_64-unknown-linux-gnu";

/// A cache of its own over a scratch folder, which counts what it reads.
struct Session {
    cache: Cache,
    folder: PathBuf,
    reads: Cell<usize>,
    dependencies: Dependencies,
    /// Each file is dated a second after the last, and long ago.
    clock: SystemTime,
}

impl Session {
    fn new(name: &str) -> Session {
        let folder = format!("clayout-cache-{}-{name}", std::process::id());
        Session {
            cache: Cache {
                entries: Vec::new(),
                max_bytes: MAX_BYTES,
            },
            folder: std::env::temp_dir().join(folder),
            reads: Cell::new(0),
            dependencies: Dependencies::default(),
            clock: SystemTime::now() - Duration::from_secs(3600),
        }
    }

    fn write(&mut self, name: &str, text: &str) {
        self.clock += Duration::from_secs(1);
        self.write_at(name, text, self.clock);
    }

    fn write_at(&self, name: &str, text: &str, time: SystemTime) {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(time).unwrap();
    }

    /// The size of `t`, or `None` if the source is refused.
    fn size_in(&mut self, input: Input, triple: &'static str) -> Option<u64> {
        let source = Source {
            base: self.folder.clone(),
            include_dirs: vec!["first".into(), "second".into()],
            ..Source::new(input, Language::C)
        };
        let read = |files: &mut FileLog| {
            self.reads.set(self.reads.get() + 1);
            let catalog = clayout_core::read(&source, &Target::find(triple)?, files)?;
            Ok(Arc::new(Library::new(
                catalog,
                Language::C,
                Provenance::Declared,
            )))
        };
        let library = self
            .cache
            .get(&source, triple, &mut self.dependencies, &read);
        let catalog = &library.ok()?.catalog;
        match catalog.lookup("t").first()?.meaning {
            Meaning::Type(shape) => Some(catalog.ty(shape).size.0),
            _ => None,
        }
    }

    fn size(&mut self) -> Option<u64> {
        self.size_in(Input::File("main.h".into()), LINUX)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
    }
}

fn array(length: usize) -> String {
    format!("typedef char t[{length}];")
}

/// A few lines that declare a thousand records.
fn many_records(length: usize) -> Input {
    let macros = "#define X(a) a a a a a a a a a a\nX(X(X(struct { int m; };)))";
    Input::Inline(format!("{macros} {}", array(length)))
}

#[test]
fn a_header_is_read_and_watched_once_for_many_derives() {
    let mut session = Session::new("once");
    session.write("main.h", "#include <inner.h>");
    session.write("second/inner.h", &array(1));
    for _ in 0..100 {
        assert_eq!(session.size(), Some(1));
    }
    assert_eq!(session.reads.get(), 1);
    assert_eq!(session.dependencies.files.len(), 2);
}

#[test]
fn a_faulty_header_is_read_once_and_again_when_mended() {
    let mut session = Session::new("faulty");
    assert_eq!((session.size(), session.size()), (None, None));
    session.write("main.h", "#include \"inner.h\"");
    assert_eq!((session.size(), session.size()), (None, None));
    assert_eq!(session.reads.get(), 2);
    session.write("inner.h", &array(1));
    assert_eq!(session.size(), Some(1));
}

#[test]
fn edits_that_keep_the_length_are_seen_and_replace_their_entry() {
    let mut session = Session::new("edits");
    session.write("main.h", &array(1));
    assert_eq!(session.size(), Some(1));
    session.write("main.h", &array(2));
    assert_eq!(session.size(), Some(2));
    session.write("main.h", "#include \"inner.h\"");
    for length in 3..9 {
        session.write("inner.h", &array(length));
        assert_eq!(session.size(), Some(length as u64));
    }
    assert_eq!(session.cache.entries.len(), 1);
}

#[test]
fn a_file_that_shadows_an_include_is_seen_to_come_and_go() {
    let mut session = Session::new("shadow");
    session.write("main.h", "#include <inner.h>");
    session.write("second/inner.h", &array(2));
    assert_eq!(session.size(), Some(2));
    session.write("first/inner.h", &array(1));
    assert_eq!(session.size(), Some(1));
    fs::remove_file(session.folder.join("first/inner.h")).unwrap();
    assert_eq!(session.size(), Some(2));
}

#[test]
fn a_time_too_recent_to_show_the_next_edit_is_not_trusted() {
    let whole_second = UNIX_EPOCH + Duration::from_secs(1_000_000);
    let within_second = whole_second + Duration::from_millis(1);
    for (changed, millis_later, expected) in [
        (within_second, 5, false),
        (within_second, 1_500, true),
        (whole_second, 1_500, false),
        (whole_second, 2_500, true),
    ] {
        let started = changed + Duration::from_millis(millis_later);
        assert_eq!(is_settled(changed, started), expected, "{millis_later}");
    }
}

#[test]
fn a_file_that_changes_while_it_is_read_is_not_kept() {
    let mut session = Session::new("race");
    session.write("main.h", "");
    let path = session.folder.join("main.h");
    let source = Source::new(Input::File(path.clone()), Language::C);
    let changes: [fn(&Path); 2] = [
        |path| fs::write(path, "").unwrap(),
        |path| fs::remove_file(path).unwrap(),
    ];
    for change in changes {
        let read = |files: &mut FileLog| {
            files.read.push(path.clone());
            change(&path);
            Ok(Arc::new(Library::new(
                Catalog::default(),
                Language::C,
                Provenance::Declared,
            )))
        };
        let dependencies = &mut session.dependencies;
        assert!(
            session
                .cache
                .get(&source, LINUX, dependencies, &read)
                .is_ok()
        );
        assert!(session.cache.entries.is_empty());
    }
}

#[test]
fn a_file_dated_in_the_future_is_kept() {
    let mut session = Session::new("future");
    let tomorrow = SystemTime::now() + Duration::from_secs(86_400);
    session.write_at("main.h", &array(1), tomorrow);
    assert_eq!((session.size(), session.size()), (Some(1), Some(1)));
    assert_eq!(session.reads.get(), 1);
}

#[test]
fn typing_in_an_inline_source_drops_only_what_is_unused() {
    let mut session = Session::new("typing");
    session.write("main.h", &array(1));
    for length in 0..MAX_ENTRIES + 10 {
        session.size();
        session.size_in(Input::Inline(array(length)), LINUX);
    }
    assert_eq!(session.cache.entries.len(), MAX_ENTRIES);
    assert_eq!(session.reads.get(), MAX_ENTRIES + 11);
}

#[test]
fn a_short_text_counts_for_what_it_declares() {
    let mut session = Session::new("weight");
    // Each catalog has a thousand records, and keeps their tokens for its macros.
    session.cache.max_bytes = 3 << 20;
    for length in 1..=6 {
        assert_eq!(
            session.size_in(many_records(length), LINUX),
            Some(length as u64)
        );
    }
    assert_eq!(session.cache.entries.len(), 2);
}

#[test]
fn a_large_source_stays_for_all_its_targets() {
    let mut session = Session::new("targets");
    session.cache.max_bytes = 1;
    for triple in Target::TIER_1.repeat(3) {
        assert_eq!(session.size_in(many_records(1), triple), Some(1));
    }
    assert_eq!(session.reads.get(), Target::TIER_1.len());
    session.size_in(many_records(2), LINUX);
    assert_eq!(session.cache.entries.len(), 1);
}
