//! The step of a walk that opens a function pointer, for each ABI and up to 16 arguments.

use core::marker::PhantomData;

use super::rust_type::{Callback, RustType};
use super::walk::{Answer, Parts, Walk, null, thin};

pub trait AbiName {
    const NAME: &'static str;
}

/// `Arguments` is a list as in `Parts`.
pub struct Opened<Abi, Arguments, const VARIADIC: bool, const NULLABLE: bool>(
    PhantomData<(Abi, Arguments)>,
);

pub trait List {
    const LENGTH: usize;
}

impl List for () {
    const LENGTH: usize = 0;
}

impl<First, Rest: List> List for (First, Rest) {
    const LENGTH: usize = Rest::LENGTH + 1;
}

/// A tuple of answers.
pub trait Answers {
    const TYPES: &'static [RustType];
}

impl<L: Answer, Abi: AbiName, Arguments: List, P: Answers, const V: bool, const N: bool> Answer
    for (L, Opened<Abi, Arguments, V, N>, P)
{
    const TYPE: RustType = thin(
        &L::TYPE,
        &RustType::Callback(&Callback {
            abi: Abi::NAME,
            null: null(N),
            argument_count: Arguments::LENGTH,
            is_variadic: V,
            parts: P::TYPES,
        }),
    );
}

macro_rules! list {
    () => { () };
    ($first:ident $($rest:ident)*) => { (Walk<$first>, list!($($rest)*)) };
}

pub type Step<Abi, R, Arguments, const V: bool, const N: bool> =
    (Opened<Abi, Arguments, V, N>, Parts<(Walk<R>, Arguments)>);

const fn step<Abi, R, Arguments, const V: bool, const N: bool>() -> Step<Abi, R, Arguments, V, N> {
    (Opened(PhantomData), Parts(PhantomData))
}

macro_rules! open {
    ($marker:ident $variadic:literal [$($argument:ident)*] $function:ty) => {
        impl<R, $($argument,)* const NULLABLE: bool> Walk<$function, NULLABLE> {
            pub fn callback(self) -> Step<$marker, R, list!($($argument)*), $variadic, NULLABLE> {
                step()
            }
        }
    };
}

macro_rules! fixed {
    ($marker:ident $abi:literal [$($argument:ident)*]) => {
        open!($marker false [$($argument)*] extern $abi fn($($argument),*) -> R);
        open!($marker false [$($argument)*] unsafe extern $abi fn($($argument),*) -> R);
    };
}

macro_rules! variadic {
    ([]) => {};
    ([$($argument:ident)+]) => {
        open!(C true [$($argument)*] extern "C" fn($($argument,)* ...) -> R);
        open!(C true [$($argument)*] unsafe extern "C" fn($($argument,)* ...) -> R);
        open!(C true [$($argument)*] unsafe extern "C-unwind" fn($($argument,)* ...) -> R);
    };
}

macro_rules! answers {
    ([$($argument:ident)*]) => {
        impl<R: Answer, $($argument: Answer),*> Answers for (R, $($argument),*) {
            const TYPES: &'static [RustType] = &[R::TYPE, $($argument::TYPE),*];
        }
    };
}

/// Calls the macro with each number of arguments.
macro_rules! each_arity {
    ($call:ident $($leading:tt)*) => {
        each_arity!(@ $call [$($leading)*] A1 A2 A3 A4 A5 A6 A7 A8 A9 A10 A11 A12 A13 A14 A15 A16);
    };
    (@ $call:ident [$($leading:tt)*]) => { $call!($($leading)* []); };
    (@ $call:ident [$($leading:tt)*] $first:ident $($rest:ident)*) => {
        $call!($($leading)* [$first $($rest)*]);
        each_arity!(@ $call [$($leading)*] $($rest)*);
    };
}

macro_rules! abis {
    ($when:meta: $($marker:ident $name:literal $($unwinding:literal)?),*) => {$(
        #[cfg($when)]
        const _: () = {
            each_arity!(fixed $marker $name);
            $(each_arity!(fixed $marker $unwinding);)?
        };

        #[cfg($when)]
        pub struct $marker;

        #[cfg($when)]
        impl AbiName for $marker {
            const NAME: &'static str = $name;
        }
    )*};
}

each_arity!(answers);
each_arity!(variadic);
abis!(all(): C "C" "C-unwind", System "system" "system-unwind", Rust "Rust");
// rustc rejects the mere mention of an ABI that the processor lacks.
abis!(target_arch = "x86": Cdecl "cdecl", Stdcall "stdcall", Fastcall "fastcall", Thiscall "thiscall");
abis!(target_arch = "x86_64": Win64 "win64", SysV64 "sysv64");
abis!(target_arch = "arm": Aapcs "aapcs");
abis!(
    any(target_os = "uefi", all(target_os = "none", any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))):
    EfiApi "efiapi"
);
