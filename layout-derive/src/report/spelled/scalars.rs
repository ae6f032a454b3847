//! Rust's scalars on a target, by name. The facade's `check::abi` has the same table for `portable`.

use clayout_core::targets::RustAbi;
use clayout_core::units::Bytes;

use super::Size;

pub fn scalar(name: &str, abi: &RustAbi) -> Option<Size> {
    let with = |size, align| Some(Size { size, align });
    let size = match name {
        "*" | "usize" | "isize" => return with(abi.pointer_size, abi.pointer_align),
        "f32" | "c_float" => return with(Bytes(4), abi.float_aligns[0]),
        "c_double" if abi.c_double_size == Bytes(4) => return scalar("f32", abi),
        "f64" | "c_double" => return with(Bytes(8), abi.float_aligns[1]),
        "u8" | "i8" | "bool" | "c_char" | "c_schar" | "c_uchar" => Bytes(1),
        "u16" | "i16" | "c_short" | "c_ushort" => Bytes(2),
        "u32" | "i32" => Bytes(4),
        "u64" | "i64" | "c_longlong" | "c_ulonglong" => Bytes(8),
        "u128" | "i128" => Bytes(16),
        "AtomicBool" | "AtomicU8" | "AtomicI8" => Bytes(1),
        "AtomicU16" | "AtomicI16" => return with(Bytes(2), Bytes(2)),
        "AtomicU32" | "AtomicI32" => return with(Bytes(4), Bytes(4)),
        "AtomicU64" | "AtomicI64" => return with(Bytes(8), Bytes(8)),
        "AtomicUsize" | "AtomicIsize" => return with(abi.pointer_size, abi.pointer_size),
        "c_int" | "c_uint" => abi.c_int_size,
        "c_long" | "c_ulong" => abi.c_long_size,
        _ => return None,
    };
    integer(size, abi)
}

pub fn integer(size: Bytes, abi: &RustAbi) -> Option<Size> {
    let align = *abi.int_aligns.get(size.0.trailing_zeros() as usize)?;
    Some(Size { size, align })
}

#[cfg(test)]
mod tests {
    use clayout_core::targets::Target;

    use super::*;

    #[test]
    fn c_double_follows_the_table() {
        let mut abi = Target::find("avr-none").unwrap().rust_abi();
        for size in [Bytes(4), Bytes(8)] {
            abi.c_double_size = size;
            assert_eq!(scalar("c_double", &abi).unwrap().size, size);
        }
    }
}
