mod builds;
mod layout;
mod package;
mod random_types;
mod real_headers;
mod rules;
mod snapshots;
