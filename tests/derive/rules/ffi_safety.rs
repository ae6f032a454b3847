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
