// Lifetimes just work. Type and const parameters are checked for each instance.

trait Abi { type Word; }
struct Narrow;
impl Abi for Narrow { type Word = u16; }
#[repr(transparent)] struct Foreign<T>(T);

against! { c = "struct s { const char *text; struct s *next; };"
    struct Borrowed<'a, 'b: 'a> where Self: Sized { text: &'b u8, next: Option<&'a Self> }
    struct WrongBorrowed<'a> { text: usize, next: &'a u8 } //~ `WrongBorrowed::text` differs in kind
}

against! { c = "struct s { unsigned short items[2], head; };"
    #[c_layout(instance(Ring<u16, 2>))] struct Ring<T, const N: usize> { items: [T; N], head: u16 }
    #[c_layout(instance(Defaults))] struct Defaults<T: Copy = u16, const N: usize = 2> { items: [T; N], head: T }
    #[c_layout(instance(Projected<Narrow>))] struct Projected<A> where A: Abi { items: [A::Word; 2], head: A::Word }
    #[c_layout(instance(Mixed<'static, u16>))] struct Mixed<'a, T: 'a> { items: [T; 2], head: T, life: PhantomData<&'a T> }
    #[c_layout(instance(Elided<'_, u16>))] struct Elided<'a, T> { items: [T; 2], head: T, life: PhantomData<&'a T> }
    #[c_layout(instance(Stated<u16>))] struct Stated<T> { items: [T; 2], #[c_layout(as = T)] head: Foreign<T> }
    #[c_layout(instance(StatedThere<i16>, field(head, as = T)))] struct StatedThere<T> { items: [u16; 2], head: Foreign<T> } //~ differs in kind
    #[c_layout(instance(Kind<i16>))] struct Kind<T> { items: [u16; 2], head: T } //~ `Kind<i16>::head` differs in kind
    #[c_layout(instance(Second<2>), instance(Second<3>))] struct Second<const N: usize> { items: [u16; N], head: u16 } //~ `Second<3>::items` has size 6
}

#[derive(CLayout)] #[repr(C)]
#[c_layout(c = "struct ints { int v; }; struct reals { float v; };")]
#[c_layout(instance(Boxed<i32>, rename = "ints"), instance(Boxed<f32>, rename = "reals"), instance(Boxed<u8>, rust_only, size = 1))]
struct Boxed<T> { v: T }

against! { c = "struct ints { int v; }; struct s { struct ints v; };"
    struct Right { v: Boxed<i32> }
    struct OtherInstance { v: Boxed<f32> } //~ it is a mirror of `reals`
}

#[derive(CLayout)] #[repr(transparent)] #[c_layout(instance(Register<u32>, size = 4))]
struct Register<T>(T);

against! { c = "struct s { unsigned v; };"
    struct Named { v: Register<u32> }
    struct Unnamed { v: Register<f32> } //~ it is a float
}

#[derive(CLayout)] #[repr(transparent)] struct Callback<T>(Cell<Option<extern "C" fn(&T)>>);
#[derive(CLayout)] #[repr(transparent)] struct Rows<T>(MaybeUninit<[T; 2]>);

against! { c = "struct s { void (*f)(void); short v[2]; };"
    struct Right { f: Callback<u8>, v: Rows<i16> }
    struct Unsigned { f: Callback<u8>, v: Rows<u16> } //~ differs in kind
}

against! { c = "#include <stddef.h>\nstruct s { size_t f; };"
    struct Nested { f: Callback<u8> } //~ it is a pointer
    #[c_layout(instance(Wrapped<u8>))] struct Wrapped<T> { f: Cell<Option<extern "C" fn(&T)>> } //~ it is a pointer
}

alone! {
    struct Unchecked<T, const N: usize>(u8, [T; N]);
    struct TwoLifetimes<'a, 'b, T>(Option<&'a T>, Option<&'b T>, PhantomData<&'a T>, PhantomData<&'b T>);
    struct TwoCells<'a, 'b, T>(Cell<&'a T>, Cell<&'b T>, Tail<&'a T>, Tail<&'b T>);
    struct Linked<'a, T>(T, Cell<Option<&'a Self>>, Option<NonNull<Linked<'a, T>>>, Option<extern "C" fn(&T)>);
    struct HoldsThem(TwoLifetimes<'static, 'static, Foreign<u8>>, TwoCells<'static, 'static, u8>, Linked<'static, u8>);
    union Either<A: Copy, B: Copy> { a: A, b: B }
    struct Tail<T: ?Sized>(u8, T);
    struct Pointee<T: ?Sized>(*const T);
    #[c_layout(size = 2 * size_of::<T>(), instance(Pair<u8>), instance(Pair<u32>))] struct Pair<T>(T, #[c_layout(offset = size_of::<T>())] T);
    #[c_layout(size = N, instance(Words<3>))] struct Words<const N: usize>([u16; N]); //~ `Words<3>` has size 6, but is pinned to size 3
    #[c_layout(no_padding, instance(Dense<u16>), instance(Dense<u8>))] struct Dense<T>(T, u16); //~ `Dense<u8>::1` follows padding
    #[c_layout(size = 4)] struct Pinned<T>(T); //~ is generic
    #[c_layout(no_padding)] struct Unpadded<T>(T); //~ is generic
    #[c_layout(portable)] struct Portable<T>(T); //~ is generic
    struct Offset<T>(#[c_layout(offset = 0)] T); //~ is generic
    #[c_layout(c = "struct sourced { int v; };")] struct Sourced<T>(T); //~ is generic
    #[c_layout(size = 4, instance(Aliased<i32>), instance(Aliased<c_int>))] struct Aliased<T>(T);
    #[c_layout(instance(StatedForOne<u32>))] struct StatedForOne<T>(#[c_layout(as = u8)] Foreign<T>); //~ its `as` type
    struct StatedShared<T>(#[c_layout(as = u8)] Foreign<u32>, T); //~ its `as` type
}

const _: () = assert!(Unchecked::<u32, 2>::LAYOUT.size() == 12 && Unchecked::<u8, 2>::LAYOUT.padding() == 0);
const _: () = assert!(Tail::<u16>::LAYOUT.fields()[1].offset() == 2);

against! { c = "struct s { int n; unsigned d[2]; };"
    #[c_layout(instance(Right<i32>))] struct Right<T> { n: T, d: MaybeUninit<[Foreign<u32>; 2]> }
    #[c_layout(instance(Halves<i32>))] struct Halves<T> { n: T, d: MaybeUninit<[Foreign<u16>; 4]> } //~ differs in kind
}
