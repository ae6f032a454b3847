//! Probes, from a build script's side and from a mirror's.

mod bindgen;
mod boundary;
mod build_script;
mod c;
mod compilers;
mod cpp;
mod machines;
mod manual;
mod support;
mod system_headers;
mod templates;
mod verdicts;
