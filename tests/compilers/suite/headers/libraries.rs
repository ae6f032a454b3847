//! The records and enumerators of real libraries, read with no compiler and held against GCC.
//!
//! `CLAYOUT_LIBRARIES` selects those whose line contains it. `--nocapture` shows the shares, and
//! the commonest refusals.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clayout_core::catalog::{Catalog, Constant, Kind, MacroMeaning, Meaning, Name, NameSpace};
use clayout_core::source::{FileLog, Input, Language, Source};
use clayout_core::targets::Target;
use clayout_test_support::files::{scratch_dir, write};
use clayout_test_support::process::{output, stdout, succeed, text};

use super::{assertions, is_whole, spelling};

const SYSTEM: [&str; 2] = ["/usr/include/x86_64-linux-gnu", "/usr/include"];
const SAMPLE: usize = 6;

/// A library whose headers are copied to a folder of their own, as in a `-sys` crate.
struct Library {
    folder: PathBuf,
    source: Source,
    includes: String,
}

impl Library {
    fn vendor(line: &str) -> Library {
        let [packages, language, headers, subfolders] =
            line.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("malformed: {line}");
        };
        let folder = scratch_dir();
        for file in stdout(Command::new("dpkg").arg("-L").args(packages.split(' '))).lines() {
            let relative = SYSTEM
                .iter()
                .find_map(|root| Path::new(file).strip_prefix(root).ok());
            if let Some(relative) = relative.filter(|_| Path::new(file).is_file()) {
                write(&folder.join(relative), fs::read(file).unwrap());
            }
        }
        let includes: String = headers
            .split(' ')
            .map(|it| format!("#include <{it}>\n"))
            .collect();
        let language = if language == "c" {
            Language::C
        } else {
            Language::Cpp
        };
        let mut source = Source::new(Input::Inline(includes.clone()), language);
        source.include_dirs.push(folder.clone());
        source
            .include_dirs
            .extend(subfolders.split_whitespace().map(|it| folder.join(it)));
        Library {
            folder,
            source,
            includes,
        }
    }

    /// GCC, on the library's headers and then `text`.
    fn gcc(&self, text: &str) -> Command {
        let is_cpp = self.source.language == Language::Cpp;
        let file = self
            .folder
            .join(if is_cpp { "input.cpp" } else { "input.c" });
        write(&file, format!("{}{text}", self.includes));
        let mut command = Command::new("gcc");
        command.args(
            self.source
                .include_dirs
                .iter()
                .map(|it| format!("-I{}", it.display())),
        );
        command
            .args(is_cpp.then_some("-fno-access-control"))
            .arg("-w")
            .arg(file);
        command
    }

    /// The records that it defines, going by GCC's own preprocessing.
    fn records(&self) -> BTreeSet<String> {
        let input = Input::Preprocessed(succeed(self.gcc("").arg("-E")).stdout);
        let catalog = read(&Source::new(input, self.source.language));
        let named: BTreeSet<_> = catalog
            .records
            .iter()
            .filter_map(|it| it.name.as_ref())
            .collect();
        let names = catalog
            .names
            .iter()
            .filter(|name| self.owns(name) && name.space != NameSpace::Enum);
        let defined = names.filter(|name| {
            named.contains(&name.text) && !matches!(name.meaning, Meaning::Incomplete)
        });
        defined.map(|name| name.text.clone()).collect()
    }

    fn owns(&self, name: &Name) -> bool {
        Path::new(&*name.position.file).starts_with(&self.folder) && !name.text.contains('<')
    }

    /// Fails unless GCC gives the library's integer macros the same values. Returns their number.
    fn verify_macros(&self, catalog: &Catalog) -> usize {
        let mut checks = "#include <assert.h>\n#include <stddef.h>\n".to_owned();
        for found in catalog
            .macro_names()
            .into_iter()
            .filter_map(|name| catalog.macro_named(name))
        {
            if let MacroMeaning::Constant(Constant::Integer { value, size, .. }) = found.meaning
                && found
                    .position
                    .is_some_and(|it| Path::new(&*it.file).starts_with(&self.folder))
            {
                let (name, bits, size) = (found.name, value as u64, size.0);
                _ = writeln!(
                    checks,
                    "static_assert((unsigned long long)({name}) == {bits}ULL && sizeof({name}) == {size}, \"{name}\");"
                );
            }
        }
        self.assert_compiles(self.gcc(&checks).arg("-fsyntax-only"));
        checks.lines().count() - 2
    }

    fn assert_compiles(&self, gcc: &mut Command) {
        let done = output(gcc);
        let errors = text(&done.stderr);
        let errors: Vec<_> = errors
            .lines()
            .filter(|it| it.contains("error"))
            .take(10)
            .collect();
        assert!(
            done.status.success(),
            "{}{}",
            self.includes,
            errors.join("\n")
        );
    }

    /// Fails unless GCC agrees with all that `catalog` says of the library's types.
    fn verify(&self, catalog: &Catalog) {
        let (mut checks, language) = (String::new(), self.source.language);
        for name in catalog.names.iter().filter(|name| self.owns(name)) {
            let mut claims = assertions(catalog, name, language, |_| true);
            if let (Meaning::Type(id), Language::C) = (&name.meaning, language)
                && let Kind::Enum(id) = catalog.ty(*id).kind
            {
                for it in &catalog.enumeration(id).enumerators {
                    _ = writeln!(
                        claims,
                        "_Static_assert({0} == ({2}){1}, \"{0}\");",
                        it.name,
                        it.value,
                        spelling(name, language)
                    );
                }
            }
            checks += &claims;
        }
        // Preprocessed, since a macro that is defined late would change the assertions.
        let input = succeed(self.gcc("").arg("-E")).stdout;
        let file = self.folder.join(if language == Language::Cpp {
            "checks.ii"
        } else {
            "checks.i"
        });
        write(
            &file,
            [input, b"# 1 \"checks\"\n".to_vec(), checks.into_bytes()].concat(),
        );
        self.assert_compiles(
            Command::new("gcc")
                .args(["-w", "-fno-access-control", "-fsyntax-only"])
                .arg(file),
        );
    }
}

fn read(source: &Source) -> Catalog {
    let target = Target::find("x86_64-unknown-linux-gnu").unwrap();
    clayout_core::read(source, &target, &mut FileLog::default()).unwrap_or_else(|error| {
        println!("    not read: {error}");
        Catalog::default()
    })
}

/// How many of `records` have a layout. Prints why the others have none.
fn count_laid_out(catalog: &Catalog, records: &BTreeSet<String>) -> usize {
    let meanings: BTreeMap<_, _> = catalog
        .names
        .iter()
        .rev()
        .map(|it| (&it.text, &it.meaning))
        .collect();
    let mut causes: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for record in records {
        let cause = match meanings.get(record) {
            Some(Meaning::Type(_)) => continue,
            Some(Meaning::Refused(error)) => {
                let place = error
                    .position()
                    .map(|it| format!("{}:{}", it.file.rsplit('/').next().unwrap(), it.line));
                format!(
                    "{} at {}",
                    error.message().rsplit("`: ").next().unwrap(),
                    place.unwrap_or_default()
                )
            }
            _ => "not found".to_owned(),
        };
        causes.entry(cause).or_default().push(record);
    }
    let mut causes = Vec::from_iter(causes);
    causes.sort_by_key(|(_, names)| usize::MAX - names.len());
    for (cause, names) in causes.iter().take(4) {
        println!("    {} such as {}: {cause:.200}", names.len(), names[0]);
    }
    records.len() - causes.iter().map(|(_, names)| names.len()).sum::<usize>()
}

#[test]
#[ignore = "needs the libraries of libraries.txt"]
fn real_libraries_are_laid_out_as_gcc_does() {
    let filter = std::env::var("CLAYOUT_LIBRARIES").unwrap_or_default();
    let lines = include_str!("libraries.txt")
        .lines()
        .skip(1)
        .filter(|line| line.contains(&filter));
    let lines = lines.take(if is_whole() { usize::MAX } else { SAMPLE });
    let (mut total, mut laid_out) = (0, [0, 0]);
    for line in lines {
        println!("{line}");
        let library = Library::vendor(line);
        let records = library.records();
        total += records.len();
        let mut with_system = library.source.clone();
        with_system.include_dirs.extend(SYSTEM.map(PathBuf::from));
        for (sum, source) in laid_out.iter_mut().zip([&library.source, &with_system]) {
            let catalog = read(source);
            library.verify(&catalog);
            let count = count_laid_out(&catalog, &records);
            println!(
                "  {count} of {}, and {} macros",
                records.len(),
                library.verify_macros(&catalog)
            );
            *sum += count;
        }
        fs::remove_dir_all(library.folder).unwrap();
    }
    let [alone, with_system] = laid_out;
    println!("of {total} records: {alone} alone, {with_system} with the system's headers");
    assert!(total > 0 && alone * 100 >= total * 80 && with_system * 100 >= total * 80);
}
