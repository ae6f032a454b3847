//! What a probe file holds, in order. The writer and the reader are both made from these lists, and
//! a field or variant that is left out does not compile.

#[cfg(feature = "write")]
use super::primitives::Writer;
use super::primitives::{Reader, Stored};
use super::{Measurement, ProbeFile};
use crate::catalog::*;
use crate::decl::{EnumId, IntRank, RecordId, RecordKeyword, Scalar, Sign};
use crate::source::Language;
use crate::token::MemberMacro;

/// A struct is its fields. Those after `..` are not stored, and start from their defaults.
macro_rules! structs {
    ($($type:ident { $($field:tt),* $(; ..$fresh:ident)? })*) => {$(
        impl Stored for $type {
            #[cfg(feature = "write")]
            fn write(&self, out: &mut Writer) {
                $(self.$field.write(out);)*
            }

            fn read(input: &mut Reader<'_>) -> Option<$type> {
                Some($type { $($field: Stored::read(input)?,)* $($fresh: Default::default())? })
            }
        }
    )*};
}

/// An enum is its variant's letter, and then that variant's fields.
macro_rules! enums {
    ($($type:ident {
        $($letter:literal $variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),*
    })*) => {$(
        impl Stored for $type {
            #[cfg(feature = "write")]
            fn write(&self, out: &mut Writer) {
                match self {$(
                    $type::$variant $(($($item),*))? $({ $($field),* })? => {
                        out.letter($letter);
                        $($($item.write(out);)*)?
                        $($($field.write(out);)*)?
                    }
                )*}
            }

            #[deny(unreachable_patterns, reason = "each variant needs a letter of its own")]
            fn read(input: &mut Reader<'_>) -> Option<$type> {
                match input.letter()? {
                    $($letter => {
                        $($(let $item = Stored::read(input)?;)*)?
                        $($(let $field = Stored::read(input)?;)*)?
                        Some($type::$variant $(($($item),*))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    )*};
}

structs! {
    Measurement { compiler, is_compiler_trusted, language, catalog }
    Catalog {
        types, records, enums, signatures, refusals, undeclared_types, names, functions, variables, macros,
        member_macros, skipped, skipped_names, unread_headers, built_in_files; ..index
    }
    CType { size, align, kind, is_const, typedef, scalar }
    Record {
        keyword, name, members, nested_types, is_transparent_union, is_trivially_copyable,
        is_like_c, position
    }
    Member { name, role, offset, size, ty, spelling, position }
    NestedType { tag, meaning }
    Enum { name, enumerators, refused_enumerators, position }
    Enumerator { name, value, position }
    Signature { result, result_spelling, parameters, arity, convention, is_noreturn }
    Parameter { name, ty, declared_length, spelling }
    Name { text, space, meaning, ty, position }
    Function { name, signature, linkage, position }
    Variable { name, ty, linkage, is_thread_local, value, spelling, position }
    LinkName { text, is_verbatim }
    Macro { name, meaning, position }
    MemberMacro { name, path }
    CTypeId { 0 }
    RecordId { 0 }
    EnumId { 0 }
    NameId { 0 }
    SignatureId { 0 }
    RefusalId { 0 }
}

enums! {
    ProbeFile { 'M' Measured(measurement), 'U' Unchecked(why) }
    Language { 'c' C, 'p' Cpp }
    Kind {
        'i' Int(sign), 'c' Char(sign), 'b' Bool, 'f' Float, 'p' Pointer { pointee, is_reference },
        'e' Enum(id), 'r' Record(id), 'a' Array { element, length }, 'l' Lanes { element, count },
        'o' Opaque, 'u' Unsized(what)
    }
    Unsized { 'v' Void, 'f' Function(id), 'i' Incomplete(tag), 'r' Refused { why, tag } }
    Tag { 'r' Record(id), 'e' Enum(id) }
    Scalar {
        'b' Bool, 'c' PlainChar, 'i' Int(rank, sign), 'h' Half, 'f' Float, 'd' Double,
        'l' LongDouble, 'q' Quad
    }
    IntRank { 'c' Char, 's' Short, 'i' Int, 'l' Long, 'L' LongLong, 'x' Int128 }
    Sign { 's' Signed, 'u' Unsigned }
    RecordKeyword { 's' Struct, 'c' Class, 'u' Union }
    Role {
        'd' Data, 'f' BitField, 'b' Base, 'B' VirtualBase, 'v' Vptr, 'V' Vbptr, 't' Vtordisp
    }
    NameSpace { 'r' Record(keyword), 'e' Enum, 't' Typedef }
    Meaning { 't' Type(id), 'i' Incomplete, 'r' Refused(why) }
    Arity { 'f' Fixed, 'v' Variadic, 'n' NoPrototype }
    Convention {
        'c' C, 's' Stdcall, 'f' Fastcall, 't' Thiscall, 'v' Vectorcall, 'w' Win64, 'S' SysV64,
        'a' Aapcs, 'o' Other
    }
    Linkage { 'e' External(name), 's' Static, 'p' Cpp }
    Constant {
        'i' Integer { value, size, sign }, 'f' Float { value, size }, 's' String(bytes), 'p' Pointer
    }
    MacroMeaning {
        'c' Constant(value), 't' Type(id), 'n' Name(name), 'f' FunctionLike, 'x' NotConstant(why),
        'r' Refused(why)
    }
}

impl Stored for Macros {
    #[cfg(feature = "write")]
    fn write(&self, out: &mut Writer) {
        out.list(self.evaluated());
    }

    fn read(input: &mut Reader<'_>) -> Option<Macros> {
        Vec::read(input).map(Macros::Evaluated)
    }
}
