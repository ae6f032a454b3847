//! Writes the Rust type for a C type, for the fixes that errors suggest and for `mirror`.

use crate::catalog::{Arity, CTypeId, Catalog, Convention, Kind, NameId, Signature, Tag, Unsized};
use crate::decl::{IntRank, Scalar, Sign};
use crate::error::{Error, Result};

/// Callbacks that take one another can double at every level. No real type comes near this.
const MAX_PARTS: u32 = 512;

/// Says what the types that have a name in C are called in Rust.
pub trait Names {
    /// `None` to spell the type that the typedef stands for. `is_held` is false behind a pointer.
    fn typedef(&mut self, id: NameId, is_held: bool) -> Result<Option<String>>;

    /// For a type with a [`Tag`]. `None`, for an enum, to spell the integer that holds it.
    fn tag(&mut self, ty: CTypeId, tag: Tag, is_held: bool) -> Result<Option<String>>;

    /// The path of one of `core::ffi`'s types.
    fn ffi(&mut self, name: &'static str) -> String;
}

/// With full paths, no typedefs, and each record under its C name.
pub fn spell(catalog: &Catalog, id: CTypeId) -> Result<String> {
    Speller::new(catalog, &mut CNames(catalog)).stored(id, true)
}

struct CNames<'a>(&'a Catalog);

impl Names for CNames<'_> {
    fn typedef(&mut self, _: NameId, _: bool) -> Result<Option<String>> {
        Ok(None)
    }

    fn tag(&mut self, _: CTypeId, tag: Tag, _: bool) -> Result<Option<String>> {
        let name = self.0.tag_name(tag).unwrap_or("…");
        Ok(matches!(tag, Tag::Record(_)).then(|| name.to_owned()))
    }

    fn ffi(&mut self, name: &'static str) -> String {
        format!("core::ffi::{name}")
    }
}

/// Rust's type for a standard typedef that has one on every target.
pub fn standard_typedef(name: &str) -> Option<&'static str> {
    Some(match name.trim_start_matches("std::") {
        "size_t" | "uintptr_t" => "usize",
        "ssize_t" | "ptrdiff_t" | "intptr_t" => "isize",
        "int8_t" => "i8",
        "int16_t" => "i16",
        "int32_t" => "i32",
        "int64_t" => "i64",
        "uint8_t" => "u8",
        "uint16_t" => "u16",
        "uint32_t" => "u32",
        "uint64_t" => "u64",
        _ => return None,
    })
}

/// The string after `extern`.
pub fn abi(convention: Convention) -> Result<&'static str> {
    Ok(match convention {
        Convention::C => "C",
        Convention::Stdcall => "stdcall",
        Convention::Fastcall => "fastcall",
        Convention::Thiscall => "thiscall",
        Convention::Win64 => "win64",
        Convention::SysV64 => "sysv64",
        Convention::Aapcs => "aapcs",
        Convention::Vectorcall | Convention::Other => {
            return Err(no_type("stable Rust cannot name its calling convention"));
        }
    })
}

fn no_type(why: &str) -> Error {
    Error::new(why.to_owned())
}

pub struct Speller<'a> {
    catalog: &'a Catalog,
    names: &'a mut dyn Names,
    parts_left: u32,
}

impl<'a> Speller<'a> {
    pub fn new(catalog: &'a Catalog, names: &'a mut dyn Names) -> Speller<'a> {
        Speller {
            catalog,
            names,
            parts_left: MAX_PARTS,
        }
    }

    /// As the type of a field, a static or an alias. A function type stands for a pointer to it.
    pub fn stored(&mut self, id: CTypeId, is_held: bool) -> Result<String> {
        let left = self.parts_left.checked_sub(1);
        self.parts_left =
            left.ok_or_else(|| no_type("it nests too many pointers and callbacks"))?;
        let ty = self.catalog.ty(id);
        if let Some(typedef) = ty.typedef {
            let name = self.catalog.name(typedef);
            if let Some(standard) = standard_typedef(&name.text) {
                return Ok(standard.to_owned());
            }
            return match self.names.typedef(typedef, is_held)? {
                Some(alias) => Ok(alias),
                None => self.stored(name.ty, is_held),
            };
        }
        if let Some(tag) = ty.tag()
            && let Some(name) = self.names.tag(id, tag, is_held)?
        {
            return Ok(name);
        }
        match ty.kind {
            Kind::Int(_) | Kind::Char(_) | Kind::Enum(_) => Ok(self.integer(id)),
            Kind::Bool if ty.size.0 == 1 => Ok("bool".to_owned()),
            Kind::Float if matches!(ty.size.0, 4 | 8) => Ok(format!("f{}", ty.size.bits())),
            Kind::Bool | Kind::Float => {
                let noun = if ty.kind == Kind::Bool {
                    "bool"
                } else {
                    "float"
                };
                Err(no_type(&format!(
                    "stable Rust has no {noun} of {} bytes",
                    ty.size
                )))
            }
            Kind::Pointer { pointee, .. } => self.pointer(pointee),
            Kind::Array { element, length }
            | Kind::Lanes {
                element,
                count: length,
            } => Ok(format!("[{}; {length}]", self.stored(element, is_held)?)),
            Kind::Unsized(Unsized::Void) => Ok(self.names.ffi("c_void")),
            Kind::Unsized(Unsized::Function(id)) => self.callback(self.catalog.signature(id)),
            Kind::Unsized(Unsized::Refused { why, .. }) => Err(self.catalog.refusal(why).clone()),
            Kind::Opaque | Kind::Record(_) | Kind::Unsized(Unsized::Incomplete(_)) => {
                Err(no_type("only the C compiler knows what its type holds"))
            }
        }
    }

    /// As the type of an argument or a result.
    pub fn passed(&mut self, id: CTypeId) -> Result<String> {
        let is_va_list = || {
            self.catalog
                .typedefs(id)
                .iter()
                .any(|it| it.text.ends_with("va_list"))
        };
        match self.catalog.ty(id).kind {
            Kind::Opaque | Kind::Pointer { .. } if is_va_list() => {
                Ok(format!("*mut {}", self.names.ffi("c_void")))
            }
            Kind::Lanes { .. } => Err(no_type(
                "Rust cannot pass a vector or a complex number as C does",
            )),
            _ => self.stored(id, true),
        }
    }

    /// `-> T`, after a space, or nothing for `void`.
    pub fn result(&mut self, signature: &Signature) -> Result<String> {
        Ok(match self.catalog.ty(signature.result).kind {
            Kind::Unsized(Unsized::Void) if signature.is_noreturn => " -> !".to_owned(),
            Kind::Unsized(Unsized::Void) => String::new(),
            _ => format!(" -> {}", self.passed(signature.result)?),
        })
    }

    /// An integer type, or the one that holds an enum.
    pub fn integer(&mut self, id: CTypeId) -> String {
        let ty = self.catalog.ty(id);
        let sign = match (ty.kind, ty.scalar) {
            (Kind::Int(sign) | Kind::Char(sign), _) | (_, Some(Scalar::Int(_, sign))) => sign,
            _ => Sign::Unsigned,
        };
        let [signed, unsigned] = match ty.scalar {
            _ if matches!(ty.kind, Kind::Char(_)) => ["c_char"; 2],
            Some(Scalar::Int(IntRank::Char, _)) => ["c_schar", "c_uchar"],
            Some(Scalar::Int(IntRank::Short, _)) => ["c_short", "c_ushort"],
            Some(Scalar::Int(IntRank::Int, _)) => ["c_int", "c_uint"],
            Some(Scalar::Int(IntRank::Long, _)) => ["c_long", "c_ulong"],
            Some(Scalar::Int(IntRank::LongLong, _)) => ["c_longlong", "c_ulonglong"],
            _ if sign == Sign::Signed => return format!("i{}", ty.size.bits()),
            _ => return format!("u{}", ty.size.bits()),
        };
        // An enum's sign varies between compilers, and either will do if all its values fit.
        let fits_signed = |id| {
            let limit = i128::MAX >> (128 - ty.size.bits().0.clamp(1, 128));
            self.catalog
                .enumeration(id)
                .enumerators
                .iter()
                .all(|it| it.value <= limit)
        };
        let is_signed =
            sign == Sign::Signed || matches!(ty.kind, Kind::Enum(id) if fits_signed(id));
        self.names.ffi(if is_signed { signed } else { unsigned })
    }

    fn pointer(&mut self, pointee: CTypeId) -> Result<String> {
        let ty = self.catalog.ty(pointee);
        let target = match ty.kind {
            Kind::Unsized(Unsized::Function(_)) => return self.stored(pointee, false),
            // Any pointee that Rust has no type for can be left unsaid.
            _ => self
                .stored(pointee, false)
                .unwrap_or_else(|_| self.names.ffi("c_void")),
        };
        Ok(format!(
            "*{} {target}",
            if ty.is_const { "const" } else { "mut" }
        ))
    }

    fn callback(&mut self, signature: &Signature) -> Result<String> {
        let mut arguments = Vec::new();
        for parameter in &signature.parameters {
            arguments.push(self.passed(parameter.ty)?);
        }
        if signature.arity == Arity::Variadic {
            arguments.push("...".to_owned());
        }
        let (abi, arguments) = (abi(signature.convention)?, arguments.join(", "));
        let result = self.result(signature)?;
        Ok(format!(
            "Option<unsafe extern \"{abi}\" fn({arguments}){result}>"
        ))
    }
}
