// Mistakes in attributes. Each is reported, and none twice.

alone! {
    #[c_layout(sise = 4)] //~ did you mean `size`
    struct TypoAndSlice(u8, [u8]); //~ has no fixed size
    #[c_layout(haeder = "a.h", define = "A")] struct MisspeltSource(u8); //~ did you mean `header`
    struct MisspeltWaiver(#[c_layout(layout_onl)] fn()); //~ did you mean `layout_only`
}

#[derive(CLayout)] #[c_layout(sise = 4)] //~ did you mean `size`
struct TypoAndNoRepr(u8); //~ needs `#[repr(C)]`
#[derive(CLayout)] enum Tagged { A(u8) } //~ takes enums without fields
