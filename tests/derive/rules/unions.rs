// One whole arm, or one field, accounts for a union.

against! { c = "union s { int number; float real; short halves[2]; };"
    union All { number: i32, real: f32, halves: [i16; 2] }
    union AnyOrder { halves: [i16; 2], number: i32 }
    union OneArm { real: f32 }
    union Dropping { number: ManuallyDrop<i32> }
    struct AsStruct { number: i32 }
    struct AsTuple(f32);
    union WrongArm { number: i32, real: u32 } //~ `WrongArm::real` differs in kind
    union Invented { number: i32, other: u16 } //~ has no such member
    union LessAligned { halves: [i16; 2] } //~ has alignment 2
    struct SideBySide { number: i32, real: f32 } //~ `SideBySide::real` has offset 4
    struct NoArmsKind(u32); //~ differs in kind
}

against! { c = "struct s { int number; float real; };"
    union ForAStruct { number: i32, real: f32 } //~ `ForAStruct::real` has offset 0
}

against! { c = "union s { short small; int large[2]; };"
    union Filled { small: i16, _fill: [u32; 2] }
    #[repr(align(4))] union Small { small: i16 } //~ no field for bytes 2..8
}

against! { c = "struct s { int tag; union { int number; float real; struct { short x, y; }; }; };"
    struct Number { tag: i32, number: i32 }
    struct Flat { tag: i32, x: i16, y: i16 }
    struct OneField { tag: i32, data: f32 }
    struct Covered { tag: i32, #[c_layout(covers(number, real))] data: [u8; 4] }
    struct HalfAnArm { tag: i32, x: i16, _rest: i16 } //~ no field for C's `short y`
    struct NoArmsKind { tag: i32, data: u32 } //~ differs in kind
    struct OnlyFiller { tag: i32, _data: u32 } //~ no field for
    struct LeftOut { tag: i32 } //~ no field for
}

#[derive(CLayout)] #[repr(C)] #[c_layout(c = "union value { short small; int large; };")]
union Value { small: i16, large: i32 }

against! { c = "union value { short small; int large; }; struct s { int tag; union value v; };"
    struct Mirror { tag: i32, v: Value }
    struct Scalar { tag: i32, v: i32 }
    struct Blob { tag: i32, v: [u8; 4] }
    struct LargeArm { tag: i32, #[c_layout(rename = "v.large")] v: i32 }
    struct SmallArmFilled { tag: i32, #[c_layout(rename = "v.small")] v: i16, _rest: u16 }
    struct SmallArm { tag: i32, #[c_layout(rename = "v.small")] v: i16 } //~ no field for bytes 6..8
    struct Float { tag: i32, v: f32 } //~ differs in kind
    struct TooSmall { tag: i32, v: i16 } //~ has size 2
}

against! { c = "union s { struct { short a; }; struct { short b, c; }; };"
    union Second { arm: [i16; 2] }
    union Both { first: [i16; 1], second: [i16; 2] }
    union First { arm: [i16; 1] } //~ has size 2
}
