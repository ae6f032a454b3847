#![no_std]
#![allow(non_camel_case_types, non_snake_case)]

use clayout::CLayout;
use core::ffi::*;

#[derive(CLayout)]
#[c_layout(header = "/usr/include/elf.h")]
#[repr(C)]
pub struct Elf64_Ehdr {
    pub e_ident: [u8; 16],
    pub e_type: u16,
    pub e_machine: u16,
    pub e_version: u32,
    pub e_entry: u64,
    pub e_phoff: u64,
    pub e_shoff: u64,
    pub e_flags: u32,
    pub e_ehsize: u16,
    pub e_phentsize: u16,
    pub e_phnum: u16,
    pub e_shentsize: u16,
    pub e_shnum: u16,
    pub e_shstrndx: u16,
}

#[derive(CLayout)]
#[c_layout(header = "/usr/include/elf.h", no_padding, portable)]
#[repr(C)]
pub struct Elf64_Sym {
    pub st_name: u32,
    pub st_info: u8,
    pub st_other: u8,
    pub st_shndx: u16,
    pub st_value: u64,
    pub st_size: u64,
}

#[derive(CLayout)]
#[c_layout(header = "/usr/include/elf.h")]
#[repr(C)]
pub struct Elf64_Dyn {
    pub d_tag: i64,
    pub d_un: DynValue,
}

#[derive(CLayout)]
#[c_layout(header = "/usr/include/elf.h", rename = "Elf64_Dyn.d_un")]
#[repr(C)]
pub union DynValue {
    pub d_val: u64,
    pub d_ptr: u64,
}

/// Signatures are not compared, so one will do for all.
pub type Method = Option<unsafe extern "C" fn(*mut sqlite3_vfs) -> c_int>;

#[derive(CLayout)]
#[c_layout(header = "/usr/include/sqlite3.h")]
#[repr(C)]
pub struct sqlite3_vfs {
    pub iVersion: c_int,
    pub szOsFile: c_int,
    pub mxPathname: c_int,
    pub pNext: *mut Self,
    pub zName: *const c_char,
    pub pAppData: *mut c_void,
    pub xOpen: Method,
    pub xDelete: Method,
    pub xAccess: Method,
    pub xFullPathname: Method,
    pub xDlOpen: Method,
    pub xDlError: Method,
    pub xDlSym: Method,
    pub xDlClose: Method,
    pub xRandomness: Method,
    pub xSleep: Method,
    pub xCurrentTime: Method,
    pub xGetLastError: Method,
    pub xCurrentTimeInt64: Method,
    pub xSetSystemCall: Method,
    pub xGetSystemCall: Method,
    pub xNextSystemCall: Method,
}

#[derive(CLayout)]
#[c_layout(header = "/usr/include/sqlite3.h")]
#[repr(C)]
pub struct Sqlite3IndexInfo {
    pub n_constraint: c_int,
    pub a_constraint: *mut c_void,
    pub n_order_by: c_int,
    pub a_order_by: *mut c_void,
    pub a_constraint_usage: *mut c_void,
    pub idx_num: c_int,
    pub idx_str: *mut c_char,
    pub need_to_free_idx_str: c_int,
    pub order_by_consumed: c_int,
    pub estimated_cost: f64,
    pub estimated_rows: i64,
    pub idx_flags: c_int,
    pub col_used: u64,
}
