struct Empty {};
struct Left : Empty {};
struct Right : Empty {};
struct Both : Left, Right {};
struct Holder : Empty { Empty first; int word; };
struct InArray : Both { Left many[1000]; };
struct Nested { Holder holder; };
struct AfterData : Nested, Empty { char last; };
