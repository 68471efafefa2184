#include "briscola/search/turn.h"

#include "briscola/rules/observe.h"

arb_status briscola_check_playable(const Table *game, Refusal *error) {
    if (game->seats != 2 || game->rules != 0 || !game_is_whole(game))
        return REFUSE(
            error, ARB_ILLEGAL, "game-unknown-to-computer",
            "the computer knows only the two-player game, from a whole deal and with no variant");
    return game_over(game) ? REFUSE(error, ARB_ILLEGAL, "game-over", "the game is over") : ARB_OK;
}

arb_status briscola_observe_turn(const Table *game, const Match *match, Observation *seen,
                                 Refusal *error) {
    TRY(briscola_check_playable(game, error));
    briscola_observe(game, match, game->to_move, seen);
    return ARB_OK;
}
