// An enum with fields, against a tag and a union.

#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct point { short x, y; };")]
struct Point { x: i16, y: i16 }

// As cbindgen writes `repr(C)` for C.
against! { c = "struct point { short x, y; };
                typedef enum { Dot, Circle, At, Pair, Rect } Tag;
                typedef struct { unsigned char _0; float _1; } Pair_Body;
                typedef struct { short width, height; } Rect_Body;
                struct s { Tag tag; union { struct { unsigned short circle; }; struct { struct point at; }; Pair_Body pair; Rect_Body rect; }; };"
    #[c_layout(portable)] enum Right { Dot, Circle(u16), At(Point), Pair(u8, f32), Rect { width: i16, height: i16 } }
    enum Markers<'a> { Dot(PhantomData<&'a u8>), Circle((), u16), At(Point), Pair(u8, f32), Rect(i16, i16) }
    enum Renamed { Dot, #[c_layout(rename = "Circle")] Round(u16), At(Point), Pair(u8, f32), Rect { #[c_layout(rename = "width")] w: i16, height: i16 } }
    #[c_layout(ignore(Rect))] enum Ignored { Dot, Circle(u16), At(Point), Pair(u8, f32) }
    #[c_layout(ignore(rect.height))] enum IgnoredMember { Dot, Circle(u16), At(Point), Pair(u8, f32), Rect { width: i16 } }
    #[c_layout(instance(Generic<u16>))] enum Generic<T> { Dot, Circle(T), At(Point), Pair(u8, f32), Rect(i16, i16) }
    enum Kind { Dot, Circle(i16), At(Point), Pair(u8, f32), Rect(i16, i16) } //~ `Kind::Circle::0` differs in kind
    enum Widened { Dot, Circle(u16), At(Point), Pair(u16, f32), Rect(i16, i16) } //~ `Widened::Pair::0` has size 2
    enum Swapped { Dot, Circle(u16), At(Point), Pair(u8, f32), Rect { height: i16, width: i16 } } //~ `Swapped::Rect::height` has offset 4
    enum Reordered { Circle(u16), Dot, At(Point), Pair(u8, f32), Rect(i16, i16) } //~ `Reordered::Circle` has value 0
    enum Inserted { Dot, Line, Circle(u16), At(Point), Pair(u8, f32), Rect(i16, i16) } //~ `Inserted::Line` has no namesake
    enum Dropped { Dot, Circle(u16), At(Point), Pair(u8, f32) } //~ has no variant for C's `Rect`
    enum ShortBody { Dot, Circle(u16), At(Point), Pair(u8, f32), Rect { width: i16 } } //~ `ShortBody::Rect` has no field for C's `short height`
    enum LongBody { Dot, Circle(u16, u16), At(Point), Pair(u8, f32), Rect(i16, i16) } //~ `LongBody::Circle::1` has offset 6
    enum Emptied { Dot, Circle, At(Point), Pair(u8, f32), Rect(i16, i16) } //~ `Emptied::Circle` has no field for
    enum Filled { Dot(u8), Circle(u16), At(Point), Pair(u8, f32), Rect(i16, i16) } //~ `Filled::Dot` has fields, but
    #[c_layout(prefix)] enum Prefix { Dot, Circle(u16) } //~ `prefix` is for structs
    enum Extends { Dot, Circle(#[c_layout(extends)] [u16; 2]) } //~ `extends` is not for
}

macro_rules! with_small_tag {
    ($language:ident = $source:literal $($item:item)*) => {
        const _: () = {$( #[derive(CLayout)] #[c_layout($language = $source, rename = "s")] $item )*};
    };
}

// `repr(u8)`: each arm starts with the tag.
with_small_tag! { c = "enum Tag { None = 3, Byte, Word }; typedef unsigned char Tag;
                       typedef struct { Tag tag; unsigned char low; short all; } Word_Body;
                       union s { Tag tag; struct { Tag byte_tag; unsigned char byte; }; Word_Body word; };"
    #[c_layout(portable)] #[repr(u8)] enum Right { None = 1 + 2, Byte(u8), Word { low: u8, all: i16 } }
    #[repr(u8)] enum FromZero { None, Byte(u8) = 4, Word(u8, i16) } //~ `FromZero::None` has value 0
    #[repr(C, u8)] enum TagOutside { None = 3, Byte(u8), Word(u8, i16) } //~ use `#[repr(u8)]`
    #[repr(u16)] enum WideTag { None = 3, Byte(u8), Word(u8, i16) } //~ has a tag of size 2, but C's `Tag tag` has size 1
}

// `repr(C, u8)`, as cbindgen writes it for C++.
with_small_tag! { cpp = "struct s { enum class Tag : unsigned char { Byte, Word, Nothing };
                         struct Byte_Body { unsigned char _0; }; struct Word_Body { short _0; }; struct Nothing_Body {};
                         Tag tag; union { Byte_Body byte; Word_Body word; Nothing_Body nothing; }; };"
    #[repr(C, u8)] enum Right { Byte(u8), Word(i16), Nothing(()) }
    #[repr(u8)] enum TagInside { Byte(u8), Word(i16), Nothing } //~ use `#[repr(C, u8)]`
    #[repr(C, u8)] enum Blob { Byte(u8), Word([i8; 2]), Nothing } //~ `Blob::Byte::0` has offset 1
    #[repr(C, u8, align(4))] enum Aligned { Byte(u8), Word(i16), Nothing } //~ has alignment 4
}

// As people write them.
against! { c = "struct point { short x, y; }; enum kind { KIND_NUMBER, KIND_PLACE, KIND_SPAN };
                struct s { enum kind kind; union { float f; struct point place; struct { short from, reserved, to; }; } as; };"
    enum Right { #[c_layout(rename = "f")] Number(f32), Place(Point), Span { from: i16, _gap: u16, to: i16 } }
    enum Flat { #[c_layout(rename = "f")] Number { value: f32 }, Place { x: i16, y: i16 }, Span { from: i16, reserved: i16, to: i16 } }
    // With a short enum as its tag, the ignored float is what aligns the union.
    #[cfg(not(target_arch = "arm"))] #[c_layout(ignore(as.f))] #[repr(align(4))] enum Ignored { Number, Place(Point), Span { from: i16, _gap: u16, to: i16 } }
    enum NoArm { Number(f32), Place(Point), Span { from: i16, _gap: u16, to: i16 } } //~ has no arm of that name
    enum SpareArm { Number, Place(Point), Span { from: i16, _gap: u16, to: i16 } } //~ has no variant that holds C's `as.f`
    enum ShortGap { #[c_layout(rename = "f")] Number(f32), Place(Point), Span { from: i16, _gap: u8, to: i16 } } //~ no field for bytes
}

against! { c = "struct s { int kind; union { int a; } as; };"
    enum IntegerTag { A(i32) } //~ starts with an enum for a tag
}

#[derive(CLayout)] #[repr(C, u8)] #[c_layout(c = "enum t : unsigned char { A, B }; struct item { enum t tag; union { short a, b; }; };")]
enum Item { A(i16), B(i16) }
#[derive(CLayout)] #[repr(u8)] #[c_layout(no_padding, portable, size = 2)]
enum Dense { A(u8), B(i8) }
#[derive(CLayout)] #[repr(u8)] enum Sparse { A(u8), B }
#[derive(CLayout)] #[repr(C)] enum WithoutFields { A(), B {} }

against! { c = "enum t : unsigned char { A, B }; struct item { enum t tag; union { short a, b; }; };
                struct s { struct item item; struct { short x, y; } other; };"
    #[c_layout(portable)] struct Holds { item: Item, other: [i16; 2] }
    struct ForAnother { item: Item, other: Item } //~ it is a mirror of `item`
}

alone! {
    #[c_layout(no_padding, portable)] struct HoldsDense(Dense);
    #[c_layout(no_padding)] struct HoldsSparse(Sparse); //~ has padding inside
    #[c_layout(no_padding)] enum ShortVariant { A(u32), B(u16) } //~ despite `no_padding`
    enum Unsafe { A(&'static str) } //~ `Unsafe::A::0` has type
}

#[derive(CLayout)] enum NoRepr { A(u8) } //~ needs `#[repr(C)]`
