//! Register blocks, checked against the vendor's header with no C compiler:
//!
//! ```sh
//! cargo check --target thumbv7em-none-eabihf
//! ```
//!
//! `RO` and `RW` come from another crate, so clayout sees only their size. `as` says what they wrap,
//! and has its sign and kind compared too.

#![no_std]

use clayout::CLayout;
use volatile_register::{RO, RW};

/// One byte on this target, in C and in Rust.
#[derive(CLayout)]
#[c_layout(header = "include/device.h", rename = "IRQn_Type")]
#[repr(C)]
pub enum Interrupt {
    #[c_layout(rename = "SysTick_IRQn")]
    SysTick = -1,
    #[c_layout(rename = "ADC_IRQn")]
    Adc = 0,
    #[c_layout(rename = "DMA_IRQn")]
    Dma = 5,
}

#[derive(CLayout)]
#[c_layout(header = "include/device.h", rename = "ADC_Type")]
#[repr(C)]
pub struct Adc {
    #[c_layout(as = u32)]
    pub ctrl: RW<u32>,
    #[c_layout(as = u32)]
    pub status: RO<u32>,
    _reserved0: [u32; 2],
    #[c_layout(as = i16)]
    pub offset: RW<i16>,
    #[c_layout(as = u8)]
    pub gain: RW<u8>,
    /// Reserved ranges match by their bytes, so one field can stand for two.
    _reserved1: [u8; 237],
    #[c_layout(as = [i32; 8])]
    pub result: [RO<i32>; 8],
    /// One arm accounts for a union: writing this is C's `CLEAR`.
    #[c_layout(as = u32)]
    pub flags: RW<u32>,
}

#[derive(CLayout)]
#[c_layout(header = "include/device.h", rename = "DMA_Type")]
#[repr(C)]
pub struct Dma {
    #[c_layout(as = u32)]
    pub enable: RW<u32>,
    _reserved0: [u32; 15],
    pub ch: [Channel; 4],
}

/// C gives this struct no name, so it goes by the member that has it as its type.
#[derive(CLayout)]
#[c_layout(header = "include/device.h", rename = "DMA_Type.CH")]
#[repr(C)]
pub struct Channel {
    #[c_layout(as = u32)]
    pub src: RW<u32>,
    #[c_layout(as = u32)]
    pub dst: RW<u32>,
    #[c_layout(covers(LENGTH = 0..20, PRIORITY = 20..22))]
    pub transfer: RW<u32>,
    _reserved0: u32,
}
