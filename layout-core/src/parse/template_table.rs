//! The templates that have been declared, and their instances.
//!
//! A template is kept as the place of its tokens, which are read again for each instance.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::scopes::{ConstantId, Entity, TemplateId};
use super::tokens::Span;
use super::types::{ScopeId, TypeKey, Types};
use crate::decl::{RecordId, RecordKeyword, Ty};
use crate::error::{Error, Result};
use crate::token::Symbol;

#[derive(Default)]
pub struct TemplateTable {
    templates: Vec<Template>,
    /// The symbols that name alias templates.
    aliases: HashSet<u32>,
    /// By template, and by the member class that they define, if not the class itself.
    specializations: HashMap<(TemplateId, Option<u32>), Specializations>,
    /// Members that are specialised in a way that is not followed, by their symbol.
    refused_members: HashMap<u32, Error>,
    by_arguments: HashMap<(TemplateId, Vec<ArgumentKey>), Ty>,
    classes: HashMap<RecordId, Rc<LazyClass>>,
    /// The keys of `classes`, oldest first.
    class_types: Vec<Ty>,
    constants: Vec<Passage>,
    /// What each name with arguments meant, by its `<` and its scope. The grammar looks ahead, and
    /// would otherwise read nested arguments again at each level.
    meanings: HashMap<(usize, u32), Entity>,
    /// The instances that are named outside any template, and how.
    mentions: Vec<(Span, Ty)>,
}

/// Tokens to be read later, and the state to read them in.
#[derive(Clone)]
pub struct Passage {
    pub span: Span,
    pub scope: ScopeId,
    /// Names that are declared after this token are out of sight.
    pub horizon: usize,
    pub packing_macro: Option<Error>,
}

pub struct Template {
    /// With its scopes, unless one of them has no name.
    pub full_name: Option<String>,
    pub symbol: Symbol,
    pub scope: ScopeId,
    /// `None` for an alias template.
    pub keyword: Option<RecordKeyword>,
    /// Each may add default arguments.
    pub declarations: Vec<Rc<TemplateText>>,
    pub definition: Option<Rc<TemplateText>>,
    pub refusal: Option<Error>,
}

/// One declaration that starts with `template`.
pub struct TemplateText {
    pub parameters: Vec<TemplateParameter>,
    /// What follows the parameters: a class from its keyword to its `;`, or an alias's type.
    pub passage: Passage,
    pub name: usize,
    pub is_definition: bool,
    pub refusal: Option<Error>,
}

pub struct TemplateParameter {
    pub name: Option<Symbol>,
    pub kind: ParameterKind,
    pub default: Option<Span>,
}

pub enum ParameterKind {
    Type,
    /// With the tokens of its type.
    Value(Span),
    Template,
}

#[derive(Clone)]
pub enum Argument {
    Type(Ty),
    Value(Ty, i128),
    Template(TemplateId),
    /// A value deduced from an array, which suits a parameter of any integer type.
    Length(u64),
    /// In a pattern, a value parameter or a value that cannot be evaluated.
    Unknown(Error),
}

#[derive(PartialEq, Eq, Hash)]
pub enum ArgumentKey {
    Type(TypeKey),
    Value(TypeKey, i128),
    Template(TemplateId),
}

/// A class whose definition is read when it is first needed.
pub enum LazyClass {
    Instance(Instance),
    Member(MemberClass),
}

pub struct Instance {
    pub template: TemplateId,
    pub arguments: Vec<Argument>,
    /// No part of an argument is unknown.
    pub is_exact: bool,
    /// Where it was first named.
    pub mention: Span,
}

pub struct MemberClass {
    pub owner: RecordId,
    pub name: usize,
    /// `None` if the enclosing class only declares it.
    pub definition: Option<Passage>,
}

/// The arguments of a specialisation, in which `variables` stand for its parameters.
pub struct Pattern {
    pub text: Rc<TemplateText>,
    pub variables: Vec<Argument>,
    pub arguments: Result<Vec<Argument>>,
}

#[derive(Default)]
pub struct Specializations {
    /// Not read yet, each with the `<` of its arguments.
    pub unread: Vec<(Rc<TemplateText>, usize)>,
    /// Those that one look at the arguments cannot rule out.
    pub partial: Vec<Rc<Pattern>>,
    pub full: Vec<Rc<Pattern>>,
    pub full_by_arguments: HashMap<Vec<ArgumentKey>, Vec<Rc<Pattern>>>,
}

/// `None` if a value is not known.
pub fn argument_keys(types: &mut Types, arguments: &[Argument]) -> Option<Vec<ArgumentKey>> {
    let mut keys = Vec::new();
    for argument in arguments {
        keys.push(match *argument {
            Argument::Type(ty) => ArgumentKey::Type(types.key(ty)),
            Argument::Value(ty, value) => ArgumentKey::Value(types.key(ty), value),
            Argument::Template(id) => ArgumentKey::Template(id),
            Argument::Length(_) | Argument::Unknown(_) => return None,
        });
    }
    Some(keys)
}

pub fn are_exact(types: &mut Types, arguments: &[Argument]) -> bool {
    arguments.iter().all(|argument| match *argument {
        Argument::Type(ty) => types.key(ty).is_exact,
        Argument::Unknown(_) => false,
        _ => true,
    })
}

impl TemplateTable {
    pub fn add(&mut self, template: Template) -> TemplateId {
        if template.keyword.is_none() {
            self.aliases.insert(template.symbol.0);
        }
        self.templates.push(template);
        TemplateId(self.templates.len() as u32 - 1)
    }

    /// The table is empty once the input has ended, for the macros that are read after it.
    pub fn is_empty(&self) -> bool {
        self.templates.is_empty()
    }

    pub fn is_alias_name(&self, name: Symbol) -> bool {
        self.aliases.contains(&name.0)
    }

    pub fn get(&self, id: TemplateId) -> &Template {
        &self.templates[id.0 as usize]
    }

    pub fn get_mut(&mut self, id: TemplateId) -> &mut Template {
        &mut self.templates[id.0 as usize]
    }

    pub fn specializations(
        &mut self,
        id: TemplateId,
        member: Option<Symbol>,
    ) -> &mut Specializations {
        let key = (id, member.map(|member| member.0));
        self.specializations.entry(key).or_default()
    }

    pub fn refuse_members_named(&mut self, name: Symbol, refusal: Error) {
        self.refused_members.insert(name.0, refusal);
    }

    pub fn check_member(&self, name: Symbol) -> Result<()> {
        self.refused_members
            .get(&name.0)
            .cloned()
            .map_or(Ok(()), Err)
    }

    /// The instance with these arguments, if it has been named before.
    pub fn instance_type(&self, key: &(TemplateId, Vec<ArgumentKey>)) -> Option<Ty> {
        self.by_arguments.get(key).copied()
    }

    pub fn index_instance(&mut self, key: (TemplateId, Vec<ArgumentKey>), ty: Ty) {
        self.by_arguments.insert(key, ty);
    }

    pub fn add_class(&mut self, id: RecordId, ty: Ty, class: LazyClass) {
        if self.classes.insert(id, Rc::new(class)).is_none() {
            self.class_types.push(ty);
        }
    }

    pub fn class(&self, id: RecordId) -> Option<Rc<LazyClass>> {
        self.classes.get(&id).cloned()
    }

    pub fn instance(&self, id: RecordId) -> Option<&Instance> {
        match &**self.classes.get(&id)? {
            LazyClass::Instance(instance) => Some(instance),
            LazyClass::Member(_) => None,
        }
    }

    pub fn class_types(&self) -> &[Ty] {
        &self.class_types
    }

    pub fn add_constant(&mut self, declaration: Passage) -> ConstantId {
        self.constants.push(declaration);
        ConstantId(self.constants.len() as u32 - 1)
    }

    pub fn constant(&self, id: ConstantId) -> Passage {
        self.constants[id.0 as usize].clone()
    }

    pub fn meaning(&self, open: usize, scope: ScopeId) -> Option<Entity> {
        self.meanings.get(&(open, scope.0)).cloned()
    }

    pub fn set_meaning(&mut self, open: usize, scope: ScopeId, entity: Entity) {
        self.meanings.insert((open, scope.0), entity);
    }

    pub fn add_mention(&mut self, span: Span, ty: Ty) {
        self.mentions.push((span, ty));
    }

    pub fn take_mentions(&mut self) -> Vec<(Span, Ty)> {
        std::mem::take(&mut self.mentions)
    }
}
