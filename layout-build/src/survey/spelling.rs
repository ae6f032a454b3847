//! Writes a type as the parser understood it, for the compiler to compare with the real one.
//!
//! Each spelling can be followed by `*`, a qualifier or a name, as in `char const*`. Arrays and
//! functions are wrapped in `CLAYOUT_TYPE`, which is `typeof`, to keep that so.

use clayout_core::decl::{
    Arity, BUILT_IN_TYPES, CONST, Call, Convention, IntRank, Length, Part, RESTRICT, RecordKeyword,
    Scalar, Sign, Ty, Type, VOLATILE, Via,
};

use super::{Survey, bare};

/// A typedef is spelled by its name, so only `typeof` and deep nesting lead past these.
const MOST_BYTES: usize = 1 << 14;
const MOST_DEPTH: usize = 64;

/// A header may define these as macros after it has used them.
pub const KEYWORDS: &str = "const volatile __restrict signed unsigned char short int long float \
    double void bool _Bool _Complex _Atomic struct union enum class";

#[derive(Default)]
pub struct Spelling {
    pub text: String,
    /// A parameter that the parser does not understand is repeated as the header wrote it. Then
    /// the text has its meaning only in the scope of the declaration.
    pub needs_scope: bool,
}

impl Survey<'_> {
    /// `None` if a part of it is unknown, or has no name.
    pub(super) fn spell_type(&mut self, ty: Ty) -> Option<Spelling> {
        let mut out = Spelling::default();
        self.write_type(&mut out, ty, 0)?;
        Some(out)
    }

    /// A declared function's type, without what a pointer to it may drop.
    pub(super) fn spell_prototype(&mut self, result: Ty, call: Call) -> Option<Spelling> {
        let mut out = Spelling::default();
        let call = Call {
            has_exception_specification: false,
            ..call
        };
        self.write_function(&mut out, result, call, 0)?;
        Some(out)
    }

    /// The index of the typedef that `ty` was written by.
    pub(super) fn typedef_of(&self, ty: Ty) -> Option<usize> {
        let Via::Typedef(index) = ty.via else {
            return None;
        };
        let typedef = self.declarations.typedefs.get(index as usize)?;
        (typedef.ty.0 == ty.id.0).then_some(index as usize)
    }

    fn write_type(&mut self, out: &mut Spelling, ty: Ty, depth: usize) -> Option<()> {
        if depth > MOST_DEPTH || out.text.len() > MOST_BYTES {
            return None;
        }
        if let Some(index) = self.typedef_of(ty) {
            self.write_name(out, "", &self.declarations.typedefs[index].name);
        } else if let Via::BuiltIn(index) = ty.via {
            let keyword = BUILT_IN_TYPES[usize::from(index)];
            self.ask_about_leaf(ty.id, keyword);
            out.text.push_str(keyword);
        } else {
            self.write_unqualified(out, ty, depth + 1)?;
        }
        if ty.qualifiers != 0 {
            for (bit, word) in [
                (CONST, " const"),
                (VOLATILE, " volatile"),
                (RESTRICT, " __restrict"),
            ] {
                if ty.qualifiers & bit != 0 {
                    out.text.push_str(word);
                }
            }
        }
        Some(())
    }

    fn write_unqualified(&mut self, out: &mut Spelling, ty: Ty, depth: usize) -> Option<()> {
        let (declarations, start) = (self.declarations, out.text.len());
        match (declarations.ty(ty.id), declarations.part(ty.id)) {
            (Type::Void, _) => out.text.push_str("void"),
            (Type::Aligned { inner, .. }, _) => self.write_type(out, Ty::of(*inner), depth)?,
            (_, Part::Function(result, call)) => self.write_function(out, result, call, depth)?,
            (Type::Array { length, .. }, Part::Inner(element)) => {
                out.text.push_str("CLAYOUT_TYPE(");
                self.write_type(out, element, depth)?;
                out.text += &match length {
                    Length::Known(length) => format!("[{length}])"),
                    Length::Flexible => "[])".to_owned(),
                    Length::Unknown(_) => return None,
                };
            }
            (node, part @ (Part::Inner(inner) | Part::RvalueReferent(inner))) => {
                if let (Type::Pointer, Part::Function(result, call)) =
                    (node, declarations.part(inner.id))
                    && call.is_noreturn
                    && self.typedef_of(inner).is_none()
                {
                    out.text.push_str("CLAYOUT_NORETURN_POINTER(");
                    self.write_function(out, result, call, depth)?;
                    out.text.push(')');
                    return Some(());
                }
                self.write_type(out, inner, depth)?;
                out.text.push_str(match (node, part) {
                    (Type::Pointer, _) => "*",
                    (Type::Reference, Part::Inner(_)) => "&",
                    (Type::Reference, _) => "&&",
                    _ => return None,
                });
            }
            (Type::Record(id), _) => {
                let record = declarations.record(*id);
                match (&record.tag, &self.records[id.0 as usize]) {
                    (Some(tag), _) => self.write_name(out, keyword(record.keyword), tag),
                    (None, asked) => out.text.push_str(&asked.as_ref()?.alias.name),
                }
            }
            (Type::Enum(id), _) => match &declarations.enumeration(*id).tag {
                Some(tag) => self.write_name(out, "enum ", tag),
                None => out.text.push_str(&self.enums[id.0 as usize].as_ref()?.name),
            },
            (node, _) => {
                self.write_leaf(out, node, depth)?;
                self.ask_about_leaf(ty.id, &out.text[start..]);
            }
        }
        Some(())
    }

    fn write_leaf(&mut self, out: &mut Spelling, node: &Type, depth: usize) -> Option<()> {
        let (before, inner, after) = match *node {
            Type::Scalar(scalar) => {
                out.text
                    .push_str(scalar_keyword(scalar, self.dialect.is_cpp())?);
                return Some(());
            }
            Type::BitInt(bits, sign) => {
                let sign = if sign == Sign::Signed {
                    ""
                } else {
                    "unsigned "
                };
                out.text += &format!("{sign}_BitInt({bits})");
                return Some(());
            }
            Type::Complex(element) => match self.declarations.ty(element) {
                Type::Scalar(Scalar::Half) => ("_Float16 _Complex", None, String::new()),
                Type::Scalar(Scalar::Quad) => ("_Float128 _Complex", None, String::new()),
                _ => ("", Some(element), " _Complex".to_owned()),
            },
            Type::Atomic(inner) => ("_Atomic(", Some(inner), ")".to_owned()),
            Type::Vector { element, size } => {
                let after = format!(" __attribute__((__vector_size__({size}))))");
                ("CLAYOUT_TYPE(", Some(element), after)
            }
            _ => return None,
        };
        out.text.push_str(before);
        if let Some(inner) = inner {
            self.write_type(out, Ty::of(inner), depth)?;
        }
        out.text.push_str(&after);
        Some(())
    }

    fn write_function(
        &mut self,
        out: &mut Spelling,
        result: Ty,
        call: Call,
        depth: usize,
    ) -> Option<()> {
        let list = self.declarations.parameters(call);
        let parameters = list.parameters.as_ref().ok()?;
        let convention = match call.convention {
            Convention::C if !self.dialect.has_convention_flag => "",
            Convention::C => "CLAYOUT_C_CALL(",
            Convention::Stdcall => "CLAYOUT_CALL(stdcall,",
            Convention::Fastcall => "CLAYOUT_CALL(fastcall,",
            Convention::Thiscall => "CLAYOUT_CALL(thiscall,",
            Convention::Vectorcall => "CLAYOUT_CALL(vectorcall,",
            Convention::Win64 => "CLAYOUT_CALL(ms_abi,",
            Convention::SysV64 => "CLAYOUT_CALL(sysv_abi,",
            Convention::Aapcs => "CLAYOUT_AAPCS_CALL(",
            Convention::Other => return None,
        };
        out.text.push_str("CLAYOUT_TYPE(");
        out.text.push_str(convention);
        self.write_type(out, result, depth)?;
        out.text
            .push_str(if convention.is_empty() { "(" } else { ")(" });
        for parameter in parameters {
            // Whether a `va_list` decays is for the compiler to say.
            let ty = match bare(self.declarations, parameter.declared.id) {
                Type::VaList => parameter.declared,
                _ => parameter.received,
            };
            let start = out.text.len();
            if self.write_type(out, ty, depth).is_none() {
                out.text.truncate(start);
                out.text.push_str(self.script.protect(&parameter.spelling));
                out.needs_scope = true;
            }
            out.text.push(',');
        }
        match list.arity {
            Arity::Variadic => out.text.push_str("..."),
            Arity::Fixed if parameters.is_empty() => out.text.push_str("void"),
            Arity::Fixed => _ = out.text.pop(),
            Arity::NoPrototype => {}
        }
        out.text.push_str(if call.has_exception_specification {
            ")CLAYOUT_NOEXCEPT)"
        } else {
            "))"
        });
        (out.text.len() <= MOST_BYTES).then_some(())
    }

    fn write_name(&mut self, out: &mut Spelling, keyword: &str, name: &str) {
        if self.dialect.is_cpp() {
            // The wrapper keeps a template's commas from the macros that the spelling is passed to.
            out.text += &format!("CLAYOUT_TYPE({keyword}{})", self.qualified(name));
        } else {
            out.text.push_str(keyword);
            out.text.push_str(self.script.protect_name(name));
        }
    }
}

/// With a space after it.
pub fn keyword(keyword: RecordKeyword) -> &'static str {
    match keyword {
        RecordKeyword::Struct => "struct ",
        RecordKeyword::Class => "class ",
        RecordKeyword::Union => "union ",
    }
}

/// `None` for the floats that have several names.
pub fn scalar_keyword(scalar: Scalar, is_cpp: bool) -> Option<&'static str> {
    Some(match scalar {
        Scalar::Bool if is_cpp => "bool",
        Scalar::Bool => "_Bool",
        Scalar::PlainChar => "char",
        Scalar::Int(rank, sign) => {
            let unsigned = match rank {
                IntRank::Char => "unsigned char",
                IntRank::Short => "unsigned short",
                IntRank::Int => "unsigned int",
                IntRank::Long => "unsigned long",
                IntRank::LongLong => "unsigned long long",
                IntRank::Int128 => "unsigned __int128",
            };
            match sign {
                Sign::Signed => &unsigned["un".len()..],
                Sign::Unsigned => unsigned,
            }
        }
        Scalar::Float => "float",
        Scalar::Double => "double",
        Scalar::LongDouble => "long double",
        Scalar::Half | Scalar::Quad => return None,
    })
}
