//! The numbers by which an answer says what kind of type it describes.

pub const OPAQUE: u64 = 0;
pub const SIGNED: u64 = 1;
pub const UNSIGNED: u64 = 2;
pub const SIGNED_CHAR: u64 = 3;
pub const UNSIGNED_CHAR: u64 = 4;
pub const BOOL: u64 = 5;
pub const FLOAT: u64 = 6;
pub const POINTER: u64 = 7;
pub const RECORD: u64 = 8;
pub const ARRAY: u64 = 9;
pub const LANES: u64 = 10;
/// Added to the code of the integer that holds it.
pub const ENUM: u64 = 16;

/// As the generated code knows them, after `CLAYOUT_`.
pub(super) const ALL: [(&str, u64); 12] = [
    ("OPAQUE", OPAQUE),
    ("SIGNED", SIGNED),
    ("UNSIGNED", UNSIGNED),
    ("SIGNED_CHAR", SIGNED_CHAR),
    ("UNSIGNED_CHAR", UNSIGNED_CHAR),
    ("BOOL", BOOL),
    ("FLOAT", FLOAT),
    ("POINTER", POINTER),
    ("RECORD", RECORD),
    ("ARRAY", ARRAY),
    ("LANES", LANES),
    ("ENUM", ENUM),
];
