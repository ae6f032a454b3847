//! C++ classes against Clang and GCC.

mod dumps;
mod generator;
mod instances;
mod limits;
mod measure;
mod random;
mod recorded;
