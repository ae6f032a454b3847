//! Builds clayout for the target with the user's compiler, and has the headers read.
//!
//! A scratch package does both: it depends on clayout, and its build script starts the probe.

use std::fmt::Write;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clayout_core::catalog::Catalog;
use clayout_core::probe_file::{self, ProbeFile};
use clayout_core::source::{FileLog, Input, Language, MacroOption, Source};
use clayout_core::targets::Target;

use super::probe::{self, Probe};
use super::scratch::{Built, Cargo, write};
use super::settings::Settings;
use super::stamp;
use super::subject::{Build, Subject};

/// Each file's path and text, from this package's build script.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

pub struct Library {
    /// rustc's arguments for finding `clayout`.
    pub arguments: Vec<String>,
    /// What the macro expects of its environment.
    pub variables: Vec<(String, String)>,
    /// The options of `#[clayout::check(…)]` that name the C side.
    pub source_options: Vec<String>,
    /// The files of `clayout` and its macro.
    built: Vec<PathBuf>,
    c_side: CSide,
}

enum CSide {
    Probed(PathBuf),
    Read(Box<Catalog>, FileLog),
}

/// What the C preprocessor is given.
struct Headers<'a> {
    settings: &'a Settings,
    include_dirs: Vec<&'a Path>,
}

impl Library {
    pub fn build(
        subject: &Subject,
        build: &Build,
        settings: &Settings,
        cargo: &Cargo,
    ) -> Result<Library> {
        let include_dirs = settings.include.iter().chain(&build.include_dirs);
        let headers = Headers {
            settings,
            include_dirs: include_dirs.map(PathBuf::as_path).collect(),
        };
        let dir = subject.work_dir().join(if settings.no_compiler {
            "reader"
        } else {
            "probe"
        });
        let name = format!(
            "clayout-{}-{}",
            subject.package.name,
            dir.file_name().unwrap_or_default().display()
        );
        let without_compiler = match settings.no_compiler {
            true => Some(headers.read(&dir, subject.dir(), &build.recording.target)?),
            false => None,
        };
        let built = build_package(
            &subject.work_root,
            &dir,
            &name,
            &headers,
            &build.recording.target,
            cargo,
        )?;

        let mut variables: Vec<_> = built.variables().cloned().collect();
        let (source_options, c_side) = match without_compiler {
            Some(read) => read,
            None => {
                let variable = probe_file::path_variable(&name, probe::NAME);
                let file = variables.iter().find(|(name, _)| *name == variable);
                let file = &file.context("the probe left no file")?.1;
                (
                    vec![format!("probe = {:?}", probe::NAME)],
                    CSide::Probed(file.into()),
                )
            }
        };
        variables.push(("CARGO_PKG_NAME".into(), name));
        variables.push((
            "CARGO_MANIFEST_DIR".into(),
            subject.dir().display().to_string(),
        ));
        let (facade, derive) = (file(&built, "clayout")?, file(&built, "clayout_derive")?);
        let mut arguments = vec![format!("--extern=clayout={}", facade.display())];
        for file in [&facade, &derive] {
            arguments.push(format!(
                "-Ldependency={}",
                file.with_file_name("").display()
            ));
        }
        Ok(Library {
            arguments,
            built: vec![facade, derive],
            variables,
            source_options,
            c_side,
        })
    }

    /// The macro's name for the C side is that of a scratch file or probe. This puts the user's in.
    pub fn reword(&self, message: &str, headers: &[PathBuf]) -> String {
        let name = match headers {
            [only] => format!("`{}`", only.file_name().unwrap_or_default().display()),
            _ => "the set of headers".to_owned(),
        };
        let scratch = match &self.c_side {
            CSide::Probed(_) => format!("the probe `{}`", probe::NAME),
            CSide::Read(_, log) => log
                .read
                .first()
                .map_or_else(String::new, |it| format!("`{}`", it.display())),
        };
        message.replacen(&scratch, &name, usize::from(!scratch.is_empty()))
    }

    /// All that the macro and the checker are, and all that they read of C.
    pub fn hash_inputs(&self, hasher: &mut impl Hasher) -> Result<()> {
        (&self.arguments, &self.variables, stamp::of(&self.built)).hash(hasher);
        let files = match &self.c_side {
            CSide::Probed(file) => std::slice::from_ref(file),
            CSide::Read(_, log) => &log.read,
        };
        for file in files {
            (file, fs_err::read(file)?).hash(hasher);
        }
        Ok(())
    }

    pub fn into_catalog(self) -> Result<Catalog> {
        match self.c_side {
            CSide::Read(catalog, _) => Ok(*catalog),
            CSide::Probed(file) => match probe_file::decode(&fs_err::read_to_string(file)?)? {
                ProbeFile::Measured(measurement) => Ok(measurement.catalog),
                ProbeFile::Unchecked(why) => bail!("the headers were not read: {why}"),
            },
        }
    }
}

fn build_package(
    root: &Path,
    dir: &Path,
    name: &str,
    headers: &Headers,
    triple: &str,
    cargo: &Cargo,
) -> Result<Built> {
    let library = root.join("library");
    for (path, text) in SOURCES {
        write(&library.join(path), text)?;
    }
    let manifest = format!(
        "[package]\nname = {name:?}\nedition = '2024'\n[workspace]\n\
         [dependencies]\nclayout.path = '../../library'\n\
         [profile.dev]\ndebug-assertions = false\n"
    );
    write(&dir.join("Cargo.toml"), &manifest)?;
    write(&dir.join("src/lib.rs"), "#![no_std]\n")?;
    let probe =
        (!headers.settings.no_compiler).then(|| Probe::prepare(dir, triple, headers.request()));
    let probe = probe.transpose()?;
    let mut command = cargo.check(&dir.join("Cargo.toml"), &library.join("target"));
    // There it would excuse a probe that fails.
    command.env_remove("DOCS_RS").envs([Probe::variable()?]);
    let built =
        Built::by(&mut command).map_err(|error| match probe.as_ref().and_then(Probe::failure) {
            Some(cause) => anyhow!(cause),
            None => error.context("cannot build clayout for this target"),
        })?;
    probe.iter().try_for_each(Probe::note_success)?;
    Ok(built)
}

fn file(built: &Built, name: &str) -> Result<PathBuf> {
    let artifact = built.artifacts.iter().find(|it| it.target.name == name);
    let file = artifact.and_then(|artifact| artifact.filenames.first());
    Ok(file
        .with_context(|| format!("Cargo did not build `{name}`"))?
        .into())
}

impl Headers<'_> {
    fn request(&self) -> probe::Request {
        probe::Request {
            headers: self.settings.headers.clone(),
            include_dirs: self.include_dirs.iter().map(PathBuf::from).collect(),
            define: self.settings.define.clone(),
            undef: self.settings.undef.clone(),
            cpp: self.settings.cpp,
        }
    }

    /// Reads them as the macro will, so that a fault of the whole input is one error and not one
    /// for each item. Returns the macro's options too.
    fn read(&self, dir: &Path, package_dir: &Path, triple: &str) -> Result<(Vec<String>, CSide)> {
        let Settings {
            headers,
            define,
            undef,
            cpp,
            ..
        } = self.settings;
        let mut text = String::new();
        for header in headers {
            writeln!(text, "#include \"{}\"", self.find(header)?.display())?;
        }
        let is_cpp = *cpp
            || headers
                .iter()
                .any(|it| Language::of_path(it) == Some(Language::Cpp));
        let (file, language) = match is_cpp {
            true => (dir.join("headers.hpp"), Language::Cpp),
            false => (dir.join("headers.h"), Language::C),
        };
        write(&file, &text)?;

        let mut options = vec![format!("header = {file:?}")];
        options.extend(
            self.include_dirs
                .iter()
                .map(|dir| format!("include = {dir:?}")),
        );
        options.extend(define.iter().map(|it| format!("define = {it:?}")));
        options.extend(undef.iter().map(|it| format!("undef = {it:?}")));
        let defines = define.iter().cloned().map(MacroOption::Define);
        let source = Source {
            base: package_dir.to_owned(),
            include_dirs: self.include_dirs.iter().map(PathBuf::from).collect(),
            macros: defines
                .chain(undef.iter().cloned().map(MacroOption::Undefine))
                .collect(),
            ..Source::new(Input::File(file), language)
        };
        let mut log = FileLog::default();
        let catalog = clayout_core::read(&source, &Target::find(triple)?, &mut log)?;
        Ok((options, CSide::Read(Box::new(catalog), log)))
    }

    fn find(&self, header: &Path) -> Result<PathBuf> {
        let in_dirs = self.include_dirs.iter().map(|dir| dir.join(header));
        let mut places = header
            .is_absolute()
            .then(|| header.to_owned())
            .into_iter()
            .chain(in_dirs);
        places.find(|path| path.is_file()).with_context(|| {
            format!(
                "cannot find the header `{}`\n\
                 help: without a compiler, only the package and the `-I` directories are searched",
                header.display()
            )
        })
    }
}
