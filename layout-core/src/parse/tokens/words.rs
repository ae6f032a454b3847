//! Sorts tokens into the keywords and punctuators that the grammar tells apart.

use crate::source::Language;
use crate::targets::{Compiler, Target};
use crate::token::{Symbols, Token, TokenKind, Tokens};

/// The methods below test for ranges, so the order within each group matters.
#[derive(Clone, Copy, PartialEq)]
#[rustfmt::skip]
pub enum Word {
    Identifier, Number, Character, String, End,
    /// A punctuator or stray character that no rule names.
    Other,

    OpenParen, CloseParen, OpenBracket, CloseBracket, OpenBrace, CloseBrace,
    Semicolon, Comma, Colon, ColonColon, Dot, Arrow, Ellipsis, Question, Assign,
    Star, Slash, Percent, Plus, Minus, ShiftLeft, ShiftRight,
    Less, Greater, LessEqual, GreaterEqual, Equal, NotEqual,
    Amp, Caret, Pipe, AmpAmp, PipePipe, Tilde, Bang,

    Void, Bool, Char, Short, Int, Long, Int64, Int128, BitInt, Float, Double,
    Signed, Unsigned, Complex, Atomic, Auto, Typeof, TypeofUnqual, Decltype, UnderlyingType,
    Struct, Class, Union, Enum, Typename,

    Const, Volatile, Ptr32, Ptr64,
    Typedef, Static, Extern, Inline, Constexpr, Virtual, Explicit, Friend,
    /// A qualifier, specifier or calling convention that has no bearing on layout.
    Inert,
    Extension,

    Attribute, Declspec, Alignas,
    /// The first bracket of `[[`.
    OpenAttribute,
    /// `__single_inheritance` and its kin.
    Inheritance,

    Asm, StaticAssert, Sizeof, Alignof, GnuAlignof, Offsetof, Cast,
    Namespace, Using, Template, Operator, Public, Protected, Private,
    Noexcept, Requires, Try, Catch, Default, Delete,
}

type Spellings = &'static [(Word, &'static str)];

#[rustfmt::skip]
const COMMON: Spellings = &[
    (Word::OpenParen, "("), (Word::CloseParen, ")"), (Word::OpenBracket, "["),
    (Word::CloseBracket, "]"), (Word::OpenBrace, "{"), (Word::CloseBrace, "}"),
    (Word::Semicolon, ";"), (Word::Comma, ","), (Word::Colon, ":"), (Word::ColonColon, "::"),
    (Word::Dot, "."), (Word::Arrow, "->"), (Word::Ellipsis, "..."), (Word::Question, "?"),
    (Word::Assign, "="), (Word::Star, "*"), (Word::Slash, "/"), (Word::Percent, "%"),
    (Word::Plus, "+"), (Word::Minus, "-"), (Word::ShiftLeft, "<<"), (Word::ShiftRight, ">>"),
    (Word::Less, "<"), (Word::Greater, ">"), (Word::LessEqual, "<="), (Word::GreaterEqual, ">="),
    (Word::Equal, "=="), (Word::NotEqual, "!="), (Word::Amp, "&"), (Word::Caret, "^"),
    (Word::Pipe, "|"), (Word::AmpAmp, "&&"), (Word::PipePipe, "||"), (Word::Tilde, "~"),
    (Word::Bang, "!"),
    (Word::Void, "void"), (Word::Char, "char"), (Word::Short, "short"), (Word::Int, "int"),
    (Word::Long, "long"), (Word::Int128, "__int128"), (Word::BitInt, "_BitInt _ExtInt"),
    (Word::Float, "float"), (Word::Double, "double"), (Word::Unsigned, "unsigned"),
    (Word::Signed, "signed __signed __signed__"), (Word::Complex, "_Complex __complex __complex__"),
    (Word::Atomic, "_Atomic"), (Word::Auto, "auto __auto_type"),
    (Word::Typeof, "typeof __typeof __typeof__"),
    (Word::TypeofUnqual, "typeof_unqual __typeof_unqual __typeof_unqual__"),
    (Word::Struct, "struct"), (Word::Union, "union"), (Word::Enum, "enum"),
    (Word::Const, "const __const __const__"), (Word::Volatile, "volatile __volatile __volatile__"),
    (Word::Typedef, "typedef"), (Word::Static, "static"), (Word::Extern, "extern"),
    (Word::Inline, "inline __inline __inline__"), (Word::Constexpr, "constexpr"),
    (Word::Inert, "register thread_local _Thread_local __thread _Noreturn __restrict __restrict__ \
        _Nullable _Nonnull _Null_unspecified _Nullable_result \
        __cdecl __stdcall __fastcall __thiscall __vectorcall __regcall"),
    (Word::Extension, "__extension__"), (Word::Attribute, "__attribute__ __attribute"),
    (Word::Declspec, "__declspec"), (Word::Alignas, "alignas _Alignas"),
    (Word::Asm, "asm __asm __asm__"), (Word::StaticAssert, "static_assert _Static_assert"),
    (Word::Sizeof, "sizeof"), (Word::Alignof, "alignof _Alignof"),
    (Word::GnuAlignof, "__alignof __alignof__"), (Word::Offsetof, "__builtin_offsetof"),
];

const C_ONLY: Spellings = &[(Word::Bool, "_Bool"), (Word::Inert, "restrict")];

#[rustfmt::skip]
const CPP_ONLY: Spellings = &[
    (Word::Bool, "bool"), (Word::Class, "class"), (Word::Typename, "typename"),
    (Word::Decltype, "decltype __decltype"), (Word::UnderlyingType, "__underlying_type"),
    (Word::Virtual, "virtual"), (Word::Explicit, "explicit"), (Word::Friend, "friend"),
    (Word::Inert, "mutable consteval constinit __constinit"),
    (Word::Cast, "static_cast reinterpret_cast const_cast"),
    (Word::Namespace, "namespace"), (Word::Using, "using"), (Word::Template, "template"),
    (Word::Operator, "operator"), (Word::Public, "public"), (Word::Protected, "protected"),
    (Word::Private, "private"), (Word::Noexcept, "noexcept throw"), (Word::Requires, "requires"),
    (Word::Try, "try"), (Word::Catch, "catch"), (Word::Default, "default"),
    (Word::Delete, "delete"),
    (Word::AmpAmp, "and"), (Word::PipePipe, "or"), (Word::Bang, "not"), (Word::Amp, "bitand"),
    (Word::Pipe, "bitor"), (Word::Caret, "xor"), (Word::Tilde, "compl"), (Word::NotEqual, "not_eq"),
];

/// MinGW has these as macros.
#[rustfmt::skip]
const WINDOWS_ONLY: Spellings = &[
    (Word::Char, "__int8"), (Word::Short, "__int16"), (Word::Int, "__int32"),
    (Word::Int64, "__int64"), (Word::Inline, "__forceinline"),
    (Word::Inert, "_cdecl _stdcall _fastcall __unaligned __w64"),
];

#[rustfmt::skip]
const MSVC_ONLY: Spellings = &[
    (Word::Char, "_int8"), (Word::Short, "_int16"), (Word::Int, "_int32"), (Word::Int64, "_int64"),
    (Word::Ptr32, "__ptr32"), (Word::Ptr64, "__ptr64"), (Word::Inert, "__sptr __uptr"),
    (Word::Inline, "_inline"), (Word::Declspec, "_declspec"),
    (Word::Inheritance, "__single_inheritance __multiple_inheritance __virtual_inheritance"),
];

/// The word of each token, given the `keyword_table`.
pub fn classify(tokens: &[Token], symbols: &Symbols, by_symbol: &[Word]) -> Vec<Word> {
    let mut words = vec![Word::End; tokens.len()];
    let slots = words.as_mut_slice();
    // Backwards, because some words depend on the next.
    let mut next = Word::End;
    let mut index = tokens.len();
    while index > 0 {
        index -= 1;
        let token = &tokens[index];
        let word = match token.kind {
            TokenKind::Identifier | TokenKind::Punctuator => by_symbol[token.text.0 as usize],
            TokenKind::Number => Word::Number,
            TokenKind::Character => Word::Character,
            TokenKind::String => Word::String,
            TokenKind::Stray => Word::Other,
            TokenKind::End => Word::End,
        };
        next = match word {
            Word::Identifier if matches!(token.kind, TokenKind::Punctuator) => Word::Other,
            Word::OpenBracket if matches!(next, Word::OpenBracket) => Word::OpenAttribute,
            _ if is_plain_name(word, next) && !symbols.text(token.text).starts_with('_') => {
                Word::Identifier
            }
            _ => word,
        };
        slots[index] = next;
    }
    words
}

/// The word of each symbol.
pub fn keyword_table(input: &Tokens, language: Language, target: &Target) -> Vec<Word> {
    let mut table = vec![Word::Identifier; input.symbols.count()];
    for (applies, group) in [
        (true, COMMON),
        (language == Language::C, C_ONLY),
        (language == Language::Cpp, CPP_ONLY),
        (target.is_windows(), WINDOWS_ONLY),
        (target.compiler == Compiler::Msvc, MSVC_ONLY),
    ] {
        for &(word, spellings) in if applies { group } else { &[] } {
            for spelling in spellings.split(' ') {
                if let Some(symbol) = input.symbols.find(spelling) {
                    table[symbol.0 as usize] = word;
                }
            }
        }
    }
    table
}

/// Older headers use the keywords of newer standards as names, which the next word gives away.
fn is_plain_name(word: Word, next: Word) -> bool {
    match word {
        Word::Typeof
        | Word::TypeofUnqual
        | Word::Alignas
        | Word::Alignof
        | Word::StaticAssert
        | Word::Asm => !matches!(next, Word::OpenParen | Word::Volatile),
        Word::Constexpr | Word::Inert | Word::Requires => {
            matches!(
                next,
                Word::Semicolon | Word::Comma | Word::Colon | Word::OpenBracket
            )
        }
        _ => false,
    }
}

impl Word {
    pub fn is_tag_keyword(self) -> bool {
        matches!(self, Word::Struct | Word::Class | Word::Union | Word::Enum)
    }

    /// A keyword that names a type, or starts to.
    pub fn is_type_keyword(self) -> bool {
        Word::Void as u8 <= self as u8 && self as u8 <= Word::Typename as u8
    }

    pub fn is_binary_operator(self) -> bool {
        Word::Star as u8 <= self as u8 && self as u8 <= Word::PipePipe as u8
    }

    pub fn is_qualifier(self) -> bool {
        matches!(self, Word::Const | Word::Volatile | Word::Inert)
    }

    pub fn starts_attribute(self) -> bool {
        Word::Attribute as u8 <= self as u8 && self as u8 <= Word::Inheritance as u8
    }
}
