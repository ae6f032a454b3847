//! Keeps what was read, since many derives name one header.
//!
//! rustc loads the macro for one compilation, but rust-analyzer keeps it for hours. So an entry is
//! used only while its files are unchanged, and the least recently used ones are dropped.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use clayout_core::catalog::{Catalog, Macros, Meaning};
use clayout_core::error::{Error, Result};
use clayout_core::probe_file::{self, ProbeFile};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;

use super::{Dependencies, Library, Provenance};

#[cfg(test)]
mod tests;

const MAX_ENTRIES: usize = 256;
const MAX_BYTES: usize = 256 << 20;
/// About what a name, member or enumerator takes, with its text and its place in an index.
const BYTES_PER_ITEM: usize = 200;
/// File times lag the clock by up to a tick of the system's timer.
const CLOCK_TICK: Duration = Duration::from_millis(20);
/// Or by this much, on file systems that keep whole seconds. FAT keeps even ones.
const COARSE_TICK: Duration = Duration::from_secs(2);

static CACHE: Mutex<Cache> = Mutex::new(Cache {
    entries: Vec::new(),
    max_bytes: MAX_BYTES,
});

/// What `source` declares on `target`.
pub fn declared(source: &Source, target: &Target, dependencies: &mut Dependencies) -> Value {
    // The header is read again only for an instance that it does not make itself.
    if !source.instances.is_empty() {
        let instances = Vec::new();
        let library = declared(
            &Source {
                instances,
                ..source.clone()
            },
            target,
            dependencies,
        )?;
        let has = |name: &String| {
            let found = library.catalog.lookup(&format!("::{name}"));
            found
                .first()
                .is_some_and(|it| matches!(it.meaning, Meaning::Type(_)))
        };
        if source.instances.iter().all(has) {
            return Ok(library);
        }
    }
    get(source, target.triple, dependencies, &|files| {
        Ok(Arc::new(Library::new(
            clayout_core::read(source, target, files)?,
            source.language,
            Provenance::Declared,
        )))
    })
}

/// What the probe whose file is at `path` measured.
pub fn probed(path: &Path, dependencies: &mut Dependencies) -> Value {
    let key = Source::new(Input::File(path.to_owned()), Language::C);
    get(&key, "", dependencies, &|files| {
        files.read.push(path.to_owned());
        let text = fs::read_to_string(path)
            .map_err(|cause| Error::new(format!("{}: {cause}", path.display())))?;
        Ok(Arc::new(match probe_file::decode(&text)? {
            ProbeFile::Measured(it) => {
                let provenance = Provenance::MeasuredBy {
                    compiler: it.compiler,
                    is_trusted: it.is_compiler_trusted,
                };
                Library::new(it.catalog, it.language, provenance)
            }
            ProbeFile::Unchecked(why) => Library::new(
                Catalog::default(),
                Language::C,
                Provenance::FailedProbe(why),
            ),
        }))
    })
}

/// With its target.
type Held = (Source, &'static str, Value);

thread_local! {
    /// What has been read inside `reading_once`.
    static HELD: RefCell<Option<Vec<Held>>> = const { RefCell::new(None) };
}

/// Inside `work`, the files of a source are looked at once, and not again for each of a module's types.
pub fn reading_once<T>(work: impl FnOnce() -> T) -> T {
    struct Release;
    impl Drop for Release {
        fn drop(&mut self) {
            HELD.set(None);
        }
    }
    HELD.set(Some(Vec::new()));
    let _release = Release;
    work()
}

fn get(
    source: &Source,
    triple: &'static str,
    dependencies: &mut Dependencies,
    read: &dyn Fn(&mut FileLog) -> Value,
) -> Value {
    HELD.with_borrow_mut(|held| {
        if let Some((.., value)) = held
            .iter()
            .flatten()
            .find(|it| it.1 == triple && it.0 == *source)
        {
            return value.clone();
        }
        let value = lock().get(source, triple, dependencies, read);
        if let Some(held) = held {
            held.push((source.clone(), triple, value.clone()));
        }
        value
    })
}

fn lock() -> std::sync::MutexGuard<'static, Cache> {
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

type Value = Result<Arc<Library>>;

/// A file's length and time of change; `None` if it is absent.
type Stamp = Option<(u64, SystemTime)>;

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

struct Entry {
    source: Source,
    triple: &'static str,
    stamps: Vec<(PathBuf, Stamp)>,
    bytes: usize,
    value: Value,
}

/// The most recently used entry is the last.
struct Cache {
    entries: Vec<Entry>,
    max_bytes: usize,
}

impl Cache {
    /// Files go into `dependencies` only when they are read: once in a compilation is enough for
    /// Cargo, and once for each derive would be quadratic.
    fn get(
        &mut self,
        source: &Source,
        triple: &'static str,
        dependencies: &mut Dependencies,
        read: &dyn Fn(&mut FileLog) -> Value,
    ) -> Value {
        if let Some(position) = self
            .entries
            .iter()
            .rposition(|entry| entry.triple == triple && entry.source == *source)
        {
            let entry = self.entries.remove(position);
            if entry
                .stamps
                .iter()
                .all(|(path, known)| stamp(path) == *known)
            {
                let value = entry.value.clone();
                self.entries.push(entry);
                return value;
            }
        }

        let started = SystemTime::now();
        let mut files = FileLog::default();
        let value = read(&mut files);
        if value.is_ok() {
            dependencies.files.extend_from_slice(&files.read);
        }

        let mut stamps = Vec::new();
        let read_count = files.read.len();
        files.read.append(&mut files.absent);
        for path in files.read {
            let stamp = stamp(&path);
            let was_read = stamps.len() < read_count;
            match stamp {
                Some((_, changed)) if was_read && is_settled(changed, started) => {}
                None if !was_read => {}
                // The stamp would not tell the version that was read from the next.
                _ => return value,
            }
            stamps.push((path, stamp));
        }
        self.insert(Entry {
            source: source.clone(),
            triple,
            bytes: estimated_bytes(source, &value) + stamps.len() * BYTES_PER_ITEM,
            stamps,
            value: value.clone(),
        });
        value
    }

    /// The newest source stays for all its targets, whatever its size. Otherwise `portable` would
    /// have each derive read a large header again, once for each target.
    fn insert(&mut self, newest: Entry) {
        let mut bytes = newest.bytes;
        for entry in &self.entries {
            bytes += entry.bytes;
        }
        let mut oldest = 0;
        while oldest < self.entries.len()
            && (self.entries.len() >= MAX_ENTRIES || bytes > self.max_bytes)
        {
            match self.entries[oldest].source == newest.source {
                true => oldest += 1,
                false => bytes -= self.entries.remove(oldest).bytes,
            }
        }
        self.entries.push(newest);
    }
}

/// Whether a file's time shows that it did not change since `started`. A time in the future does,
/// since an edit would bring it back to the present.
fn is_settled(changed: SystemTime, started: SystemTime) -> bool {
    let tick = match changed.duration_since(UNIX_EPOCH) {
        Ok(age) if age.subsec_nanos() == 0 => COARSE_TICK,
        _ => CLOCK_TICK,
    };
    changed < started - tick || changed > SystemTime::now() + tick
}

/// The length of the text is no guide, since macros multiply it and comments come to nothing.
fn estimated_bytes(source: &Source, value: &Value) -> usize {
    let mut bytes = match &source.input {
        Input::Inline(text) => text.len(),
        _ => 0,
    };
    let Ok(library) = value else {
        return bytes;
    };
    let catalog = &library.catalog;
    let mut items = catalog.names.len() + catalog.member_macros.len() + catalog.skipped.len();
    items +=
        catalog.functions.len() * 4 + catalog.variables.len() + catalog.macros.evaluated().len();
    if let Macros::OnDemand(macros) = &catalog.macros {
        bytes += macros.bytes();
    }
    for record in &catalog.records {
        items += 1 + record.members.len();
    }
    for enumeration in &catalog.enums {
        items += 1 + enumeration.enumerators.len();
    }
    bytes += size_of_val(catalog.types.as_slice());
    bytes + items * BYTES_PER_ITEM
}
