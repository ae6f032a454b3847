//! `#[clayout::check]`: finds the bindings among some items, and hands each to the stages that the
//! derive uses too.
//!
//! `outline` splits the tokens into items, `members` gives each its options, `types` and `values`
//! check them and note the outcome in the `ledger`, and `outline` writes the items out again.

mod bindgen;
mod c_side;
mod checker;
mod definitions;
mod ledger;
mod members;
mod outline;
mod portable;
mod read_binding;
mod request;
mod settings;
mod summary;
mod types;
mod values;

pub use request::{items_to_facade, to_facade};

use proc_macro2::{Span, TokenStream};
use syn::Result;

use crate::errors::{Errors, error};
use crate::forward::Forwarded;
use crate::source::Dependencies;
use crate::tokens::{stream, trees};
use checker::Checker;
use outline::{Block, Conditions, Edits, Kind, State};
use request::{Request, Role};

/// The second step, which knows the target. It comes back here until it knows every `cfg` too.
pub fn expansion(arguments: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let forwarded = Forwarded::parse(arguments)?;
    let request = Request::parse(&forwarded)?;
    let mut item = trees(item);
    let received = Conditions::receive(request.answers.clone(), &mut item);
    let is_settled = received.is_some();
    let (mut conditions, item) = (received.unwrap_or_default(), stream(&item));
    let mut dependencies = Dependencies::default();
    let root = outline::read(request.items(&item), &mut conditions, &mut dependencies);
    if !is_settled {
        return Ok(outline::write(&root, &Edits::default()));
    }
    if let Some(questions) = conditions.questions() {
        let mut code = request.again(&conditions);
        code.extend([questions, item]);
        return Ok(code);
    }
    if request.role == Role::Attribute
        && let Err(misplaced) = refuse_misplaced(&root, request.span)
    {
        let mut code = outline::write(&root, &Edits::default());
        code.extend(misplaced.into_compile_error());
        return Ok(code);
    }
    let mut errors = Errors::default();
    let members = members::collect(&root, &request, &mut errors);
    let mut checker = Checker::new(&request, &members, conditions, dependencies, errors);
    checker.check_all(&members);
    if request.role == Role::Items {
        ledger::publish(&checker.ledger).map_err(|cause| {
            error(
                Span::call_site(),
                format!("cannot write the ledger: {cause}"),
            )
        })?;
    }
    let (edits, after) = checker.finish();
    let mut code = outline::write(&root, &edits);
    code.extend(after);
    Ok(code)
}

fn refuse_misplaced(root: &Block, attribute: Span) -> Result<()> {
    const PLACES: &str = "it goes on an inline module, a whole `extern` block, or one type, alias, constant, static or exported function";
    let [node] = &root.nodes[..] else {
        let message = format!("`check` cannot go here\n{PLACES}");
        return Err(error(attribute, message));
    };
    let complaint = match node.kind {
        _ if node.state == State::CheckedApart => {
            "is on this item twice\nput the headers into one source, as in `c = \"#include …\"`".to_owned()
        }
        Kind::Function | Kind::Static if read_binding::is_foreign(node) => {
            "cannot go on one item of an `extern` block\nput it on the whole block, or on the module".to_owned()
        }
        Kind::Function if !read_binding::is_exported(node) => {
            format!("cannot go on `{}`, which is not exported to C\n{PLACES}", node.name)
        }
        Kind::Other => format!("cannot go on this item, which is no binding\n{PLACES}"),
        _ => return Ok(()),
    };
    Err(error(node.span(), format!("`check` {complaint}")))
}
