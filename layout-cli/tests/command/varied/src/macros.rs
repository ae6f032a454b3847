macro_rules! choose {
    (if #[cfg($a:meta)] { $x:item } else if #[cfg($b:meta)] { $y:item } else { $z:item }) => {
        #[cfg($a)] $x
        #[cfg(all(not($a), $b))] $y
        #[cfg(not(any($a, $b)))] $z
    };
}

macro_rules! constants {
    ($ty:ident: $($name:ident = $value:expr,)*) => {
        pub type $ty = u32;
        $(pub const $name: $ty = $value;)*
    };
}

macro_rules! records {
    ($(struct $name:ident { $($field:ident: $ty:ty),* })*) => {$(
        #[repr(C)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name { $(pub $field: $ty),* }
    )*};
}

macro_rules! functions {
    ($($name:ident($($ty:ty),*) -> $result:ty;)*) => {
        extern "C" { $(pub fn $name($(_: $ty),*) -> $result;)* }
    };
}
