/* The board that a request describes, and how answers name its creatures. */
#ifndef COMMANDS_MAGIC_BOARD_INPUT_H
#define COMMANDS_MAGIC_BOARD_INPUT_H

#include "commands/command.h"
#include "magic/creature.h"

extern const Option attacker_option, blocker_option, life_option, poison_option, lands_option,
    attacker_life_option, attacker_poison_option, attacker_lands_option, cards_option;

/* For the list of a command whose operands are "[FILE]", from 0 to 1 of them. */
#define BOARD_OPTIONS                                                                              \
    &attacker_option, &blocker_option, &life_option, &poison_option, &lands_option,                \
        &attacker_life_option, &attacker_poison_option, &attacker_lands_option, &cards_option

typedef struct {
    Board board;
    struct arb_magic_cards *cards; /* which the creatures' names point into */
} BoardInput;

/* Reads the board file, if any, and then the options. The board has passed arb_magic_board_check.
 * Free the input whether this succeeds or not. */
arb_status board_input_read(const Request *request, BoardInput *input, arb_error *error);
void board_input_free(BoardInput *input);

/* "Serra Angel", or "4/4" for a creature that is no card. */
void creature_print_label(Out *out, const Creature *creature);

/* "Serra Angel 4/4 flying, vigilance", or "4/4 flying": its size with counters, and keywords. */
void creature_print_summary(Out *out, const Creature *creature);

/* Adds the keys `board` (the players and their creatures) and `unmodelled` to an open object. */
void board_add_json(Json *json, const Board *board);

/* Prints a note for each different creature with text that the answer leaves out; often none. */
void board_print_unmodelled(Out *out, const Board *board);

#endif
