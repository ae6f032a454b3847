//! The table of targets and the engines, against real compilers and their recorded answers.

mod classes;
mod graph;
mod headers;
mod macros;
mod preprocessor;
mod random_records;
mod recorded;
mod refusals;
mod rules;
mod rust_abi;
mod scalars;
