//! Declarations as the parser found them: the input of the engines and of the probe.
//!
//! What is not known stays in place as an `Err` or a `Type::Unknown`, so that a probe can still
//! list the member and ask the compiler about it.

mod values;
mod written;

pub use values::{Constant, Expansion, FunctionDecl, LinkName, Linkage, VariableDecl};
pub use written::{
    Arity, BUILT_IN_TYPES, CONST, Call, Convention, ParameterDecl, ParameterList, Part, RESTRICT,
    Ty, VOLATILE, Via,
};

use crate::error::{Error, Position, Result};
use crate::source::Language;
use crate::token::MemberMacro;
use crate::units::{Bits, Bytes};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TypeId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EnumId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntRank {
    Char,
    Short,
    Int,
    Long,
    LongLong,
    Int128,
}

impl IntRank {
    /// Such as `unsigned long`.
    pub(crate) fn spelling(self, sign: Sign) -> String {
        let sign = match (sign, self) {
            (Sign::Unsigned, _) => "unsigned ",
            (Sign::Signed, IntRank::Char) => "signed ",
            (Sign::Signed, _) => "",
        };
        let rank = match self {
            IntRank::Char => "char",
            IntRank::Short => "short",
            IntRank::Int => "int",
            IntRank::Long => "long",
            IntRank::LongLong => "long long",
            IntRank::Int128 => "__int128",
        };
        format!("{sign}{rank}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Bool,
    /// `char`, whose sign is the target's.
    PlainChar,
    Int(IntRank, Sign),
    /// `_Float16`, `__fp16` and `__bf16`.
    Half,
    Float,
    Double,
    LongDouble,
    /// `_Float128` and `__float128`.
    Quad,
}

/// What the engines need of a type. A typedef adds no node, unless it changes the alignment.
/// The rest is in a `Ty`, and in the type's `Part`.
#[derive(Clone)]
pub enum Type {
    Void,
    Function,
    Scalar(Scalar),
    BitInt(Bits, Sign),
    /// To anything, `nullptr_t` included.
    Pointer,
    Reference,
    MemberPointer {
        class: TypeId,
        to_function: bool,
    },
    Array {
        element: TypeId,
        length: Length,
    },
    Complex(TypeId),
    /// `vector_size`.
    Vector {
        element: TypeId,
        size: Bytes,
    },
    Atomic(TypeId),
    /// `__builtin_va_list`.
    VaList,
    Record(RecordId),
    Enum(EnumId),
    /// A typedef with `aligned` or `__declspec(align)`.
    Aligned {
        inner: TypeId,
        align: Bytes,
        is_gnu: bool,
    },
    /// A name from an unread header, a template instance, or a refused typedef.
    Unknown(Error),
}

#[derive(Clone)]
pub enum Length {
    Known(u64),
    Flexible,
    Unknown(Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKeyword {
    Struct,
    Class,
    Union,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Public,
    Protected,
    Private,
}

pub struct RecordDecl {
    pub keyword: RecordKeyword,
    /// In C++ with its scopes, as in `ns::Outer::Inner`.
    pub tag: Option<String>,
    pub position: Position,
    pub definition: Definition<RecordBody>,
    /// `Some` for an instance of a template, with what the parameters in its definition stand for.
    pub template_arguments: Option<Vec<TemplateArgument>>,
}

/// A template's parameter, and a type or a value of that type, spelled for file scope.
pub struct TemplateArgument {
    pub parameter: String,
    pub ty: String,
    pub value: Option<i128>,
}

pub enum Definition<T> {
    /// Only declared, or still being defined.
    Incomplete,
    /// The list of members itself is not known.
    Unreadable(Error),
    Complete(T),
}

#[derive(Default)]
pub struct RecordBody {
    /// The indices in `Tokens::tokens` of its `{` and `}`, for a probe to declare it again.
    pub braces: (usize, usize),
    /// How many records were complete before this one.
    pub order: usize,
    /// Non-static data members, in order.
    pub fields: Vec<FieldDecl>,
    /// Records and enums defined directly inside, in order, named or not.
    pub nested_types: Vec<TypeId>,
    pub packed: bool,
    /// The greatest of `aligned`, `alignas` and `__declspec(align)`.
    pub align: Option<Bytes>,
    /// Whether GNU `aligned` had a part in `align`.
    pub align_is_gnu: bool,
    pub pragma_pack: Option<Bytes>,
    /// `ms_struct` or `gcc_struct`.
    pub bit_field_style: Option<BitFieldStyle>,
    /// `Some` in C++.
    pub class: Option<ClassInfo>,
    /// The members are listed, but only a compiler can place them: an unknown attribute or pragma,
    /// or an alignment that could not be evaluated.
    pub refusal: Option<Error>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BitFieldStyle {
    Microsoft,
    Gcc,
}

pub struct FieldDecl {
    /// `None` for an anonymous struct or union, and for an unnamed bit-field.
    pub name: Option<String>,
    pub ty: TypeId,
    pub written: Ty,
    pub bit_width: Option<Result<Bits>>,
    pub packed: bool,
    /// The greatest of `aligned`, `alignas` and `__declspec(align)`.
    pub align: Option<Bytes>,
    /// Whether GNU `aligned` had a part in `align`.
    pub align_is_gnu: bool,
    /// Set only where the target's compiler honours the spelling used.
    pub no_unique_address: bool,
    pub has_initializer: bool,
    pub access: Access,
    /// As the user would write this one member, such as `unsigned long serial[2]`.
    pub spelling: String,
    pub position: Position,
}

#[derive(Default)]
pub struct ClassInfo {
    pub bases: Vec<BaseDecl>,
    /// Every non-static member function, since one may override without saying `virtual`.
    pub methods: Vec<MethodDecl>,
    /// `__declspec(empty_bases)`.
    pub empty_bases: bool,
    pub is_final: bool,
    /// Its own alignment is given by `alignas`, and not only by an attribute.
    pub has_alignas: bool,
}

pub struct BaseDecl {
    pub ty: TypeId,
    pub is_virtual: bool,
    pub access: Access,
    pub spelling: String,
    pub position: Position,
}

pub struct MethodDecl {
    pub kind: MethodKind,
    /// The name, parameter types and qualifiers, in a form that is equal for an override.
    pub signature: String,
    /// Declared `virtual`, `override` or `final`.
    pub is_virtual: bool,
    pub is_pure: bool,
    pub is_explicit: bool,
    pub body: MethodBody,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MethodKind {
    /// One that can be called without arguments.
    DefaultConstructor,
    CopyConstructor,
    MoveConstructor,
    /// Any other, and any constructor template.
    Constructor,
    Destructor,
    CopyAssignment,
    MoveAssignment,
    Other,
}

impl MethodKind {
    pub fn is_constructor(self) -> bool {
        use MethodKind::{Constructor, CopyConstructor, DefaultConstructor, MoveConstructor};
        matches!(
            self,
            DefaultConstructor | CopyConstructor | MoveConstructor | Constructor
        )
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MethodBody {
    UserProvided,
    Defaulted,
    Deleted,
}

pub struct EnumDecl {
    /// In C++ with its scopes.
    pub tag: Option<String>,
    pub position: Position,
    pub definition: Definition<EnumBody>,
    /// The enumerators that were read, if the definition as a whole is `Unreadable`.
    pub salvaged: Vec<EnumeratorDecl>,
}

#[derive(Default)]
pub struct EnumBody {
    pub enumerators: Vec<EnumeratorDecl>,
    /// The scopes around it, such as `ns::Outer::`. `None` if one has no name.
    pub prefix: Option<String>,
    /// The type after the colon, or `int` for a scoped enum without one.
    pub fixed_type: Option<TypeId>,
    pub is_scoped: bool,
    pub packed: bool,
    pub align: Option<Bytes>,
    /// Whether GNU `aligned` had a part in `align`.
    pub align_is_gnu: bool,
    /// As `RecordBody::refusal`.
    pub refusal: Option<Error>,
}

pub struct EnumeratorDecl {
    pub name: String,
    /// As the target's compiler has it: MSVC wraps it to `int`.
    pub value: Result<i128>,
    pub position: Position,
}

pub struct TypedefDecl {
    /// In C++ with its scopes.
    pub name: String,
    pub ty: TypeId,
    pub written: Ty,
    pub position: Position,
}

/// Everything that one translation unit declares outside function bodies.
pub struct Declarations {
    pub language: Language,
    /// A type's parts have lower ids than itself. Each record and enum has one `TypeId`.
    pub types: Vec<Type>,
    /// One for each of `types`.
    pub parts: Vec<Part>,
    pub parameter_lists: Vec<ParameterList>,
    /// The types that are unknown because nothing declares their name. Ascending.
    pub undeclared_types: Vec<(TypeId, String)>,
    pub transparent_unions: Vec<RecordId>,
    pub functions: Vec<FunctionDecl>,
    pub variables: Vec<VariableDecl>,
    pub records: Vec<RecordDecl>,
    pub enums: Vec<EnumDecl>,
    pub typedefs: Vec<TypedefDecl>,
    /// More names for instances of templates: as a user asked for one, or as the input wrote it.
    pub instance_names: Vec<TypedefDecl>,
    /// The instances of `std::array` and `std::atomic`, with the type that each holds. Ascending.
    pub wrappers: Vec<(RecordId, Ty)>,
    pub member_macros: Vec<MemberMacro>,
    /// Declarations that could not be read at all. One of them may be why a name is missing.
    pub skipped: Vec<Error>,
    /// The identifiers in those, each with its index in `skipped`.
    pub skipped_names: Vec<(String, u32)>,
}

impl Declarations {
    pub fn new(language: Language) -> Declarations {
        Declarations {
            language,
            types: Vec::new(),
            parts: Vec::new(),
            parameter_lists: Vec::new(),
            undeclared_types: Vec::new(),
            transparent_unions: Vec::new(),
            functions: Vec::new(),
            variables: Vec::new(),
            records: Vec::new(),
            enums: Vec::new(),
            typedefs: Vec::new(),
            instance_names: Vec::new(),
            wrappers: Vec::new(),
            member_macros: Vec::new(),
            skipped: Vec::new(),
            skipped_names: Vec::new(),
        }
    }

    pub fn part(&self, id: TypeId) -> Part {
        self.parts[id.0 as usize]
    }

    pub fn parameters(&self, call: Call) -> &ParameterList {
        &self.parameter_lists[call.parameters as usize]
    }

    pub fn ty(&self, id: TypeId) -> &Type {
        &self.types[id.0 as usize]
    }

    pub fn record(&self, id: RecordId) -> &RecordDecl {
        &self.records[id.0 as usize]
    }

    pub fn enumeration(&self, id: EnumId) -> &EnumDecl {
        &self.enums[id.0 as usize]
    }
}
