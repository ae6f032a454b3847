//! Who may define a macro that the input does not: the compiler, its flags, or the C library.
//!
//! A list is words between spaces. One `*` in a word stands for any text.

use crate::source::Language;
use crate::target::{Arch, Compiler, Os, Target};

/// Compilers, languages, systems, processors and data models. No header defines these, so one that
/// the target lacks stays undefined.
const IDENTITIES: &str = "__cplusplus __STDC__ __STDC_VERSION__ __STDC_HOSTED__ __OBJC__ __OBJC2__ \
    __ASSEMBLER__ __CUDACC__ __CUDA_ARCH__ __HIPCC__ __OPENCL_VERSION__ __cplusplus_cli \
    __cplusplus_winrt _MANAGED __midl __DOXYGEN__ __CHECKER__ \
    __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__ __GNUG__ __clang* __llvm__ __apple_build_version__ \
    __APPLE_CC__ _MSC_* _MSVC_* __INTEL_* __ICC __ICL __BORLANDC__ __TURBOC__ __CODEGEARC__ \
    __WATCOMC__ __MWERKS__ __SUNPRO_* __IBMC__ __IBMCPP__ __xlC__ __xlc__ __ibmxl__ __HP_cc \
    __HP_aCC __DECC __DECCXX __PGI __NVCOMPILER __TINYC__ __DMC__ __SC__ __LCC__ __PCC__ __CC_ARM \
    __ARMCC_VERSION __ICCARM__ __IAR_SYSTEMS_ICC__ __TI_* __TASKING__ __CSMC__ __ghs__ __SDCC \
    __COMPCERT__ __EDG__ _CRAYC \
    _WIN16 _WIN32 _WIN64 _WIN32_WCE __WIN32 __WIN32__ __WIN64 __WIN64__ __WINNT __WINNT__ __NT__ \
    __WINDOWS__ __TOS_WIN__ __MINGW32__ __MINGW64__ __CYGWIN__ __CYGWIN32__ __MSYS__ __MSDOS__ \
    __DJGPP__ __OS2__ __APPLE__ __MACH__ __linux __linux__ __gnu_linux__ \
    __unix __unix__ __ANDROID__ __OHOS__ __FreeBSD__ __FreeBSD_kernel__ __NetBSD__ __OpenBSD__ \
    __DragonFly__ __bsdi__ __sun __sun__ __SVR4 __svr4__ __illumos__ _AIX __hpux __sgi __osf__ \
    __VMS __MVS__ __OS400__ __QNX__ __QNXNTO__ __HAIKU__ __BEOS__ __Fuchsia__ __redox__ __GNU__ \
    __gnu_hurd__ __minix __rtems__ __VXWORKS__ __vxworks __SYMBIAN32__ __native_client__ \
    __EMSCRIPTEN__ __wasi__ __ELF__ \
    __i386 __i386__ __x86_64 __x86_64__ __amd64 __amd64__ __ia64 __ia64__ __arm __arm__ \
    __arm64 __arm64__ __arm64ec__ __aarch64__ __ARMEB__ __ARMEL__ __AARCH64EB__ __AARCH64EL__ \
    __ARM_EABI__ __powerpc __powerpc__ __powerpc64__ __POWERPC__ __ppc__ __ppc64__ __PPC__ \
    __PPC64__ __s390__ __s390x__ __sparc __sparc__ __sparc64__ __sparcv9 __sparc_v9__ __arch64__ \
    __mips __mips__ __mips64 __MIPSEB* __MIPSEL* _MIPSEB _MIPSEL __riscv __riscv_xlen \
    __loongarch__ __loongarch64 __wasm __wasm__ __wasm32 __wasm32__ __wasm64 __wasm64__ __asmjs__ \
    __alpha __alpha__ __hppa __hppa__ __m68k__ __sh__ __vax__ __AVR __AVR__ __MSP430__ __xtensa__ \
    __XTENSA__ __hexagon__ __bpf__ __NVPTX__ __e2k__ _M_IX86 _M_X64 _M_AMD64 _M_IA64 _M_ARM \
    _M_ARM64 _M_ARM64EC _M_ALPHA _M_PPC _M_MRX000 _M_I86 _M_CEE \
    __LP64__ _LP64 __ILP32__ __LLP64__ __BYTE_ORDER__ __ORDER_*_ENDIAN__ __FLOAT_WORD_ORDER__ \
    __BIG_ENDIAN__ __LITTLE_ENDIAN__ __CHAR_BIT__ __CHAR_UNSIGNED__ __WCHAR_UNSIGNED__ \
    _CHAR_UNSIGNED __SIZEOF_*__ __BIGGEST_ALIGNMENT__ __ARM_PCS* __SOFTFP__ \
    __ARM_BIG_ENDIAN __ARM_ARCH_*M__ __ARM_ARCH_8M_* __riscv_float_abi_*";
const PLAIN_IDENTITIES: &str = "linux unix sun i386 macintosh MSDOS VMS RC_INVOKED SWIG Q_MOC_RUN";

/// MinGW's GCC predefines these, but with MSVC they come from `windows.h`.
const WINDOWS_IDENTITIES: &str = "WIN32 WIN64 WINNT _WINDOWS _X86_ _AMD64_";

const LINUX_LIBRARIES: &str = "__GLIBC* __GNU_LIBRARY__ __UCLIBC* __BIONIC__";

/// Whether no system header of the target defines `name`.
pub fn is_beyond_headers(name: &str, target: &Target) -> bool {
    let identities = if name.starts_with('_') {
        IDENTITIES
    } else {
        PLAIN_IDENTITIES
    };
    is_listed(identities, name)
        || (!target.is_windows() && is_listed(WINDOWS_IDENTITIES, name))
        || (is_listed(LINUX_LIBRARIES, name) && !target.triple.contains("linux"))
}

const GNU_FLAGS: &str = "__OPTIMIZE__ __OPTIMIZE_SIZE__ __NO_INLINE__ __PIC__ __pic__ __PIE__ __pie__ \
    __SSP* __SANITIZE_* __FAST_MATH__ __FINITE_MATH_ONLY__ __NO_MATH_ERRNO__ __GCC_* __GXX_* \
    __GNUC_*_INLINE__ __GNUC_*_NAME __VERSION__ __EXCEPTIONS __DEPRECATED __ATOMIC_* __FLT* __DBL_* \
    __LDBL_* __DEC*__ __BFLT16_* __FP_FAST_* __INT*__ __UINT*__ __S*_MAX__ __W*_MAX__ __W*_MIN__ \
    __SIG_ATOMIC_* __PTRDIFF_*__ __LONG_*__ __*_WIDTH__ __*_TYPE__ __*_PREFIX__ __STDC_UTF_* \
    __STDC_IEC_* __STDC_ISO_10646__ __STDC_NO_* __STDC_EMBED_* __CLANG_* __MEMORY_SCOPE_*";
const MSVC_FLAGS: &str = "_MT _DLL _CPPRTTI _CPPUNWIND  _MSVC_TRADITIONAL \
    _M_IX86_FP _M_FP_* __STDC_NO_* __SANITIZE_* __has_c_attribute";
const ANDROID_FLAGS: &str = "__ANDROID_API__ __ANDROID_MIN_SDK_VERSION__";
const CPP_FLAGS: &str = "__cpp_* __STDCPP_*";

/// Optional features of the processor.
fn processor_flags(arch: Arch) -> &'static str {
    match arch {
        Arch::X86 | Arch::X86_64 => {
            "__MMX* __SSE* __SSSE3__ __AVX* __FMA* __F16C__ __BMI* __AES__ __PCLMUL__ __SHA__ \
             __POPCNT__ __LZCNT__ __FXSR__ __XSAVE* __CET__ __SEG_* __k8* __i486* __i586* __i686* \
             __pentium* __tune_* __code_model_*"
        }
        Arch::Arm | Arch::Aarch64 => "__ARM_* __thumb* __THUMB* __VFP_FP__ __APCS_32__ __AARCH64_*",
        Arch::PowerPc | Arch::PowerPc64 => {
            "_ARCH_* __ALTIVEC__ __VEC__ __VSX__ __POWER*_VECTOR__ __HTM__ __CRYPTO__ _CALL_* \
             _SOFT_* __NO_FPRS__ __FLOAT128* __CMODEL_*"
        }
        Arch::Riscv32 | Arch::Riscv64 => "__riscv_*",
        Arch::LoongArch64 => "__loongarch_*",
        Arch::S390x => "__VX__ __VEC__ __HTM__ __ARCH__ __zarch__",
        Arch::Wasm32 => "__wasm_*",
        Arch::Avr => "__AVR_*",
        Arch::Msp430 => "__MSP430X* __MSP430F* __MSP430G*",
        Arch::Nvptx64 | Arch::Sparc64 => "",
    }
}

/// Whether the target's compiler may predefine `name`, which is not among the macros we know of it.
pub fn depends_on_flags(name: &str, target: &Target, language: Language) -> bool {
    if !name.starts_with('_') {
        return false;
    }
    let depends = match target.compiler {
        Compiler::Msvc if is_listed(MSVC_FLAGS, name) => return true,
        Compiler::Msvc => is_listed("__AVX* __ARM_ARCH", name),
        _ => is_listed(GNU_FLAGS, name) || is_listed(processor_flags(target.arch), name),
    } || (language == Language::Cpp && is_listed(CPP_FLAGS, name))
        || (target.os == Os::Apple && name.starts_with("__ENVIRONMENT_"))
        || (is_listed(ANDROID_FLAGS, name) && target.triple.contains("android"));
    depends && !is_listed(IDENTITIES, name)
}

/// What the system's version of a built-in header may define beyond ours.
#[derive(Clone, Copy)]
pub struct Brings {
    pub names: &'static str,
    pub library: Library,
}

/// The C library whose own configuration headers come along.
#[derive(Clone, Copy)]
pub enum Library {
    None,
    Glibc,
    /// Any name that the standard reserves for it.
    Unknown,
}

const GLIBC: &str = "__GLIBC* __GNU_LIBRARY__ __GNUC_PREREQ __glibc_* __USE_* __KERNEL_STRICT_NAMES \
    __WORDSIZE* __TIMESIZE __SYSCALL_WORDSIZE _*_SOURCE _POSIX_* _XOPEN_* _LARGEFILE* _BITS_* \
    __*_TYPE __*_MATCHES_* __*_defined __FD_SETSIZE __attr* __fortif* __extern_* __always_inline \
    __BEGIN_DECLS __END_DECLS __THROW* __NTH* __LEAF* __P __PMT __CONCAT __STRING __ASMNAME* \
    __REDIRECT* __LDBL_* __LDOUBLE_* __HAVE_* __STDC_* __WCHAR_* __*INT64_C __bos* __ptr_t __wur \
    __flexarr __nonnull __returns_nonnull __restrict_arr __errordecl __warnattr __va_arg_pack* \
    __stub_* __PRI*_PREFIX _GLIBCXX* __GLIBCXX__ __glibcxx* _PSTL_* __N __cpp_lib_*";
const LIBRARY_GUARDS: &str = "_STDINT_H* _STDDEF_H* _STDARG_H _STDBOOL_H _STDALIGN_H _STDC_PREDEF_H __STD*_H _GCC_* _LIBC_* _LIMITS_H* _INTTYPES_H* _FEATURES_H \
    _SYS_* _MACHINE_* _LINUX_LIMITS_H _ANSI_STDDEF_H";
/// Reserved names that belong to the build or to a project all the same.
const PROJECT_NAMES: &str = "_*_H _*_H_ _*_H__ _*_HPP _*_HPP_ _*_HPP__ _*_INCLUDED _*_INCLUDED_ _*_INCLUDED__ __KERNEL__ _KERNEL __ASSEMBLY__ \
    _DEBUG _UNICODE _WINDLL _USRDLL _LIB _FILE_OFFSET_BITS _TIME_BITS __I __O __IO __IM __OM __IOM \
    __*_PRESENT __*_REV __CORE_* __CMSIS_* __NVIC_* __CHECK_DEVICE_DEFINES __Vendor_*";

impl Brings {
    pub fn includes(self, name: &str) -> bool {
        let is_reserved = matches!(name.as_bytes(), [b'_', b'_' | b'A'..=b'Z', ..]);
        is_listed(self.names, name)
            || (is_reserved && is_listed(LIBRARY_GUARDS, name))
            || match self.library {
                Library::None => false,
                Library::Glibc => is_reserved && is_listed(GLIBC, name),
                Library::Unknown => is_reserved && !is_listed(PROJECT_NAMES, name),
            }
    }
}

pub fn is_listed(list: &str, name: &str) -> bool {
    let (list, name) = (list.as_bytes(), name.as_bytes());
    let (mut start, mut star, mut at, end) = (0, None, 0, list.len());
    while at <= end {
        if at == end || list[at] == b' ' {
            let is_match = match star {
                None => at - start == name.len() && &list[start..at] == name,
                Some(star) => {
                    at - start <= name.len() + 1
                        && name.starts_with(&list[start..star])
                        && name.ends_with(&list[star + 1..at])
                }
            };
            if is_match && at > start {
                return true;
            }
            (start, star) = (at + 1, None);
        } else if list[at] == b'*' {
            star = Some(at);
        }
        at += 1;
    }
    false
}
