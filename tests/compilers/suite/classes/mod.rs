//! C++ classes against Clang and GCC.

mod dumps;
mod generator;
mod limits;
mod measure;
mod random;
mod recorded;
