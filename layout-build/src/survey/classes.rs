//! Asks about a class's bases, and says which classes constants cannot describe.

use std::collections::HashSet;

use clayout_core::catalog::names_an_instance;
use clayout_core::decl::{Access, BaseDecl, FieldDecl, MethodBody, RecordBody, RecordId, Type};

use super::{Alias, Survey, bare, body, scopes};
use crate::queries::{Draft, QueryId};

/// Any address will do but null, which a cast leaves alone.
const SOME_ADDRESS: u32 = 0x4000;

pub struct BaseQuery<'a> {
    pub declaration: &'a BaseDecl,
    /// The direct base that it is, or comes with.
    pub direct: &'a BaseDecl,
    /// Gives whether it is a base at all, one more than its offset, the bytes that it keeps to
    /// itself, and then its type. The one tells a true offset from a variable that is filled in
    /// at run time.
    pub query: QueryId,
}

/// `class` names `base`, and is reached through `direct`.
struct Inherited<'a> {
    class: RecordId,
    base: &'a BaseDecl,
    direct: &'a BaseDecl,
}

impl<'a> Survey<'a> {
    /// `members` are the named ones, with those of anonymous records.
    pub(super) fn class_refusal(&self, id: RecordId, members: &[&FieldDecl]) -> Option<String> {
        if self.dialect.has_microsoft_abi
            && let Some(Inherited { base, .. }) = self.virtual_bases(id).first()
        {
            return Some(format!(
                "no constant tells where Microsoft's ABI puts the table pointer for its virtual \
                 base `{}`",
                base.spelling
            ));
        }
        let bit_field = members.iter().find(|field| field.bit_width.is_some())?;
        let obstacle = why_not_aggregate(body(self.declarations, id)?)?;
        Some(format!(
            "no constant tells where its bit-field `{}` is, because the class has {obstacle}",
            bit_field.name.as_ref()?
        ))
    }

    /// The direct bases that are not virtual, and then all that are.
    pub(super) fn ask_about_bases(
        &mut self,
        id: RecordId,
        derived: &Alias,
        scope: &'a str,
    ) -> Vec<BaseQuery<'a>> {
        let mut queries = Vec::new();
        let direct = self.bases(id).iter().filter(|base| !base.is_virtual);
        let direct = direct.map(|base| Inherited {
            class: id,
            base,
            direct: base,
        });
        for Inherited {
            class,
            base,
            direct,
        } in direct.chain(self.virtual_bases(id))
        {
            let tag = self.declarations.record(class).tag.as_deref();
            let scope = match tag {
                // Only inside an instance do its template's parameters mean anything.
                Some(tag) if self.declarations.record(class).template_arguments.is_some() => tag,
                Some(tag) => scopes::parent(tag),
                None => scope,
            };
            let query = self.ask_about_base(derived, base, scope);
            queries.push(BaseQuery {
                declaration: base,
                direct,
                query,
            });
        }
        queries
    }

    fn ask_about_base(&mut self, derived: &Alias, base: &BaseDecl, scope: &'a str) -> QueryId {
        let mut draft = self.script.draft(Some(derived.query));
        let tag = match bare(self.declarations, base.ty) {
            Type::Record(id) if names_an_instance(scope) => {
                self.declarations.record(*id).tag.as_deref()
            }
            _ => None,
        };
        let name = match tag {
            Some(tag) => draft.alias(&self.qualified(tag)),
            None => self.alias_in_scope(&mut draft, scope, &base.spelling),
        };
        let derived = &derived.name;
        // Only of a whole object does the compiler know where a virtual base is.
        let address = if base.is_virtual {
            let object = draft.new_name();
            draft.declarations += &format!("extern {derived} {object};");
            format!("__builtin_addressof({object})")
        } else {
            format!("({derived}*){SOME_ADDRESS}")
        };
        draft.ask(&format!("__is_base_of({name},{derived})"));
        draft.ask(&format!("(char*)({name}*){address}-(char*){address}+1"));
        ask_what_is_kept(&mut draft, &name, &format!(":{name}{{"));
        self.ask_about_type(&mut draft, base.ty, name, scope);
        self.script.finish(draft)
    }

    fn bases(&self, id: RecordId) -> &'a [BaseDecl] {
        let class = body(self.declarations, id).and_then(|body| body.class.as_ref());
        class.map_or(&[], |class| &class.bases)
    }

    /// In the order of a depth-first walk.
    fn virtual_bases(&self, id: RecordId) -> Vec<Inherited<'a>> {
        let mut found = Vec::new();
        let (mut listed, mut walked) = (HashSet::new(), HashSet::new());
        for direct in self.bases(id) {
            let mut pending = vec![(id, direct)];
            while let Some((class, base)) = pending.pop() {
                let key = match *bare(self.declarations, base.ty) {
                    Type::Record(record) => {
                        if walked.insert(record.0) {
                            pending.extend(self.bases(record).iter().rev().map(|it| (record, it)));
                        }
                        Ok(record.0)
                    }
                    _ => Err(&base.spelling),
                };
                if base.is_virtual && listed.insert(key) {
                    found.push(Inherited {
                        class,
                        base,
                        direct,
                    });
                }
            }
        }
        found
    }
}

/// Where would a `char` go after `ty`? `start` opens a class that has it as a base or a member.
pub fn ask_what_is_kept(draft: &mut Draft, ty: &str, start: &str) {
    let holder = draft.new_name();
    draft.declarations += &format!("struct {holder}{start}char clayout_next;}};");
    draft.ask(&format!(
        "__is_empty({ty})?0:CLAYOUT_OFFSETOF({holder},clayout_next)"
    ));
}

/// A bit-field is found by initialising it, which only an aggregate allows. Rarer obstacles are
/// left for the compiler to report.
fn why_not_aggregate(body: &RecordBody) -> Option<&'static str> {
    for method in &body.class.as_ref()?.methods {
        if method.is_virtual {
            return Some("a virtual function");
        }
        if method.kind.is_constructor() && method.body == MethodBody::UserProvided {
            return Some("a constructor");
        }
    }
    let is_hidden = |field: &FieldDecl| field.access != Access::Public;
    (body.fields.iter().any(is_hidden)).then_some("a member that is not public")
}
