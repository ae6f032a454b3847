//! Who may define a macro that the input does not: the compiler, its flags, or a header.

use crate::preprocess::word_list::is_listed;
use crate::source::Language;
use crate::targets::{Arch, Compiler, Target};

/// Compilers, languages, systems, processors and data models. No header defines these, so one that
/// the target lacks stays undefined.
const IDENTITIES: &str = "\
    __cplusplus __STDC__ __STDC_VERSION__ __STDC_HOSTED__ __OBJC__ __OBJC2__ __ASSEMBLER__ \
    __CUDACC__ __CUDA_ARCH__ __HIPCC__ __OPENCL_VERSION__ __cplusplus_cli __cplusplus_winrt \
    __INTELLISENSE__ __RESHARPER__ __CDT_PARSER__ __clang_analyzer__ __COVERITY__ __GCCXML__ \
    __NVCC__ __HIP__ __SYCL_DEVICE_ONLY__ __amigaos__ __PSP__ __vita__ __3DS__ __SWITCH__ __ORBIS__ \
    __CELLOS_LV2__ __SPU__ __riscos__ __OBJC_GC__ \
    _MANAGED __midl __DOXYGEN__ __CHECKER__ __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__ __GNUG__ \
    __clang__ __clang_major__ __clang_minor__ __clang_patchlevel__ __llvm__ \
    __apple_build_version__ __APPLE_CC__ _MSC_* _MSVC_LANG __INTEL_* __ICC __ICL __BORLANDC__ \
    __TURBOC__ __CODEGEARC__ __WATCOMC__ __MWERKS__ __SUNPRO_* __IBMC__ __IBMCPP__ __xlC__ __xlc__ \
    __ibmxl__ __HP_cc __HP_aCC __DECC __DECCXX __PGI __NVCOMPILER __TINYC__ __DMC__ __SC__ __LCC__ \
    __PCC__ __CC_ARM __ARMCC_VERSION __ICCARM__ __IAR_SYSTEMS_ICC__ __TI_* __TASKING__ __CSMC__ \
    __ghs__ __SDCC __COMPCERT__ __EDG__ _CRAYC _WIN16 _WIN32 _WIN64 _WIN32_WCE __WIN32 __WIN32__ \
    __WIN64 __WIN64__ __WINNT __WINNT__ __NT__ __WINDOWS__ __TOS_WIN__ __MINGW32__ __MINGW64__ \
    __CYGWIN__ __CYGWIN32__ __MSYS__ __MSDOS__ __DJGPP__ __OS2__ __APPLE__ __MACH__ __linux \
    __linux__ __gnu_linux__ __unix __unix__ __ANDROID__ __OHOS__ __FreeBSD__ __FreeBSD_kernel__ \
    __NetBSD__ __OpenBSD__ __DragonFly__ __bsdi__ __sun __sun__ __SVR4 __svr4__ __illumos__ _AIX \
    __hpux __sgi __osf__ __VMS __MVS__ __OS400__ __QNX__ __QNXNTO__ __HAIKU__ __BEOS__ __Fuchsia__ \
    __redox__ __GNU__ __gnu_hurd__ __minix __rtems__ __VXWORKS__ __vxworks __SYMBIAN32__ \
    __native_client__ __EMSCRIPTEN__ __wasi__ __ELF__ __i386 __i386__ __x86_64 __x86_64__ __amd64 \
    __amd64__ __ia64 __ia64__ __arm __arm__ __arm64 __arm64__ __arm64ec__ __aarch64__ __ARMEB__ \
    __ARMEL__ __AARCH64EB__ __AARCH64EL__ __ARM_EABI__ __powerpc __powerpc__ __powerpc64__ \
    __POWERPC__ __ppc__ __ppc64__ __PPC__ __PPC64__ __s390__ __s390x__ __sparc __sparc__ \
    __sparc64__ __sparcv9 __sparc_v9__ __arch64__ __mips __mips__ __mips64 __MIPSEB* __MIPSEL* \
    _MIPSEB _MIPSEL __riscv __riscv_xlen __loongarch__ __loongarch64 __wasm __wasm__ __wasm32 \
    __wasm32__ __wasm64 __wasm64__ __asmjs__ __alpha __alpha__ __hppa __hppa__ __m68k__ __sh__ \
    __vax__ __AVR __AVR__ __MSP430__ __xtensa__ __XTENSA__ __hexagon__ __bpf__ __NVPTX__ __e2k__ \
    __LP64__ _LP64 __ILP32__ __LLP64__ __BYTE_ORDER__ __ORDER_*_ENDIAN__ __FLOAT_WORD_ORDER__ \
    __BIG_ENDIAN__ __LITTLE_ENDIAN__ __CHAR_BIT__ __CHAR_UNSIGNED__ __WCHAR_UNSIGNED__ \
    _CHAR_UNSIGNED __SIZEOF_*_T__ __SIZEOF_SHORT__ __SIZEOF_INT* __SIZEOF_LONG* __SIZEOF_FLOAT* \
    __SIZEOF_DOUBLE__ __SIZEOF_POINTER__ __BIGGEST_ALIGNMENT__ __ARM_PCS* __SOFTFP__ \
    __ARM_BIG_ENDIAN __ARM_ARCH_*M__ __ARM_ARCH_8M_* __riscv_float_abi_*";
const PLAIN_IDENTITIES: &str = "linux unix sun i386 macintosh MSDOS VMS RC_INVOKED SWIG Q_MOC_RUN";

/// MinGW's GCC predefines these, but with MSVC they come from `windows.h`.
const WINDOWS_IDENTITIES: &str = "WIN32 WIN64 WINNT _WINDOWS _X86_ _AMD64_";

/// MSVC predefines these, but with MinGW they come from any header.
const MSVC_IDENTITIES: &str = "\
    _M_IX86 _M_X64 _M_AMD64 _M_IA64 _M_ARM _M_ARM64 _M_ARM64EC _M_ALPHA _M_PPC _M_MRX000 _M_I86 \
    _M_CEE";
const LINUX_LIBRARIES: &str = "__GLIBC__ __GLIBC_* __GNU_LIBRARY__ __UCLIBC* __BIONIC__";

/// Whether no system header of the target defines `name`.
pub fn is_beyond_headers(name: &str, target: &Target) -> bool {
    let is_mingw = target.is_windows() && target.compiler != Compiler::Msvc;
    let identities = if name.starts_with('_') {
        IDENTITIES
    } else {
        PLAIN_IDENTITIES
    };
    is_listed(identities, name)
        || (!target.is_windows() && is_listed(WINDOWS_IDENTITIES, name))
        || (!is_mingw && is_listed(MSVC_IDENTITIES, name))
        || (is_listed(LINUX_LIBRARIES, name) && !target.triple.contains("linux"))
}

const GNU_FLAGS: &str = "\
    __OPTIMIZE__ __OPTIMIZE_SIZE__ __NO_INLINE__ __PIC__ __pic__ __PIE__ __pie__ __SSP* \
    __SANITIZE_* __FAST_MATH__ __FINITE_MATH_ONLY__ __NO_MATH_ERRNO__ __GCC_* __GXX_* \
    __GNUC_*_INLINE__ __GNUC_*_NAME __VERSION__ __EXCEPTIONS __DEPRECATED __ATOMIC_* __FLT*__ \
    __DBL_*__ __LDBL_*__ __DEC*__ __BFLT16_* __FP_FAST_* __INT*__ __UINT*__ __S*_MAX__ __W*_MAX__ \
    __W*_MIN__ __SIG_ATOMIC_* __PTRDIFF_*__ __LONG_*__ __*_WIDTH__ __*_TYPE__ __*_PREFIX__ \
    __STDC_UTF_* __STDC_IEC_* __STDC_ISO_10646__ __STDC_NO_THREADS__ \
    __STDC_NO_ATOMICS__ __STDC_NO_COMPLEX__ __STDC_EMBED_* __STDC_MB_* \
    _STDC_PREDEF_H __PRAGMA_REDEFINE_EXTNAME";
const GCC_FLAGS: &str = "\
    __INT*_C __UINT*_C __HAVE_SPECULATION_SAFE_VALUE __USES_INITFINI__ __USING_SJLJ_EXCEPTIONS__ \
    __*_FBIT__ __*_IBIT__ __*ACCUM_MIN__ __*ACCUM_MAX__ __*FRACT_MIN__ __*FRACT_MAX__ \
    __*_EPSILON__";
const CLANG_FLAGS: &str = "\
    __clang_* __CLANG_* __MEMORY_SCOPE_* __OPENCL_MEMORY_* __FPCLASS_* __SIZE_FMT* \
    __CONSTANT_CFSTRINGS__ __OBJC_BOOL_IS_BOOL __HAVE_FUNCTION_MULTI_VERSIONING __NO_MATH_INLINES";
const MSVC_FLAGS: &str = "\
    _MT _DLL _CPPRTTI _CPPUNWIND _MSVC_TRADITIONAL _M_FP_* __AVX* __ARM_ARCH __STDC_NO_* \
    __SANITIZE_* __has_c_attribute";
const CPP_FLAGS: &str = "__cpp_* __STDCPP_*";

/// A part of the triple, and what Clang may predefine for that system.
const SYSTEM_FLAGS: [(&str, &str); 9] = [
    (
        "apple",
        "__ENVIRONMENT_* __DYNAMIC__ __block __weak __strong __nonnull __null* __unsafe_*",
    ),
    ("android", "__ANDROID_API__ __ANDROID_MIN_SDK_VERSION__"),
    ("freebsd", "__FreeBSD_cc_version __KPRINTF_ATTRIBUTE__"),
    ("fuchsia", "__Fuchsia_API_level__"),
    ("ohos", "__OHOS_*"),
    ("solaris", "_XOPEN_SOURCE"),
    ("illumos", "_XOPEN_SOURCE"),
    ("gnullvm", "_pascal __pascal"),
    ("uefi", "_pascal __pascal"),
];

/// Optional features of the processor.
fn processor_flags(arch: Arch) -> &'static str {
    match arch {
        Arch::X86 | Arch::X86_64 => {
            "__MMX* __SSE* __SSSE3__ __AVX* __FMA* __F16C__ __BMI* __AES__ __PCLMUL__ __SHA__ \
             __POPCNT__ __LZCNT__ __FXSR__ __XSAVE* __CET__ __SEG_* __k8* __i486* __i586* __i686* \
             __pentium* __tune_* __core2* __LAHF_SAHF__ __CRC32__ __seg_* __code_model_*"
        }
        Arch::Arm | Arch::Aarch64 => "__ARM_* __thumb* __THUMB* __VFP_FP__ __APCS_32__ __AARCH64_*",
        Arch::PowerPc | Arch::PowerPc64 => {
            "_ARCH_* __ALTIVEC__ __VEC__ __VSX__ __POWER*_VECTOR__ __HTM__ __CRYPTO__ _CALL_* \
             _SOFT_* __NO_FPRS__ __FLOAT128* __CMODEL_* __BUILTIN_CPU_* __VEC_* __HAVE_BSWAP__ \
             __RECIP* __RSQRTE* __STRUCT_PARM_ALIGN__ __APPLE_ALTIVEC__ __QUAD_MEMORY_* \
             __SIZEOF_IEEE128__ __float128 __bcopy"
        }
        Arch::Riscv32 | Arch::Riscv64 => "__riscv_*",
        Arch::LoongArch64 => "__loongarch_*",
        Arch::S390x => "__VX__ __VEC__ __HTM__ __ARCH__ __zarch__",
        Arch::Wasm32 => "__wasm_*",
        Arch::Avr => "__AVR_* __BUILTIN_AVR_* __FLASH* __MEMX __WITH_AVRLIBC__",
        Arch::Msp430 => "__MSP430X* __MSP430F* __MSP430G*",
        Arch::Nvptx64 | Arch::Sparc64 => "",
    }
}

/// Whether the target's compiler may predefine `name`, which is not among the macros we know of it.
pub fn depends_on_flags(name: &str, target: &Target, language: Language) -> bool {
    if !name.starts_with('_') {
        return false;
    }
    let mut depends = match target.compiler {
        Compiler::Msvc => is_listed(MSVC_FLAGS, name),
        Compiler::Gcc => is_listed(GCC_FLAGS, name),
        Compiler::Clang => is_listed(CLANG_FLAGS, name),
    };
    depends |= target.compiler != Compiler::Msvc
        && (is_listed(GNU_FLAGS, name) || is_listed(processor_flags(target.arch), name));
    depends |= language == Language::Cpp && is_listed(CPP_FLAGS, name);
    for (system, names) in SYSTEM_FLAGS {
        depends |= is_listed(names, name) && target.triple.contains(system);
    }
    depends && !is_listed(IDENTITIES, name)
}
