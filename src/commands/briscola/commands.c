#include "commands/briscola/best.h"
#include "commands/briscola/common.h"
#include "commands/briscola/review.h"

static const Command *const commands[] = {
    &briscola_score_command,  &briscola_replay_command,
    &briscola_solve_command,  &briscola_best_command,
    &briscola_review_command, &briscola_play_command,
    &briscola_arena_command,  &briscola_deal_command,
    &briscola_cards_command,  NULL,
};

const Game briscola_game = {"briscola", "the Italian trick-taking card game", commands,
                            .translated = true};
