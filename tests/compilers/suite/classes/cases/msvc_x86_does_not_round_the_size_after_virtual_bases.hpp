struct Byte { char byte; };
struct Unrounded : virtual Byte { double wide; };
struct Rounded : virtual Byte { alignas(8) double wide; };
struct Dynamic { virtual void run(); int word; double wide; };
