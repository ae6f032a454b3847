//! Records and enums: declared, then defined or refused.

use super::Detail;
use super::attribute::Attribute;
use super::keys::TypeKey;
use super::table::Types;
use crate::decl::{
    Definition, EnumBody, EnumDecl, EnumId, EnumeratorDecl, RecordBody, RecordDecl, RecordId,
    RecordKeyword, Scalar, TemplateArgument, Ty, Type, TypeId,
};
use crate::engine::RecordLayout;
use crate::error::{Error, Position, Result};
use crate::parse::limits::cost;

#[derive(Default)]
pub struct Tags {
    /// One for each of `Declarations::records` and `Declarations::enums`.
    records: Vec<TagInfo>,
    enums: Vec<TagInfo>,
    /// The records in the order in which they were laid out.
    laid_out: Vec<RecordId>,
    /// Set when a type that was laid out is refused after all, because of a second definition.
    layouts_are_stale: bool,
    /// Records and enums whose enclosing record is still open.
    nested: Vec<TypeId>,
}

#[derive(Default)]
pub struct TagInfo {
    pub scope: ScopeId,
    /// From declarations that came before the definition.
    pub attributes: Vec<Attribute>,
    /// The tokens of the definition. The end is zero until it has been read.
    pub extent: Option<(usize, usize)>,
    /// An index into `Declarations::typedefs`.
    pub first_typedef: Option<usize>,
    /// It is an instance with an unknown argument, so it may equal one that is spelled otherwise.
    pub is_inexact: bool,
    pub has_virtual_base: bool,
    /// Only a C parameter list has named it, so the file may use the tag for another kind of type.
    pub is_from_parameter: bool,
    /// With MSVC, the class's non-static member functions.
    pub methods: Vec<MethodKey>,
    /// An enum's least and greatest value, if all are known.
    pub value_range: Option<(i128, i128)>,
}

/// What decides whether one member function overrides another.
pub struct MethodKey {
    /// `operator` for every conversion function.
    pub name: String,
    pub key: TypeKey,
    pub is_virtual: bool,
}

impl Types {
    /// Declares a record, or an enum if there is no `keyword`.
    pub fn new_tag(
        &mut self,
        keyword: Option<RecordKeyword>,
        tag: Option<String>,
        position: Position,
        scope: ScopeId,
    ) -> Ty {
        let info = TagInfo {
            scope,
            ..TagInfo::default()
        };
        let ty = if let Some(keyword) = keyword {
            let definition = Definition::Incomplete;
            self.out.records.push(RecordDecl {
                keyword,
                tag,
                position,
                definition,
                template_arguments: None,
            });
            self.bytes += cost::RECORD;
            self.tags.records.push(info);
            Type::Record(RecordId(self.tags.records.len() as u32 - 1))
        } else {
            let definition = Definition::Incomplete;
            self.out.enums.push(EnumDecl {
                tag,
                position,
                definition,
                salvaged: Vec::new(),
            });
            self.bytes += cost::ENUM;
            self.tags.enums.push(info);
            Type::Enum(EnumId(self.tags.enums.len() as u32 - 1))
        };
        self.add(ty, Detail::None)
    }

    /// Keeps the record `ty` out of the list of names.
    pub fn remove_tag_name(&mut self, ty: Ty) {
        if let Some(id) = self.as_record(ty) {
            self.out.records[id.0 as usize].tag = None;
        }
    }

    pub fn tag_info(&self, ty: Ty) -> Option<&TagInfo> {
        match *self.kind(ty) {
            Type::Record(id) => Some(&self.tags.records[id.0 as usize]),
            Type::Enum(id) => Some(&self.tags.enums[id.0 as usize]),
            _ => None,
        }
    }

    pub fn tag_info_mut(&mut self, ty: Ty) -> Option<&mut TagInfo> {
        match *self.kind(ty) {
            Type::Record(id) => Some(&mut self.tags.records[id.0 as usize]),
            Type::Enum(id) => Some(&mut self.tags.enums[id.0 as usize]),
            _ => None,
        }
    }

    pub fn record_info(&self, id: RecordId) -> &TagInfo {
        &self.tags.records[id.0 as usize]
    }

    pub fn record_info_mut(&mut self, id: RecordId) -> &mut TagInfo {
        &mut self.tags.records[id.0 as usize]
    }

    pub fn enum_info(&self, id: EnumId) -> &TagInfo {
        &self.tags.enums[id.0 as usize]
    }

    pub fn record(&self, id: RecordId) -> &RecordDecl {
        self.out.record(id)
    }

    pub fn set_template_arguments(&mut self, id: RecordId, arguments: Vec<TemplateArgument>) {
        self.out.records[id.0 as usize].template_arguments = Some(arguments);
    }

    pub fn record_layout(&self, id: RecordId) -> Result<&RecordLayout> {
        self.layouts.of_record(&self.out, id)
    }

    /// The integer type that holds a complete enum.
    pub fn enum_type(&mut self, id: EnumId) -> Result<Scalar> {
        self.layouts.enum_type(&self.out, id)
    }

    /// Gives a record its definition and lays it out, unless it was refused meanwhile.
    pub fn define_record(
        &mut self,
        id: RecordId,
        keyword: RecordKeyword,
        position: Position,
        mut definition: Definition<RecordBody>,
    ) {
        if let Definition::Complete(body) = &mut definition {
            body.order = self.tags.laid_out.len();
        }
        let record = &mut self.out.records[id.0 as usize];
        if let Definition::Unreadable(_) = record.definition {
            return;
        }
        (record.keyword, record.position, record.definition) = (keyword, position, definition);
        self.layouts.define_record(&self.out, id);
        self.tags.laid_out.push(id);
        if let Some(class) = self.layouts.of_class(id) {
            self.bytes += class.bases.len() * cost::BASE;
        }
    }

    pub fn define_enum(
        &mut self,
        id: EnumId,
        position: Position,
        definition: Definition<EnumBody>,
        value_range: Option<(i128, i128)>,
    ) {
        self.tags.enums[id.0 as usize].value_range = value_range;
        let declaration = &mut self.out.enums[id.0 as usize];
        declaration.position = position;
        if !matches!(declaration.definition, Definition::Unreadable(_)) {
            declaration.definition = definition;
        }
    }

    pub fn salvage_enumerators(&mut self, id: EnumId, enumerators: Vec<EnumeratorDecl>) {
        self.out.enums[id.0 as usize].salvaged = enumerators;
    }

    pub fn refuse_tag(&mut self, ty: Ty, error: Error) {
        self.tags.layouts_are_stale |= self.incompleteness(ty).is_none();
        match *self.kind(ty) {
            Type::Record(id) => {
                self.out.records[id.0 as usize].definition = Definition::Unreadable(error)
            }
            Type::Enum(id) => {
                self.out.enums[id.0 as usize].definition = Definition::Unreadable(error)
            }
            _ => {}
        }
    }

    /// The records and enums that have been defined, and that no enclosing record has claimed yet.
    pub fn nested_types(&mut self) -> &mut Vec<TypeId> {
        &mut self.tags.nested
    }

    /// Notes that MSVC may have sized the pointers to a class's members before its definition.
    pub fn note_early_use(&mut self, id: RecordId) {
        self.layouts.note_early_use(id);
    }

    pub(super) fn refresh_layouts(&mut self) {
        if self.tags.layouts_are_stale {
            self.layouts.forget();
            for &id in &self.tags.laid_out {
                self.layouts.define_record(&self.out, id);
            }
        }
    }
}

/// An index into `Scopes`. Each record and enum has a scope.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ScopeId(pub u32);

impl ScopeId {
    /// Holds what compilers predeclare, so that a header may declare the same names.
    pub const BUILT_IN: ScopeId = ScopeId(0);
    pub const GLOBAL: ScopeId = ScopeId(1);
}
