/* The peripherals of an imaginary Cortex-M4 part, written as vendors write theirs. */
#ifndef DEVICE_H
#define DEVICE_H

#include <stddef.h>
#include <stdint.h>

#define __IM volatile const
#define __OM volatile
#define __IOM volatile

#define DMA_CHANNEL_COUNT 4U

typedef enum {
    SysTick_IRQn = -1,
    ADC_IRQn = 0,
    DMA_IRQn = 5,
} IRQn_Type;

typedef struct {
    __IOM uint32_t CTRL;            /* 0x000 Control */
    __IM uint32_t STATUS;           /* 0x004 Status */
    uint32_t RESERVED0[2U];
    __IOM int16_t OFFSET;           /* 0x010 Added to each sample */
    __IOM uint8_t GAIN;             /* 0x012 Gain, as a power of two */
    uint8_t RESERVED1;
    uint32_t RESERVED2[59U];
    __IM int32_t RESULT[8U];        /* 0x100 Latest sample of each input */
    union {
        __IM uint32_t FLAGS;        /* 0x120 Pending events, when read */
        __OM uint32_t CLEAR;        /* 0x120 Clears them, when written */
    };
} ADC_Type;

typedef struct {
    __IOM uint32_t ENABLE;          /* 0x000 One bit for each channel */
    uint32_t RESERVED0[15U];
    struct {
        __IOM uint32_t SRC;         /* 0x040 Source address */
        __IOM uint32_t DST;         /* 0x044 Destination address */
        __IOM uint32_t LENGTH : 20; /* 0x048 Bytes left */
        __IOM uint32_t PRIORITY : 2;
        uint32_t : 10;
        uint32_t RESERVED0;
    } CH[DMA_CHANNEL_COUNT];
} DMA_Type;

_Static_assert(offsetof(ADC_Type, RESULT) == 0x100, "as in the reference manual");
_Static_assert(sizeof(DMA_Type) == 0x80, "as in the reference manual");

#define ADC ((ADC_Type *)0x40012000UL)
#define DMA ((DMA_Type *)0x40020000UL)

#endif
