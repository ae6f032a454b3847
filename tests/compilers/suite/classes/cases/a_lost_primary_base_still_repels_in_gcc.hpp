struct Empty {};
struct Interface : Empty { virtual void run(); };
struct Winner : virtual Interface { int word; };
struct Loser : virtual Interface {};
struct Both : virtual Winner, Loser, Empty {};
struct Primary { virtual void stop(); };
struct Last : virtual Winner, Primary, Loser, Empty {};
