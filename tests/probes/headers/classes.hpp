// Classes that both an engine and a probe can lay out.

namespace audio {
namespace detail {
enum class Mode : unsigned char { Mono = 1, Stereo = 200 };
struct Empty {};
} // namespace detail

class Voice {
    typedef short Sample;
    static const int kTaps = 3;
    enum State { Idle = -1, Playing };
    struct Envelope {
        float attack;
    };

    Sample taps[kTaps];
    State state;
    Envelope envelope;
    union {
        Sample history[kTaps];
        detail::Mode mode;
    };

protected:
    int &counter;
    int Envelope::*selected;

public:
    Voice(int &counter);
    virtual ~Voice();
    bool active;
    wchar_t letter;
};

struct Padded {
    Padded();
    long wide;
    char narrow;
};

struct Reuses : Padded, detail::Empty {
    char more;
};

class Synth final : Padded, public Voice {
    char last;
};

struct Dynamic : Padded {
    virtual void play();
    char own;
};

struct Flags {
    int preset = -1;
    detail::Mode mode : 8;
    bool on : 1;
    bool wide : 3;
    unsigned : 3;
    unsigned count : 5;
    struct {
        unsigned inner : 3;
    };
};

class Sealed final {
    typedef short Sample;
    enum class Side { Left };
    union {
        Sample sample;
        Side side;
    };
};

struct Packet {
    unsigned : 4;
    union {
        int kind;
    };
    char payload[];
};

using Pair = struct {
    char16_t first;
    char32_t second;
};
} // namespace audio

extern "C" {
struct stat_like {
    int size;
};
int stat_like(struct stat_like *);
}

#ifndef _MSC_VER
struct Shared {
    int shared;
};
struct Left : virtual Shared {
    char left;
};
struct Right : virtual Shared {
    char right;
};
struct Diamond : Left, Right {
    char bottom;
};
struct Overlapping {
    [[no_unique_address]] audio::detail::Empty nothing;
    int something;
};
#endif
