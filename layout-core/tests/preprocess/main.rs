//! The preprocessor, through its one entry point.

mod against_cc;
mod built_in;
mod doubt;
mod encodings;
mod errors;
mod includes;
mod limits;
mod on_demand;
mod pragmas;
mod preprocessed;
mod respelled;
mod standard_headers;
mod support;
