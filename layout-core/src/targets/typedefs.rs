//! The integer types behind the names of `stdint.h` and `stddef.h`.

use super::platform::FastInts;
use super::{Arch, Os, Target};
use crate::decl::{IntRank, Scalar, Sign};

impl Target {
    /// The type that the platform's headers give a standard name such as `int64_t`, `intptr_t`,
    /// `wint_t` or `int_fast16_t`. `None` where that is not known.
    pub fn standard_typedef(&self, name: &str) -> Option<Scalar> {
        let (signed_name, sign) = match name {
            "wchar_t" => return Some(self.wchar_t),
            "wint_t" => return Some(self.platform.wint_t),
            "ptrdiff_t" => ("intptr_t", Sign::Signed),
            "size_t" => ("intptr_t", Sign::Unsigned),
            "char8_t" => ("int8_t", Sign::Unsigned),
            "char16_t" => ("int16_t", Sign::Unsigned),
            "char32_t" => ("int32_t", Sign::Unsigned),
            _ => match name.strip_prefix('u') {
                Some(rest) => (rest, Sign::Unsigned),
                None => (name, Sign::Signed),
            },
        };
        Some(Scalar::Int(self.stdint_rank(signed_name)?, sign))
    }

    fn stdint_rank(&self, name: &str) -> Option<IntRank> {
        Some(match name {
            "int8_t" | "int_least8_t" => IntRank::Char,
            "int16_t" | "int_least16_t" if self.arch == Arch::Avr => IntRank::Int,
            "int16_t" | "int_least16_t" => IntRank::Short,
            "int32_t" | "int_least32_t" if self.abi.int == 2 || self.platform.int32_is_long => {
                IntRank::Long
            }
            "int32_t" | "int_least32_t" => IntRank::Int,
            "intmax_t" if self.os == Os::Apple => IntRank::Long,
            "int64_t" | "int_least64_t" | "int_fast64_t" | "intmax_t" => self.abi.int64_t,
            "intptr_t" => self.abi.size_t,
            "int_fast8_t" => self.fast_rank("int8_t")?,
            "int_fast16_t" => self.fast_rank("int16_t")?,
            "int_fast32_t" => self.fast_rank("int32_t")?,
            _ => return None,
        })
    }

    fn fast_rank(&self, exact_name: &str) -> Option<IntRank> {
        match self.platform.fast_ints {
            FastInts::Unknown => None,
            FastInts::Exact => self.stdint_rank(exact_name),
            FastInts::CharThenInt | FastInts::CharThenWord if exact_name == "int8_t" => {
                Some(IntRank::Char)
            }
            FastInts::Int | FastInts::CharThenInt => Some(IntRank::Int),
            FastInts::CharThenWord => Some(self.abi.size_t),
        }
    }
}
