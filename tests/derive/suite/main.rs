mod builds;
mod fast_path;
mod layout;
mod nesting;
mod passing;
mod pasted_hints;
mod random_enums;
mod random_types;
mod real_headers;
mod rules;
#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
mod snapshots;
