//! The way through the derive: read → validate → match and plan → emit.

use proc_macro2::TokenStream;
use syn::Result;

use crate::forward::Forwarded;
use crate::{emit, input, plan, report};

pub fn expansion(forwarded: &Forwarded) -> Result<TokenStream> {
    let syntax = input::parse(&forwarded.item)?;
    let code = match input::validate(input::read(&syntax)) {
        Ok(item) => {
            let plan = plan::for_item(&item, &forwarded.target);
            let mut code = emit::checked_impls(&item, &plan);
            code.extend(emit::report_call(&forwarded.tokens));
            emit::enclosed(&forwarded.facade, &emit::allowed_lints(&item), &code)
        }
        Err(error) => emit::stub(&forwarded.facade, &input::Outline::of(&syntax), error),
    };
    Ok(code)
}

/// Nothing for a type with errors, which the check reports.
pub fn report_expansion(forwarded: &Forwarded) -> Result<TokenStream> {
    let syntax = input::parse(&forwarded.item)?;
    let report = input::validate(input::read(&syntax)).map(|mut item| {
        item.is_conditional |= input::macro_call_has_cfg(&syntax).unwrap_or(true);
        let plan = plan::for_item(&item, &forwarded.target);
        let mut code = emit::check_for_rustdoc(&item, &plan);
        code.extend(report::items(&item, &forwarded.target).unwrap_or_default());
        code
    });
    Ok(report.unwrap_or_default())
}
