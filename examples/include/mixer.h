/* The types of a small audio mixer's C API. */
#include <stdbool.h>
#include <stdint.h>

struct mixer_slot {
    bool enabled;
    long serial;
    char channel;
};

typedef enum { MIXER_MONO = 1, MIXER_STEREO, MIXER_SURROUND = 6 } mixer_layout;

struct mixer_config {
    char name[13];
    mixer_layout layout;
    unsigned muted : 1;
    unsigned priority : 3;
    union {
        float gain;
        int32_t fixed_gain;
    };
    struct mixer_slot slots[2];
    void (*on_clip)(const struct mixer_slot *slot);
};

#define MIXER_SLOTS 2

const struct mixer_slot *mixer_find(long serial);
