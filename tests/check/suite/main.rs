//! What `#[clayout::check]` reads, and which C item it finds for each binding.

mod ash;
mod bindgen;
mod builds;
mod cases;
mod included;
mod shapes;
