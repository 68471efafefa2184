/* The golfed duel, in a header of its own so that compilers keep quiet about it. */
#pragma GCC system_header
#include "../../examples/golf.c"
