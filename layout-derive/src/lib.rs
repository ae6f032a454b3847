//! The derive macro behind `clayout`.
