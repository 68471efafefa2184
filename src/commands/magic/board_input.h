/* The board that a request describes. */
#ifndef COMMANDS_MAGIC_BOARD_INPUT_H
#define COMMANDS_MAGIC_BOARD_INPUT_H

#include "commands/magic/board_output.h"
#include "commands/magic/card_source.h"
#include "commands/magic/doubt_output.h"

extern const Option attacker_option, blocker_option, life_option, poison_option, lands_option,
    attacker_life_option, attacker_poison_option, attacker_lands_option, fact_option,
    attacker_fact_option, after_triggers_option, hand_option, mana_option, attacker_hand_option,
    attacker_mana_option;
extern const Option play_option, what_if_option, no_tricks_option;

/* For the list of a command whose operands are "[FILE]", from 0 to 1 of them. */
#define BOARD_OPTIONS                                                                              \
    &attacker_option, &blocker_option, &life_option, &poison_option, &lands_option, &fact_option,  \
        &attacker_life_option, &attacker_poison_option, &attacker_lands_option,                    \
        &attacker_fact_option, &hand_option, &mana_option, &attacker_hand_option,                  \
        &attacker_mana_option, &after_triggers_option, &cards_option

typedef struct {
    Position position;
    CardSource cards; /* which the creatures' names point into */
} BoardInput;

/* Reads the board file, if any, and then the options. The board has passed position_check,
 * and its players may play the tricks that suit a question in which so much is declared.
 * Free the input whether this succeeds or not. */
arb_status board_input_read(const Request *request, Declared declared, BoardInput *input,
                            Refusal *error);
arb_status board_input_read_to_show(const Request *request, BoardInput *input, Refusal *error);
void board_input_free(BoardInput *input);

/* Adds the facts among the options. */
arb_status facts_read(const Request *request, CardDatabase *database, Position *position,
                      Refusal *error);

#endif
