// What is unsafe for FFI by its very shape. `ui/ffi_lint.rs` has what only rustc's lint can tell.

type Text = &'static str;

alone! {
    struct Wide(*const CStr); //~ not FFI-safe
    struct Slice<'a>(&'a [u8]); //~ not FFI-safe
    struct Object(NonNull<dyn Send>); //~ not FFI-safe
    struct Aliased(Text); //~ not FFI-safe
    struct Char([Cell<char>; 2]); //~ not FFI-safe
    struct Tagged(Option<*mut u8>); //~ not FFI-safe
    struct Niche(Option<bool>); //~ not FFI-safe
    struct Twice(Option<Option<extern "C" fn()>>); //~ not FFI-safe
    struct NoNiche(Option<Cell<&'static u8>>); //~ not FFI-safe
    struct Filler { _pad: char } //~ not FFI-safe
    struct RustAbi(Option<fn()>); //~ not FFI-safe
    struct Waived(#[c_layout(layout_only)] Text, #[c_layout(layout_only)] fn());
    struct HoldsWaived(Waived);

    struct Generic<T>(T);
    struct WaivedGeneric<T>(#[c_layout(layout_only)] T, #[c_layout(layout_only)] char);
    struct SharedChar<T>(T, char); //~ `SharedChar::1` has type `char`, which is not FFI-safe
    struct SharedWide<'a, T>(T, &'a str); //~ not FFI-safe
    #[c_layout(instance(Instance<char>))] struct Instance<T>(T); //~ not FFI-safe
    struct SafeArgument(Generic<u32>, WaivedGeneric<Text>);
    struct UnsafeArgument(Generic<Text>); //~ not FFI-safe
    struct DeepArgument([Generic<Generic<[char; 1]>>; 2]); //~ not FFI-safe
}

#[derive(CLayout)] #[repr(transparent)]
struct WaivedNewtype(#[c_layout(layout_only)] char);

alone! {
    struct HoldsWaivedNewtype(WaivedNewtype);
}

#[repr(C)] struct Empty;
#[repr(C)] struct Foreign(u32, *mut Rusty, [u8; 0], PhantomData<Rusty>);
#[repr(C)] union ForeignUnion { a: u32, b: f32 }
#[repr(u8)] enum ForeignEnum { A }
struct Rusty(u8, u32);

alone! {
    struct Pinned(u32, PhantomPinned, Empty, [Empty; 2], (), u128);
    struct HoldsPinned(Pinned, [Pinned; 2], Cell<Pinned>, Generic<Pinned>);
    struct HoldsForeign(Foreign, [Foreign; 2], MaybeUninit<Foreign>, Generic<Foreign>, ForeignUnion, ForeignEnum, c_void);
    struct Pointers(*mut Rusty, Option<&'static Rusty>, Option<NonNull<Rusty>>, AtomicPtr<Rusty>, core::pin::Pin<&'static Rusty>);
    struct WaivedRusty(#[c_layout(layout_only)] Rusty, #[c_layout(as = [u32; 2])] Rusty);
}

#[cfg(target_arch = "x86_64")]
alone! {
    #[c_layout(no_padding)] struct Vectors(core::arch::x86_64::__m128, [core::arch::x86_64::__m128i; 2]);
}
