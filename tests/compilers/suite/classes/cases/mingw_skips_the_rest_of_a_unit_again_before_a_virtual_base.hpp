struct Byte { char byte; };
struct Empty {};
struct Twice : virtual Byte { unsigned bits : 3; };
struct Unfilled { unsigned few : 3; [[no_unique_address]] Empty empty; };
struct FromUnfilled : Unfilled { char last; };
