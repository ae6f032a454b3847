//! The engines read real preprocessed headers, and agree with the compiler on every name in them.

use crate::support::describe::assert_engines_agree;
use crate::support::includes;
use crate::support::script::Script;
use crate::support::toolchain::{AARCH64, ARMV7, CLANG_LINUX, I686, MINGW, Toolchain, X86_64};

#[rustfmt::skip]
pub const GLIBC: [&str; 56] = [
    "aio.h", "arpa/nameser.h", "dirent.h", "dlfcn.h", "elf.h", "fcntl.h", "fenv.h", "fts.h",
    "glob.h", "grp.h", "ifaddrs.h", "link.h", "locale.h", "malloc.h", "mntent.h", "mqueue.h",
    "net/if.h", "net/route.h", "netdb.h", "netinet/icmp6.h", "netinet/in.h", "netinet/ip.h",
    "netinet/ip6.h", "netinet/ip_icmp.h", "netinet/tcp.h", "netinet/udp.h", "obstack.h", "poll.h",
    "printf.h", "pthread.h", "pwd.h", "regex.h", "resolv.h", "sched.h", "semaphore.h", "setjmp.h",
    "signal.h", "spawn.h", "stdio.h", "stdlib.h", "sys/epoll.h", "sys/inotify.h", "sys/msg.h",
    "sys/procfs.h", "sys/resource.h", "sys/sem.h", "sys/shm.h", "sys/socket.h", "sys/stat.h",
    "sys/statvfs.h", "sys/timex.h", "sys/un.h", "termios.h", "ucontext.h", "utmpx.h", "wchar.h",
];

#[rustfmt::skip]
pub const UAPI: [&str; 36] = [
    "linux/aio_abi.h", "linux/audit.h", "linux/blktrace_api.h", "linux/bpf.h", "linux/btrfs.h",
    "linux/can.h", "linux/capability.h", "linux/cdrom.h", "linux/dm-ioctl.h", "linux/ethtool.h",
    "linux/fanotify.h", "linux/fb.h", "linux/fiemap.h", "linux/filter.h", "linux/fs.h",
    "linux/fuse.h", "linux/futex.h", "linux/gpio.h", "linux/i2c.h", "linux/if_link.h",
    "linux/if_packet.h", "linux/input.h", "linux/io_uring.h", "linux/loop.h", "linux/netlink.h",
    "linux/nvme_ioctl.h", "linux/perf_event.h", "linux/rtc.h", "linux/rtnetlink.h",
    "linux/seccomp.h", "linux/taskstats.h", "linux/usb/ch9.h", "linux/userfaultfd.h",
    "linux/vfio.h", "linux/videodev2.h", "linux/virtio_net.h",
];

fn compare(toolchain: Toolchain, header: &str, least_records: usize) {
    let script = Script::with(toolchain).file("all.h", header);
    let records = assert_engines_agree(&script, "all.h");
    println!("{}: {records} tagged records agree", toolchain.triple);
    assert!(records >= least_records);
}

#[test]
#[ignore = "needs cross GCCs and their C libraries"]
fn glibc() {
    for toolchain in [X86_64, I686, AARCH64, ARMV7] {
        compare(
            toolchain,
            &format!("#define _GNU_SOURCE\n{}", includes(&GLIBC)),
            150,
        );
    }
}

#[test]
#[ignore = "needs cross GCCs and their C libraries"]
fn linux_uapi() {
    for toolchain in [X86_64, I686, AARCH64] {
        compare(
            toolchain,
            &(includes(&UAPI) + &includes(&["linux/kvm.h"])),
            500,
        );
    }
    // 32-bit ARM has no KVM.
    compare(ARMV7, &includes(&UAPI), 500);
}

#[test]
#[ignore = "needs zlib and SQLite"]
fn zlib_and_sqlite() {
    compare(X86_64, &includes(&["zlib.h", "sqlite3.h"]), 20);
}

#[test]
#[ignore = "needs libpng, libcurl, OpenSSL and clang-19"]
fn png_curl_and_openssl() {
    let headers = [
        "png.h",
        "curl/curl.h",
        "openssl/ssl.h",
        "openssl/cms.h",
        "openssl/ocsp.h",
    ];
    for toolchain in [X86_64, CLANG_LINUX] {
        compare(toolchain, &includes(&headers), 100);
    }
}

#[test]
#[ignore = "needs MinGW"]
fn windows_h() {
    compare(MINGW, &includes(&["windows.h"]), 2000);
}

#[test]
#[ignore = "needs g++ and MinGW's g++"]
fn as_cpp() {
    for (toolchain, headers) in [(X86_64, &GLIBC[..]), (MINGW, &["windows.h"])] {
        let script = Script::with(toolchain).file("all.hpp", &includes(headers));
        assert!(assert_engines_agree(&script, "all.hpp") >= 150);
    }
}
