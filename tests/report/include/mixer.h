#include <stdbool.h>
#include <stdint.h>

struct mixer_slot {
    bool enabled;
    long serial;
    uint8_t channel;
    double gain;
    unsigned mute : 1;
    unsigned route : 5;
    unsigned level : 10;
    char label[20];
    uint16_t flags;
};

struct stamp { int32_t seconds; int16_t millis; };

struct event {
    uint8_t kind;
    struct stamp when;
    int32_t handle;
    union { uint32_t code; float level; };
    uint8_t reserved[3];
    uint64_t id;
    uint8_t payload[];
};

union value { uint8_t byte; double real; uint16_t words[5]; };

enum knob { KNOB_LEFT = -1, KNOB_RIGHT = 1, KNOB_SECRET, KNOB_COUNT };

struct ring32 { uint16_t head; uint32_t items[4]; };

struct waivers {
    uint64_t wide;
    int32_t raw;
    uint32_t status;
    uint16_t left, right;
    struct stamp when;
    uint8_t debug;
    uint64_t later;
};

struct session { uint8_t open; uint32_t secret_key; uint16_t secret_flag : 1, visible_bit : 1; uint64_t hidden_state; };
