//! Macros whose value the compiler works out: `__LINE__`, `__has_include`, `__has_attribute`, ….

use super::definition::{Form, Macro};
use super::doubt::ASK_THE_COMPILER;
use super::lexer::{self, Lexeme};
use super::names::is_listed;
use super::substitute::escape;
use super::table::Entry;
use super::{Preprocessor, known};
use crate::error::Result;
use crate::source::Language;
use crate::targets::Compiler;
use crate::token::TokenKind;

const EVERYWHERE: &str = "\
    __LINE__ __FILE__ __COUNTER__ __DATE__ __TIME__ __TIMESTAMP__ __has_include";
const IN_GCC_AND_CLANG: &str = "\
    __INCLUDE_LEVEL__ __BASE_FILE__ __FILE_NAME__ __has_include_next __has_attribute __has_builtin \
    __has_c_attribute";
const IN_CLANG: &str = "\
    __has_feature __has_extension __has_declspec_attribute __has_warning __has_embed \
    __has_constexpr_builtin __is_identifier __is_target_arch __is_target_vendor __is_target_os \
    __is_target_environment __building_module";

/// What GCC and Clang have had for many releases, on every target.
const ATTRIBUTES: &str = "\
    aligned packed may_alias mode vector_size transparent_union unused used deprecated visibility \
    noreturn nothrow const pure malloc format format_arg nonnull returns_nonnull returns_twice \
    warn_unused_result always_inline noinline gnu_inline cold hot weak alias section constructor \
    destructor cleanup sentinel alloc_size alloc_align assume_aligned flatten fallthrough warning \
    error";
const BUILTINS: &str = "\
    __builtin_offsetof __builtin_expect __builtin_unreachable __builtin_trap __builtin_constant_p \
    __builtin_bswap16 __builtin_bswap32 __builtin_bswap64 __builtin_clz __builtin_clzl \
    __builtin_clzll __builtin_ctz __builtin_ctzl __builtin_ctzll __builtin_popcount \
    __builtin_popcountl __builtin_popcountll __builtin_prefetch __builtin_memcpy __builtin_memset \
    __builtin_add_overflow __builtin_sub_overflow __builtin_mul_overflow __builtin_assume_aligned \
    __builtin_object_size __builtin_alloca";
const C_FEATURES: &str = "c_alignas c_alignof c_atomic c_static_assert c_generic_selections";
const CPP_FEATURES: &str = "\
    cxx_alignas cxx_alignof cxx_attributes cxx_constexpr cxx_decltype cxx_defaulted_functions \
    cxx_deleted_functions cxx_noexcept cxx_nullptr cxx_override_control cxx_rvalue_references \
    cxx_static_assert cxx_strong_enums cxx_unrestricted_unions cxx_variadic_templates";

impl Preprocessor<'_> {
    pub(super) fn define_computed_macros(&mut self) {
        let compiler = self.target.compiler;
        let is_cpp = self.source.language == Language::Cpp;
        for (names, is_present) in [
            (EVERYWHERE, true),
            (IN_GCC_AND_CLANG, compiler != Compiler::Msvc),
            (IN_CLANG, compiler == Compiler::Clang),
            ("__has_cpp_attribute", is_cpp || compiler == Compiler::Gcc),
        ] {
            for name in names.split(' ') {
                if is_present {
                    let name = self.out.symbols.intern(name);
                    let (form, body) = (Form::Computed, Vec::new());
                    self.macros.set(name, Entry::defined(Macro { form, body }));
                }
            }
        }
    }

    pub(super) fn computed_macro(&mut self, name: &mut Lexeme) -> Result<Lexeme> {
        let number = match self.text(name.text) {
            "__LINE__" => name.line,
            "__INCLUDE_LEVEL__" => self.includers.len() as u32,
            "__COUNTER__" => {
                self.counter += 1;
                self.counter - 1
            }
            // The length is all that a layout can depend on.
            "__DATE__" => return Ok(self.string("??? ?? ????", name)),
            "__TIME__" => return Ok(self.string("??:??:??", name)),
            "__TIMESTAMP__" => return Ok(self.string("??? ??? ?? ??:??:?? ????", name)),
            "__FILE__" | "__BASE_FILE__" | "__FILE_NAME__" => return Ok(self.file_name(name)),
            "__has_include" => self.has_include(name, false)?,
            "__has_include_next" => self.has_include(name, true)?,
            _ => self.has_capability(name)?,
        };
        Ok(self.new_token(TokenKind::Number, &number.to_string(), name))
    }

    fn string(&mut self, text: &str, name: &Lexeme) -> Lexeme {
        let mut literal = String::from('"');
        escape(text, &mut literal);
        literal.push('"');
        self.new_token(TokenKind::String, &literal, name)
    }

    fn file_name(&mut self, name: &mut Lexeme) -> Lexeme {
        let operator = match self.out.tokens.as_slice() {
            [.., operator, open] if open.text == known::OPEN => operator.text,
            [.., operator] => operator.text,
            [] => known::NOTHING,
        };
        if self.text(operator) == "sizeof" {
            let message = "the size of `__FILE__` depends on how the compiler is run";
            name.doubt = Some(self.new_doubt(message.to_owned(), ASK_THE_COMPILER));
        }
        let file = self.out.files[name.file as usize].clone();
        self.string(&file, name)
    }

    fn has_capability(&mut self, name: &mut Lexeme) -> Result<u32> {
        // Doubt about the operand only says that a header might define `packed` or the like.
        let operand = self.parenthesized(&mut { *name })?;
        let is_macro =
            matches!(&operand[..], [word] if self.macros.entry(word.text).definition.is_some());
        let operand = lexer::spell(&operand, &self.out.symbols);
        let operator = self.text(name.text);
        if let (Some(answer), false) = (self.sure_answer(operator, &operand), is_macro) {
            return Ok(answer);
        }
        let message = format!("`{operator}({operand})` depends on the compiler's version or flags");
        name.doubt = Some(self.new_doubt(message, ASK_THE_COMPILER));
        Ok(0)
    }

    fn sure_answer(&self, operator: &str, operand: &str) -> Option<u32> {
        let bare = match operand.strip_prefix("__") {
            Some(rest) => rest.strip_suffix("__").unwrap_or(operand),
            None => operand,
        };
        let is_cpp = self.source.language == Language::Cpp;
        let is_msvc = self.target.compiler == Compiler::Msvc;
        match (operator, bare) {
            ("__has_attribute", _) if is_listed(ATTRIBUTES, bare) => Some(1),
            ("__has_builtin", _) if is_listed(BUILTINS, operand) => Some(1),
            ("__has_feature", _) if is_listed(C_FEATURES, bare) => Some(u32::from(!is_cpp)),
            ("__has_extension", _) if is_listed(C_FEATURES, bare) => Some(1),
            ("__has_feature", _) if is_listed(CPP_FEATURES, bare) => Some(u32::from(is_cpp)),
            ("__has_extension", _) if is_cpp && is_listed(CPP_FEATURES, bare) => Some(1),
            ("__has_cpp_attribute", _) if is_cpp => match bare {
                "no_unique_address" if is_msvc => Some(0),
                "no_unique_address" => Some(201803),
                "msvc::no_unique_address" => Some(if is_msvc { 201803 } else { 0 }),
                "noreturn" => Some(200809),
                "deprecated" => Some(201309),
                "fallthrough" | "maybe_unused" if !is_msvc => Some(201603),
                "nodiscard" if !is_msvc => Some(201907),
                "gnu::packed" | "gnu::aligned" => Some(u32::from(!is_msvc)),
                _ => None,
            },
            _ => None,
        }
    }
}
