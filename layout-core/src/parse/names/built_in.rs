//! The names that compilers predeclare.

use crate::decl::{BUILT_IN_TYPES, IntRank, Scalar, Sign, Ty, Type, Via};
use crate::parse::parser::Parser;
use crate::parse::scopes::{Entity, Operand, Space, Value};
use crate::parse::types::{Detail, ScopeId, Structure};

impl Parser<'_> {
    pub fn declare_built_in_names(&mut self) {
        self.declare_built_in_types();
        let null = self.types.pointer_to(Ty::VOID);
        let mut nullptr = null;
        if self.is_cpp {
            let key = self.types.key_of(Structure::BuiltIn("nullptr_t"));
            nullptr = self.types.add(Type::Pointer, Detail::Named(key));
        }
        for (name, ty, value) in [
            ("false", Ty::BOOL, 0),
            ("true", Ty::BOOL, 1),
            ("nullptr", nullptr, 0),
            ("__null", null, 0),
        ] {
            let value = Value::Int(value);
            self.predeclare(name, Entity::Value(Operand { ty, value }));
        }
    }

    fn declare_built_in_types(&mut self) {
        let unsigned = |rank| Scalar::Int(rank, Sign::Unsigned);
        let char32 = unsigned(self.types.rank_with_bits(32).unwrap_or(IntRank::Long));
        let long_double = self.target.scalar(Scalar::LongDouble);
        let is_extended = long_double.is_some_and(|layout| layout.size.0 > 8);
        let has_double = self.types.scalar_bits(Scalar::Double) == 64;
        let int128 = Scalar::Int(IntRank::Int128, Sign::Signed);
        for (name, scalar, exists) in [
            ("bool", Scalar::Bool, true),
            ("__int128_t", int128, true),
            ("__uint128_t", unsigned(IntRank::Int128), true),
            ("_Float16", Scalar::Half, true),
            ("__fp16", Scalar::Half, true),
            ("__bf16", Scalar::Half, true),
            ("_Float32", Scalar::Float, true),
            ("_Float64", Scalar::Double, has_double),
            ("_Float32x", Scalar::Double, has_double),
            ("_Float64x", Scalar::LongDouble, is_extended),
            ("__float80", Scalar::LongDouble, is_extended),
            ("_Float128", Scalar::Quad, true),
            ("__float128", Scalar::Quad, true),
            ("__wchar_t", self.target.wchar_t, self.is_msvc),
        ] {
            if exists {
                self.predeclare(name, Entity::Type(Ty::scalar(scalar)));
            }
        }
        let (char8, char16) = (unsigned(IntRank::Char), unsigned(IntRank::Short));
        for (name, ty, exists) in [
            ("wchar_t", Type::Scalar(self.target.wchar_t), self.is_cpp),
            ("char8_t", Type::Scalar(char8), self.is_cpp),
            ("char16_t", Type::Scalar(char16), self.is_cpp),
            ("char32_t", Type::Scalar(char32), self.is_cpp),
            ("__builtin_va_list", Type::VaList, true),
            ("__builtin_ms_va_list", Type::Pointer, true),
        ] {
            if exists {
                let detail = Detail::Named(self.types.key_of(Structure::BuiltIn(name)));
                let ty = self.types.add(ty, detail);
                self.predeclare(name, Entity::Type(ty));
            }
        }
    }

    fn predeclare(&mut self, name: &str, mut entity: Entity) {
        if let Entity::Type(ty) = &mut entity
            && let Some(index) = BUILT_IN_TYPES.iter().position(|each| *each == name)
        {
            ty.via = Via::BuiltIn(index as u8);
        }
        if let Some(symbol) = self.symbols().find(name) {
            self.scopes
                .bind(ScopeId::BUILT_IN, Space::Ordinary, symbol, entity);
        }
    }
}
