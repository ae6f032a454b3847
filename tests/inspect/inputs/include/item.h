typedef short item;
