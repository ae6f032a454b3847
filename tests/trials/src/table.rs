//! The crates, their pinned versions, and the headers that they are held against.

pub struct Trial {
    pub name: &'static str,
    pub package: &'static str,
    pub version: &'static str,
    pub target: Target,
    pub edition: &'static str,
    pub root: &'static str,
    pub derive_file: &'static str,
    /// The derive is added before each occurrence of these in that file.
    pub anchors: &'static [&'static str],
    /// Whether the crate's own build script is needed. The others only build the C library.
    pub keeps_script: bool,
    pub features: &'static str,
    pub dependencies: &'static str,
    pub include_dir: Option<&'static str>,
    pub defines: &'static str,
    pub headers: &'static str,
    pub accounts: &'static [&'static str],
    pub least_namesakes: usize,
    pub least_percent_alone: usize,
}

pub struct Target {
    pub triple: &'static str,
    pub compiler: &'static str,
}

const X86_64: Target = Target {
    triple: "x86_64-unknown-linux-gnu",
    compiler: "x86_64-linux-gnu-gcc",
};

const LIBC_ACCOUNTS: &str = include_str!("../accounts/libc.txt");

const LIBC: Trial = Trial {
    name: "libc-x86_64",
    package: "libc",
    version: "0.2.192",
    target: X86_64,
    edition: "2021",
    root: "src/lib.rs",
    derive_file: "src/macros.rs",
    // Each macro for structs and unions, but not the one for opaque types.
    anchors: &[
        " #[repr(C)]\n        #[::",
        " #[repr(C)]\n                #[::",
    ],
    keeps_script: true,
    features: "",
    dependencies: "",
    include_dir: None,
    defines: "_GNU_SOURCE",
    headers: "aio.h dirent.h dlfcn.h elf.h fcntl.h glob.h grp.h ifaddrs.h link.h locale.h malloc.h
        mntent.h mqueue.h net/if.h net/if_arp.h net/route.h netdb.h netinet/in.h netinet/tcp.h
        netpacket/packet.h poll.h pthread.h pwd.h regex.h sched.h semaphore.h shadow.h signal.h
        spawn.h stdio.h sys/epoll.h sys/fanotify.h sys/inotify.h sys/ioctl.h sys/ipc.h sys/msg.h
        sys/ptrace.h sys/quota.h sys/resource.h sys/select.h sys/sem.h sys/shm.h sys/signalfd.h
        sys/socket.h sys/stat.h sys/statfs.h sys/statvfs.h sys/sysinfo.h sys/time.h sys/times.h
        sys/timex.h sys/uio.h sys/un.h sys/user.h sys/utsname.h termios.h time.h ucontext.h utime.h
        utmpx.h wchar.h
        linux/can.h linux/can/bcm.h linux/can/j1939.h linux/errqueue.h linux/filter.h linux/fs.h
        linux/genetlink.h linux/if_alg.h linux/if_xdp.h linux/input.h linux/mount.h
        linux/net_tstamp.h linux/netlink.h linux/openat2.h linux/ptp_clock.h linux/rtnetlink.h
        linux/sctp.h linux/seccomp.h linux/tls.h linux/uinput.h linux/vm_sockets.h
        linux/wireless.h",
    accounts: &[LIBC_ACCOUNTS, include_str!("../accounts/libc-x86_64.txt")],
    least_namesakes: 250,
    least_percent_alone: 85,
};

const LIBZ: Trial = Trial {
    name: "libz-sys",
    package: "libz-sys",
    version: "1.1.33",
    target: X86_64,
    edition: "2018",
    root: "src/lib.rs",
    derive_file: "src/lib.rs",
    anchors: &["#[repr(C)]"],
    keeps_script: false,
    features: "",
    dependencies: "",
    include_dir: Some("src/zlib"),
    defines: "",
    headers: "zlib.h",
    accounts: &[],
    least_namesakes: 2,
    least_percent_alone: 0,
};

pub const TRIALS: [Trial; 6] = [
    LIBC,
    Trial {
        name: "libc-i686",
        target: Target {
            triple: "i686-unknown-linux-gnu",
            compiler: "i686-linux-gnu-gcc",
        },
        accounts: &[LIBC_ACCOUNTS, include_str!("../accounts/libc-i686.txt")],
        ..LIBC
    },
    LIBZ,
    Trial {
        name: "curl-sys",
        package: "curl-sys",
        version: "0.4.91",
        root: "lib.rs",
        derive_file: "lib.rs",
        dependencies: "libc = '=0.2.192'",
        include_dir: Some("curl/include"),
        headers: "curl/curl.h",
        least_namesakes: 9,
        ..LIBZ
    },
    Trial {
        name: "libgit2-sys",
        package: "libgit2-sys",
        version: "0.19.0",
        edition: "2021",
        root: "lib.rs",
        derive_file: "lib.rs",
        dependencies: "libc = '=0.2.192'\nlibz-sys = '=1.1.33'",
        include_dir: Some("libgit2/include"),
        headers: "git2.h git2/sys/config.h git2/sys/credential.h git2/sys/odb_backend.h
            git2/sys/refdb_backend.h git2/sys/repository.h git2/sys/transport.h",
        least_namesakes: 85,
        ..LIBZ
    },
    Trial {
        name: "winapi",
        package: "winapi",
        version: "0.3.9",
        target: Target {
            triple: "x86_64-pc-windows-gnu",
            compiler: "x86_64-w64-mingw32-gcc",
        },
        edition: "2015",
        derive_file: "src/macros.rs",
        anchors: &["#[repr(C)] #[derive(Copy)]"],
        keeps_script: true,
        features: "bcrypt commdlg dde ddeml dpapi fileapi imm memoryapi minwinbase mmeapi mmsystem
            nb30 ncrypt oaidl objidl objidlbase ole2 oleauto processthreadsapi propidl prsht rpcdce
            shellapi sysinfoapi timezoneapi winbase wincon wincrypt windef winefs wingdi winioctl
            winnetwk winnls winnt winreg winscard winsmcrd winspool winsvc winuser wtypes
            wtypesbase",
        include_dir: None,
        defines: "_WIN32_WINNT=0x0A00 CERT_CHAIN_FIND_BY_ISSUER_PARA_HAS_EXTRA_FIELDS
            CERT_CHAIN_PARA_HAS_EXTRA_FIELDS CERT_REVOCATION_PARA_HAS_EXTRA_FIELDS
            CMSG_ENVELOPED_ENCODE_INFO_HAS_CMS_FIELDS CMSG_SIGNED_ENCODE_INFO_HAS_CMS_FIELDS
            CMSG_SIGNER_ENCODE_INFO_HAS_CMS_FIELDS CRYPT_DECRYPT_MESSAGE_PARA_HAS_EXTRA_FIELDS
            CRYPT_OID_INFO_HAS_EXTRA_FIELDS CRYPT_SIGN_MESSAGE_PARA_HAS_CMS_FIELDS
            CRYPT_VERIFY_MESSAGE_PARA_HAS_EXTRA_FIELDS",
        headers: "windows.h",
        accounts: &[include_str!("../accounts/winapi.txt")],
        least_namesakes: 1000,
        ..LIBZ
    },
];
