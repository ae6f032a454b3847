/* A register block, as a chip's vendor would write it. */
#include <stdint.h>

typedef struct {
    volatile uint32_t CTRL;
    uint32_t RESERVED0[2];
    volatile uint16_t COUNT;
} TIMER_Type;
