#include "commands/command.h"

extern const Command magic_duel_command;
extern const Command magic_combat_command, magic_block_command, magic_attack_command;
extern const Command magic_race_command, magic_log_command;
extern const Command magic_board_command;
extern const Command magic_card_command, magic_cards_import_command, magic_cards_search_command;
extern const Command magic_cards_update_command;
extern const Command magic_keywords_command;

static const Command *const commands[] = {
    &magic_duel_command,
    &magic_combat_command,
    &magic_block_command,
    &magic_attack_command,
    &magic_race_command,
    &magic_log_command,
    &magic_board_command,
    &magic_card_command,
    &magic_cards_update_command,
    &magic_cards_import_command,
    &magic_cards_search_command,
    &magic_keywords_command,
    NULL,
};

const Game magic_game = {"magic", "combat in Magic: The Gathering", commands};
