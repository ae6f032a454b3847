//! Register blocks, checked against the vendor's header with no C compiler:
//!
//! ```sh
//! cargo check --target thumbv7em-none-eabihf
//! ```
//!
//! `RO` and `RW` come from another crate, so clayout sees only their size. `wrappers` says that they
//! have the shape of their argument, so its sign and kind are compared too.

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
#[c_layout(header = "include/device.h", rename = "ADC_Type", wrappers(RO, RW))]
#[repr(C)]
pub struct Adc {
    pub ctrl: RW<u32>,
    pub status: RO<u32>,
    _reserved0: [u32; 2],
    pub offset: RW<i16>,
    pub gain: RW<u8>,
    /// Reserved ranges match by their bytes, so one field can stand for two.
    _reserved1: [u8; 237],
    pub result: [RO<i32>; 8],
    /// One arm accounts for a union: writing this is C's `CLEAR`.
    pub flags: RW<u32>,
}

#[derive(CLayout)]
#[c_layout(header = "include/device.h", rename = "DMA_Type", wrappers(RO, RW))]
#[repr(C)]
pub struct Dma {
    pub enable: RW<u32>,
    _reserved0: [u32; 15],
    pub ch: [Channel; 4],
}

/// C gives this struct no name, so it goes by the member that has it as its type.
#[derive(CLayout)]
#[c_layout(header = "include/device.h", rename = "DMA_Type.CH", wrappers(RO, RW))]
#[repr(C)]
pub struct Channel {
    pub src: RW<u32>,
    pub dst: RW<u32>,
    #[c_layout(covers(LENGTH = 0..20, PRIORITY = 20..22))]
    pub transfer: RW<u32>,
    _reserved0: u32,
}
