struct Empty {};
struct Leading { Leading(); double wide; char byte; };
struct Word { int word; };
struct First : Empty, Leading { int last; };
struct Second : Word, Leading {};
struct AfterEmpty : Empty { double wide; int last; };
