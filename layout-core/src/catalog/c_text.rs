//! Writes a type as C would, for messages.

use super::{CType, CTypeId, Catalog, Kind, Tag, Unsized};
use crate::decl::{RecordKeyword, Scalar};

/// No message is the better for more levels than this.
const MOST_LEVELS: usize = 8;

impl Catalog {
    /// Such as `const char *` or `uLong`. A function's parameters are left out.
    pub fn spelling(&self, id: CTypeId) -> String {
        let (mut ty, mut declarator) = (self.ty(id), String::new());
        for _ in 0..MOST_LEVELS {
            if ty.typedef.is_some() {
                break;
            }
            let (inner, suffix) = match ty.kind {
                Kind::Pointer {
                    pointee,
                    is_reference,
                } => {
                    if ty.is_const {
                        declarator.insert_str(
                            0,
                            if declarator.is_empty() {
                                "const"
                            } else {
                                "const "
                            },
                        );
                    }
                    declarator.insert(0, if is_reference { '&' } else { '*' });
                    ty = self.ty(pointee);
                    continue;
                }
                Kind::Array { element, length: 0 } => (element, "[]".to_owned()),
                Kind::Array { element, length } => (element, format!("[{length}]")),
                Kind::Unsized(Unsized::Function(id)) => {
                    (self.signature(id).result, "(...)".to_owned())
                }
                _ => break,
            };
            if declarator.starts_with(['*', '&']) {
                declarator = format!("({declarator})");
            }
            declarator += &suffix;
            ty = self.ty(inner);
        }
        let mut text = String::from(if ty.is_const { "const " } else { "" });
        self.push_name(ty, &mut text);
        if !declarator.is_empty() {
            text.push(' ');
        }
        text + &declarator
    }

    fn push_name(&self, ty: &CType, text: &mut String) {
        if let Some(typedef) = ty.typedef {
            return text.push_str(&self.name(typedef).text);
        }
        if let Some(tag) = ty.tag() {
            text.push_str(match tag {
                Tag::Record(id) if self.record(id).keyword == RecordKeyword::Union => "union ",
                Tag::Record(_) => "struct ",
                Tag::Enum(_) => "enum ",
            });
            return text.push_str(self.tag_name(tag).unwrap_or("(unnamed)"));
        }
        text.push_str(match (ty.scalar, ty.kind) {
            (Some(Scalar::Int(rank, sign)), _) => return text.push_str(&rank.spelling(sign)),
            (Some(Scalar::Bool), _) => "bool",
            (Some(Scalar::PlainChar), _) => "char",
            (Some(Scalar::Half), _) => "_Float16",
            (Some(Scalar::Float), _) => "float",
            (Some(Scalar::Double), _) => "double",
            (Some(Scalar::LongDouble), _) => "long double",
            (Some(Scalar::Quad), _) => "_Float128",
            (None, Kind::Unsized(Unsized::Void)) => "void",
            (None, Kind::Unsized(Unsized::Refused { why, .. })) => {
                self.undeclared_type(why).unwrap_or("(unknown type)")
            }
            (None, _) => return text.push_str(&format!("({}-byte type)", ty.size)),
        });
    }
}
