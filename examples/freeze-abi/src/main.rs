//! A library's C API, held to the header of its last release:
//!
//! ```sh
//! cargo run --manifest-path examples/freeze-abi/Cargo.toml
//! ```
//!
//! Widen a field, insert a variant before `Add` or add an argument, and this no longer builds.

#[clayout::check(header = "include/tally_1_0.h", allow(missing))]
pub mod api {
    #[repr(C)]
    pub enum Step {
        Reset,
        Add(u32),
        /// New since 1.0. It comes last, and fits in the old size.
        Subtract(u32),
    }

    /// Callers allocate it, so the pin keeps new fields from growing it.
    #[derive(Clone, Copy, Debug, Default)]
    #[c_layout(size = size_of::<(u64, u32)>())]
    #[repr(C)]
    pub struct Totals {
        pub sum: u64,
        pub steps: u32,
    }

    #[unsafe(no_mangle)]
    pub extern "C" fn tally_step(before: Totals, step: Step) -> Totals {
        let sum = match step {
            Step::Reset => 0,
            Step::Add(amount) => before.sum.saturating_add(amount.into()),
            Step::Subtract(amount) => before.sum.saturating_sub(amount.into()),
        };
        let steps = before.steps.wrapping_add(1);
        Totals { sum, steps }
    }

    /// New since 1.0.
    #[unsafe(no_mangle)]
    pub extern "C" fn tally_mean(totals: Totals) -> u64 {
        totals.sum / u64::from(totals.steps.max(1))
    }
}

fn main() {
    use api::{Step, Totals, tally_mean, tally_step};
    let steps = [Step::Reset, Step::Add(10), Step::Subtract(1)];
    let totals = steps.into_iter().fold(Totals::default(), |totals, step| tally_step(totals, step));
    println!("{totals:?}, mean {}", tally_mean(totals));
    println!("{}", <Step as clayout::CLayout>::LAYOUT);
}
