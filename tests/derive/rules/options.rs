// Mistakes in attributes. Each is reported, and none twice.

alone! {
    #[c_layout(sise = 4)] //~ did you mean `size`
    struct TypoAndSlice(u8, [u8]); //~ has no fixed size
    #[c_layout(haeder = "a.h", define = "A")] struct MisspeltSource(u8); //~ did you mean `header`
    struct MisspeltWaiver(#[c_layout(layout_onl)] fn()); //~ did you mean `layout_only`
}

#[derive(CLayout)] #[c_layout(sise = 4)] //~ did you mean `size`
struct TypoAndNoRepr(u8); //~ needs `#[repr(C)]`
#[derive(CLayout)] enum Tagged { A(u8) } //~ needs `#[repr(C)]`

// rustc's own error is the only one.
#[derive(CLayout)] #[repr(C, packed(0))] struct PackedZero(u8, u32); //~ not a power of two
#[derive(CLayout)] #[repr(C, align(0))] struct AlignZero(u8, u32); //~ not a power of two
#[derive(CLayout)] #[repr(C, align(3))] struct AlignThree(u8); //~ not a power of two
#[derive(CLayout)] #[repr(C, align(0x4000_0000))] struct AlignHuge(u8); //~ larger than 2^29

alone! {
    #[c_layout(instance(self::ByPath::<u8>), size = 1)] struct ByPath<T>(T);
    #[c_layout(instance(Option<Inside<u8>>))] struct Inside<T>(T); //~ expected an instance of `Inside`
    #[c_layout(instance(*mut Pointee<u8>))] struct Pointee<T>(T); //~ expected an instance of `Pointee`
}

alone! {
    struct Padding(#[c_layout(padding, padding)] u8); //~ `padding` is given twice
    struct Waiver(#[c_layout(layout_only, layout_only)] u8); //~ `layout_only` is given twice
}
