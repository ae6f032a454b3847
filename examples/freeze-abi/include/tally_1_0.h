/* The header that release 1.0 of the library shipped. It is never edited. */
#include <stdint.h>

typedef enum Step_Tag { Step_Reset, Step_Add } Step_Tag;
typedef struct Step {
    Step_Tag tag;
    union { uint32_t add; };
} Step;

typedef struct Totals {
    uint64_t sum;
    uint32_t steps;
} Totals;

Totals tally_step(Totals before, Step step);
