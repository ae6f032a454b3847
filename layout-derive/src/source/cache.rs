//! Keeps what was read, since many derives name one header.
//!
//! rustc loads the macro for one compilation, but rust-analyzer keeps it for hours. So an entry is
//! used only while its files are unchanged, and the least recently used ones are dropped.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use clayout_core::catalog::Catalog;
use clayout_core::error::{Error, Result};
use clayout_core::probe_file::{self, Outcome};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::target::Target;

use super::{Dependencies, Library};

const MAX_ENTRIES: usize = 128;
/// Of the text behind all entries. The newest stays, whatever its size.
const MAX_TEXT_BYTES: u64 = 32 << 20;
/// File times lag the clock by up to a tick of the system's timer.
const CLOCK_TICK: Duration = Duration::from_millis(20);

static CACHE: Mutex<Cache> = Mutex::new(Cache {
    entries: Vec::new(),
});

/// What `source` declares on `target`.
pub fn declared(source: &Source, target: &Target, dependencies: &mut Dependencies) -> Value {
    lock().get(source, target.triple, dependencies, &|files| {
        Ok(Arc::new(Library::new(
            clayout_core::read(source, target, files)?,
            source.language,
        )))
    })
}

/// What the probe whose file is at `path` measured.
pub fn probed(path: &Path, dependencies: &mut Dependencies) -> Value {
    let key = Source::new(Input::File(path.to_owned()), Language::C);
    lock().get(&key, "", dependencies, &|files| {
        files.read.push(path.to_owned());
        let text = fs::read_to_string(path)
            .map_err(|cause| Error::new(format!("{}: {cause}", path.display())))?;
        let file = probe_file::decode(&text)?;
        let (catalog, compiler) = match file.outcome {
            Outcome::Measured(catalog) => (catalog, Some(file.compiler)),
            Outcome::Unchecked(_) => (Catalog::default(), None),
        };
        Ok(Arc::new(Library {
            compiler,
            ..Library::new(catalog, Language::C)
        }))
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
    text_bytes: u64,
    value: Value,
}

/// The most recently used entry is the last.
struct Cache {
    entries: Vec<Entry>,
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

        let mut entry = Entry {
            source: source.clone(),
            triple,
            stamps: Vec::new(),
            text_bytes: 0,
            value: value.clone(),
        };
        if let Input::Inline(text) = &source.input {
            entry.text_bytes = text.len() as u64;
        }
        let while_reading = started - CLOCK_TICK..=SystemTime::now();
        for path in files.read.into_iter().chain(files.absent) {
            let stamp = stamp(&path);
            if let Some((length, changed)) = stamp {
                // The stamp would not tell this version of the file from the next.
                if while_reading.contains(&changed) {
                    return value;
                }
                entry.text_bytes += length;
            }
            entry.stamps.push((path, stamp));
        }
        self.insert(entry);
        value
    }

    fn insert(&mut self, entry: Entry) {
        let mut text_bytes = entry.text_bytes
            + self
                .entries
                .iter()
                .map(|entry| entry.text_bytes)
                .sum::<u64>();
        while !self.entries.is_empty()
            && (self.entries.len() >= MAX_ENTRIES || text_bytes > MAX_TEXT_BYTES)
        {
            text_bytes -= self.entries.remove(0).text_bytes;
        }
        self.entries.push(entry);
    }
}
