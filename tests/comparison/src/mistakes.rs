//! The mistakes, each an edit to lzma-sys's source.

pub struct Mistake {
    pub label: &'static str,
    /// The item that is wrong afterwards.
    pub item: &'static str,
    /// It is in the source once.
    right: &'static str,
    wrong: &'static str,
}

impl Mistake {
    pub fn planted_in(&self, source: &str) -> String {
        assert_eq!(source.matches(self.right).count(), 1, "`{}`", self.right);
        source.replace(self.right, self.wrong)
    }
}

macro_rules! mistakes {
    ($($label:literal, $item:ident: $right:literal => $wrong:literal;)*) => {
        &[$(Mistake { label: $label, item: stringify!($item), right: $right, wrong: $wrong }),*]
    };
}

pub const MISTAKES: &[Mistake] = mistakes! {
    "A field is too narrow", lzma_stream:
        "pub total_in: u64" => "pub total_in: u32";
    "Two fields of one type are swapped", lzma_options_lzma:
        "pub lc: u32,\n    pub lp: u32" => "pub lp: u32,\n    pub lc: u32";
    "A field has the wrong sign", lzma_mt:
        "pub threads: u32" => "pub threads: i32";
    "A field is a float, not an integer", lzma_mt:
        "pub block_size: u64" => "pub block_size: f64";
    "A struct lacks its last field", lzma_allocator:
        "pub opaque: *mut c_void," => "";
    "A private field is a float, not an integer", lzma_mt:
        "reserved_int5: u64" => "reserved_int5: f64";
    "A struct is packed", lzma_filter:
        "#[repr(C)]\npub struct lzma_filter" => "#[repr(C, packed)]\npub struct lzma_filter";
    "A field points to the wrong struct", lzma_mt:
        "pub filters: *const lzma_filter" => "pub filters: *const lzma_allocator";
    "A field's pointer lacks `const`", lzma_stream:
        "pub next_in: *const u8" => "pub next_in: *mut u8";
    "A callback's argument is too narrow", lzma_allocator:
        "(*mut c_void, usize, usize)" => "(*mut c_void, u32, usize)";
    "A callback that may be null is no `Option`", lzma_allocator:
        "Option<extern \"C\" fn(*mut c_void, *mut c_void)>" => "extern \"C\" fn(*mut c_void, *mut c_void)";
    "A callback has Rust's calling convention", lzma_allocator:
        "extern \"C\" fn(*mut c_void, *mut c_void)" => "fn(*mut c_void, *mut c_void)";
    "An enumerator has the wrong value", LZMA_FINISH:
        "LZMA_FINISH: lzma_action = 3" => "LZMA_FINISH: lzma_action = 4";
    "A macro's constant has the wrong value", LZMA_PRESET_EXTREME:
        "1 << 31" => "1 << 30";
    "A 64-bit constant is cut to 32 bits", LZMA_VLI_UNKNOWN:
        "LZMA_VLI_UNKNOWN: lzma_vli = u64::MAX" => "LZMA_VLI_UNKNOWN: u32 = u32::MAX";
    "A constant is not in the header", LZMA_FILTER_Z80:
        "LZMA_FILTER_SPARC" => "LZMA_FILTER_Z80";
    "An alias is too wide", lzma_bool:
        "type lzma_bool = c_uchar" => "type lzma_bool = u32";
    "An alias has the wrong sign", lzma_bool:
        "type lzma_bool = c_uchar" => "type lzma_bool = i8";
    "An argument is too narrow", lzma_memlimit_set:
        "lzma_memlimit_set(strm: *mut lzma_stream, memlimit: u64" => "lzma_memlimit_set(strm: *mut lzma_stream, memlimit: u32";
    "An argument has the wrong sign", lzma_easy_encoder_memusage:
        "lzma_easy_encoder_memusage(preset: u32" => "lzma_easy_encoder_memusage(preset: i32";
    "An argument is missing", lzma_crc32:
        "size: usize, crc: u32" => "size: usize";
    "Two arguments of different types are swapped", lzma_auto_decoder:
        "lzma_auto_decoder(strm: *mut lzma_stream, memlimit: u64, flags: u32" => "lzma_auto_decoder(strm: *mut lzma_stream, flags: u32, memlimit: u64";
    "Two arguments of one type are swapped", lzma_get_progress:
        "progress_in: *mut u64, progress_out: *mut u64" => "progress_out: *mut u64, progress_in: *mut u64";
    "A result is too narrow", lzma_physmem:
        "lzma_physmem() -> u64" => "lzma_physmem() -> u32";
    "A `void` function has a result", lzma_end:
        "lzma_end(strm: *mut lzma_stream)" => "lzma_end(strm: *mut lzma_stream) -> lzma_ret";
    "An argument has one pointer too many", lzma_code:
        "lzma_code(strm: *mut" => "lzma_code(strm: *mut *mut";
    "An argument that C writes through is `*const`", lzma_lzma_preset:
        "lzma_lzma_preset(options: *mut" => "lzma_lzma_preset(options: *const";
    "An argument points to too narrow an integer", lzma_properties_size:
        "lzma_properties_size(size: *mut u32" => "lzma_properties_size(size: *mut u16";
    "An argument points to the wrong struct", lzma_stream_encoder_mt_memusage:
        "mt_memusage(options: *const lzma_mt" => "mt_memusage(options: *const lzma_filter";
    "A function is variadic, and C's is not", lzma_check_size:
        "lzma_check_size(check: lzma_check" => "lzma_check_size(check: lzma_check, ...";
    "A function has the wrong calling convention", lzma_cputhreads:
        "pub fn lzma_cputhreads() -> u32;" => "} extern \"win64\" { pub fn lzma_cputhreads() -> u32; } extern \"C\" {";
    "A `link_name` names another function of the same type", lzma_memlimit_get:
        "pub fn lzma_memlimit_get" => "#[link_name = \"lzma_memusage\"] pub fn lzma_memlimit_get";
    "A function is not in the header", lzma_version_code:
        "fn lzma_version_number" => "fn lzma_version_code";
    "A function is in the header, and the library lacks it", lzma_left_out:
        "pub fn lzma_physmem" => "pub fn lzma_left_out() -> u32; pub fn lzma_physmem";
};
