// Which C item a binding stands for: by bindgen's names, by its symbol, or after `c_prefix`.

#[clayout::check(c = "
    enum knob { LEFT, RIGHT = 4 };
    enum dial { UP = 1, type = 2 };
    enum lever { PULL = 1, YANK = 1, PUSH = 2 };
    typedef enum { SLOW = 1 } speed;
    enum { FIRST = 7 };
    enum { SECOND = -7 };
    enum { THIRD = 8 };
    enum { FOURTH = 9 };
    struct outer { enum { INNER = 3 } kind; enum tagged { TAGGED = 5 } other; };
    #define offset_t short
    #define old_name new_name
    void new_name(void);
    void match(void);
    void labelled(void);
    #define with_arguments(a) a
    #define EMPTY
    static const short FIXED = 6;
")]
pub mod bindgen {
    use core::ffi::c_int;
    #[cfg(not(target_env = "msvc"))]
    use core::ffi::c_uint as Enum;
    #[cfg(target_env = "msvc")]
    use core::ffi::c_int as Enum;

    pub type knob = Enum;
    pub const knob_LEFT: knob = 0;
    pub const knob_RIGHT: knob = 5; //~ `knob_RIGHT` is 5
    pub const knob_UP: knob = 1; //~ declares no constant `knob_UP`
    pub const RIGHT: knob = 4;
    pub mod dial {
        pub type Type = super::Enum;
        pub const UP: Type = 1;
        pub const type_: Type = 2;
    }
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub enum lever { PULL = 1, PUSH = 2 }
    impl lever {
        pub const YANK: lever = lever::PULL;
    }
    #[repr(transparent)]
    pub struct speed(pub Enum);
    impl speed {
        pub const SLOW: speed = speed(1);
        pub const FAST: speed = speed(2); //~ declares no constant for `speed::FAST`
    }
    pub const speed_SLOW: speed = speed(1);

    // Their numbers are those of a run that left other types out.
    pub const FIRST: _bindgen_ty_7 = 7;
    pub type _bindgen_ty_7 = Enum;
    pub mod _bindgen_ty_1 {
        pub type Type = super::c_int;
        pub const SECOND: Type = -7;
    }
    pub const THIRD: _bindgen_ty_2 = _bindgen_ty_2::THIRD;
    #[repr(C)]
    #[derive(Clone, Copy)]
    pub enum _bindgen_ty_2 { THIRD = 8 }
    pub const FOURTH: _bindgen_ty_3 = 9; pub type _bindgen_ty_3 = u8; //~ `_bindgen_ty_3`

    #[repr(C)]
    pub struct outer { pub kind: outer__bindgen_ty_1, pub other: outer_tagged }
    pub const outer_INNER: outer__bindgen_ty_1 = 3;
    pub type outer__bindgen_ty_1 = Enum;
    pub const outer_tagged_TAGGED: outer_tagged = 5;
    pub type outer_tagged = Enum;
    #[repr(C)]
    pub struct __IncompleteArrayField<T>(core::marker::PhantomData<T>, [T; 0]);

    pub type __builtin_va_list = *mut u8;
    pub type offset_t = i16;
    pub const FIXED: i16 = 6;
    pub const EMPTY: u8 = 1; //~ cannot check `EMPTY`
    unsafe extern "C" {
        #[link_name = "new_name"]
        pub fn old_name();
        #[link_name = "match"]
        pub fn match_();
        #[link_name = concat!("label", stringify!(led))]
        pub fn any_name();
        pub fn with_arguments(a: c_int); //~ `with_arguments` is a macro with arguments
        #[link_name = "\u{1}_Z3foov"] pub fn foo(); //~ has C++ linkage
    }
    pub mod unrenamed {
        unsafe extern "C" {
            pub fn old_name(); //~ `new_name`
        }
    }
}

#[clayout::check(c_prefix = "Gx", c = "
    typedef unsigned short GxFlags;
    #define GX_TRUE 1
    #define TRUE 2
    void gxCreateImage(GxFlags);
    typedef enum GxResult { GX_SUCCESS, GX_ERROR_LOST = -4, GX_RESULT_MAX_ENUM = 0x7fff } GxResult;
    typedef enum GxCountFlagBitsKHR {
        GX_COUNT_1_BIT_KHR = 1, GX_COUNT_MANY_BIT_KHR = 2, GX_COUNT_ODD_BIT_EXT = 4, GX_COUNTING_KHR = 8,
    } GxCountFlagBitsKHR;
    typedef GxFlags GxCountFlagsKHR;
    typedef unsigned long long GxAccessFlags2, GxAccessFlagBits2;
    static const GxAccessFlagBits2 GX_ACCESS_2_READ_BIT = 1ULL << 40;
    typedef short GxLevel;
    #define GX_LEVEL_HIGH 9
")]
pub mod prefixed {
    pub type Flags = u16;
    pub const TRUE: u8 = 1;
    unsafe extern "C" {
        #[link_name = "gxCreateImage"]
        pub fn create_image(flags: Flags);
    }
    pub mod elsewhere {
        use super::*;
        impl CountFlagsKHR {
            pub const ODD_EXT: Self = Self(4);
            pub const ODD: Self = Self(4); //~ declares no constant for `CountFlagsKHR::ODD`
        }
    }
    #[repr(transparent)]
    pub struct Result(i32);
    impl Result {
        pub const SUCCESS: Self = Self(0);
        pub const ERROR_LOST: Self = Self(-3); //~ `Result::ERROR_LOST` is -3
        pub const LOST: Self = Self(-4); //~ declares no constant for `Result::LOST`
        pub const COUNT: usize = 2;
        const PRIVATE: Self = Self(7);
        #[c_layout(rename = "GX_ERROR_LOST")]
        pub const GONE: Self = Self(-4);
    }
    #[repr(transparent)]
    pub struct CountFlagsKHR(Flags);
    impl CountFlagsKHR {
        pub const TYPE_1: Self = Self(1);
        pub const MANY: Self = Self(2);
        pub const MANY_BIT_KHR: Self = Self(3); //~ `CountFlagsKHR::MANY_BIT_KHR` is 3
    }
    #[repr(transparent)]
    pub struct AccessFlags2(u64);
    impl AccessFlags2 {
        pub const READ: Self = Self(1 << 40);
    }
    #[repr(transparent)]
    pub struct Level(i16);
    impl Level {
        pub const HIGH: Level = Level(9);
    }
}
