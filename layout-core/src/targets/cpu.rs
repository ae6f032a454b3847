//! The macros that a target's processor model, float ABI and system variant add.
//!
//! Each group lists `NAME` or `NAME=VALUE`, as `-D` would.

pub const I586: &str = "__i586__ __i586 __pentium__ __pentium";
pub const I686: &str = "__i686__ __i686 __pentiumpro__ __pentiumpro";
pub const SSE2: &str = "__MMX__ __SSE__ __SSE2__ __SSE_MATH__ __SSE2_MATH__";
pub const SSSE3: &str = "__SSE3__ __SSSE3__";
pub const SSE4: &str = "__SSE4_1__ __SSE4_2__";

pub const M_IX86: &str = "_M_IX86=600 _M_IX86_FP=2";
pub const M_X64: &str = "_M_X64=100 _M_AMD64=100";
pub const M_ARM64: &str = "_M_ARM64";
pub const M_ARM64EC: &str = "_M_ARM64EC";

pub const V5TE: &str = "__ARM_ARCH=5 __ARM_ARCH_5TE__ __ARM_ARCH_ISA_ARM __ARM_ARCH_ISA_THUMB";
pub const V6: &str = "__ARM_ARCH=6 __ARM_ARCH_6__ __ARM_ARCH_ISA_ARM __ARM_ARCH_ISA_THUMB";
pub const V6M: &str = "__ARM_ARCH=6 __ARM_ARCH_6M__ __ARM_ARCH_PROFILE=77 __ARM_ARCH_ISA_THUMB";
pub const V7A: &str =
    "__ARM_ARCH=7 __ARM_ARCH_7A__ __ARM_ARCH_PROFILE=65 __ARM_ARCH_ISA_ARM __ARM_ARCH_ISA_THUMB=2";
pub const V7R: &str =
    "__ARM_ARCH=7 __ARM_ARCH_7R__ __ARM_ARCH_PROFILE=82 __ARM_ARCH_ISA_ARM __ARM_ARCH_ISA_THUMB=2";
pub const V7M: &str = "__ARM_ARCH=7 __ARM_ARCH_7M__ __ARM_ARCH_PROFILE=77 __ARM_ARCH_ISA_THUMB=2";
pub const V7EM: &str = "__ARM_ARCH=7 __ARM_ARCH_7EM__ __ARM_ARCH_PROFILE=77 __ARM_ARCH_ISA_THUMB=2";
pub const V8R: &str =
    "__ARM_ARCH=8 __ARM_ARCH_8R__ __ARM_ARCH_PROFILE=82 __ARM_ARCH_ISA_ARM __ARM_ARCH_ISA_THUMB=2";
pub const V8M_BASE: &str =
    "__ARM_ARCH=8 __ARM_ARCH_8M_BASE__ __ARM_ARCH_PROFILE=77 __ARM_ARCH_ISA_THUMB";
pub const V8M_MAIN: &str =
    "__ARM_ARCH=8 __ARM_ARCH_8M_MAIN__ __ARM_ARCH_PROFILE=77 __ARM_ARCH_ISA_THUMB=2";
pub const THUMB: &str = "__thumb__ __THUMBEL__";
pub const THUMB2: &str = "__thumb__ __thumb2__ __THUMBEL__";
pub const SOFT: &str = "__ARM_PCS __SOFTFP__";
pub const SOFTFP: &str = "__ARM_PCS __ARM_FP=12";
pub const HARD: &str = "__ARM_PCS_VFP __ARM_FP=12";
pub const HARD_SINGLE: &str = "__ARM_PCS_VFP __ARM_FP=4";
pub const NEON: &str = "__ARM_NEON __ARM_NEON__";
pub const NEON64: &str = "__ARM_NEON __ARM_FP=14";

pub const ARM64: &str = "__arm64__ __arm64 __ARM_NEON__ __ARM64_ARCH_8__ __AARCH64_SIMD__";

/// Clang defines each of these on Apple's systems, as 0 unless a group below sets it.
pub const APPLE_CONDITIONALS: &str = "TARGET_OS_OSX TARGET_OS_IPHONE \
    TARGET_OS_IOS TARGET_OS_TV TARGET_OS_WATCH TARGET_OS_NANO TARGET_OS_VISION \
    TARGET_OS_DRIVERKIT TARGET_OS_MACCATALYST TARGET_OS_UIKITFORMAC TARGET_OS_SIMULATOR \
    TARGET_IPHONE_SIMULATOR TARGET_OS_EMBEDDED TARGET_OS_LINUX TARGET_OS_UNIX \
    TARGET_OS_WIN32 TARGET_OS_WINDOWS";
pub const MACOS: &str = "TARGET_OS_OSX";
pub const IOS: &str = "TARGET_OS_IPHONE TARGET_OS_IOS";
pub const TVOS: &str = "TARGET_OS_IPHONE TARGET_OS_TV";
pub const WATCHOS: &str = "TARGET_OS_IPHONE TARGET_OS_WATCH TARGET_OS_NANO";
pub const VISIONOS: &str = "TARGET_OS_IPHONE TARGET_OS_VISION";
pub const CATALYST: &str = "TARGET_OS_MACCATALYST TARGET_OS_UIKITFORMAC";
pub const DEVICE: &str = "TARGET_OS_EMBEDDED";
pub const SIMULATOR: &str =
    "TARGET_OS_SIMULATOR TARGET_IPHONE_SIMULATOR __APPLE_EMBEDDED_SIMULATOR__";

pub const ELF_V1: &str = "_CALL_ELF _CALL_LINUX _CALL_AIX _CALL_AIXDESC";
pub const ELF_V2: &str = "_CALL_ELF=2 _CALL_LINUX";
pub const IBM128: &str =
    "__LONG_DOUBLE_128__ __LONGDOUBLE128 __LONG_DOUBLE_IBM128__ __SIZEOF_IBM128__=16";
pub const VSX: &str = "__ALTIVEC__ __VSX__ __VEC__=10206 __POWER8_VECTOR__";

pub const RV_M: &str = "__riscv_mul __riscv_div __riscv_muldiv";
pub const RV_A: &str = "__riscv_atomic";
pub const RV_C: &str = "__riscv_compressed";
pub const RV_F: &str = "__riscv_flen=32 __riscv_fdiv __riscv_fsqrt __riscv_float_abi_single";
pub const RV_D: &str = "__riscv_flen=64 __riscv_fdiv __riscv_fsqrt __riscv_float_abi_double";
pub const RV_SOFT: &str = "__riscv_float_abi_soft";

pub const LOONGARCH_FPU: &str =
    "__loongarch_frlen=64 __loongarch_hard_float __loongarch_double_float";
pub const LOONGARCH_SOFT: &str = "__loongarch_frlen=0 __loongarch_soft_float";

pub const SPARC_V9: &str = "__sparc_v9__ _LONGLONG";
pub const SUN_V9: &str = "__sparcv9";
