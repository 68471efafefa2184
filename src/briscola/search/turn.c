#include "briscola/search/turn.h"

#include "briscola/rules/left_out.h"
#include "briscola/rules/observe.h"
#include "briscola/search/state/situation.h"

static arb_status refuse_game(Refusal *error) {
    return REFUSE(error, ARB_ILLEGAL, "game-unknown-to-computer",
                  "the computer plays at two, three or four seats, and from a whole deal");
}

arb_status briscola_check_computer_seats(int seats, Refusal *error) {
    return seats >= 2 && seats <= MOST_PLAYERS ? ARB_OK : refuse_game(error);
}

arb_status briscola_check_playable(const Table *game, Refusal *error) {
    TRY(briscola_check_computer_seats(game->seats, error));
    if (!game_is_whole(game)) return refuse_game(error);
    return game_over(game) ? REFUSE(error, ARB_ILLEGAL, "game-over", "the game is over") : ARB_OK;
}

arb_status briscola_observe_turn(const Table *game, const Match *match, Observation *seen,
                                 Refusal *error) {
    TRY(briscola_check_playable(game, error));
    briscola_observe(game, match, game->to_move, seen);
    return ARB_OK;
}

arb_status briscola_observe_record(const Record *record, const Table *game, Observation *seen,
                                   Refusal *error) {
    TRY(briscola_observe_turn(game, &record->match, seen, error));
    if (!record_knows_hand(record, game->to_move))
        return REFUSE(error, ARB_ILLEGAL, "mover-hand-not-in-record",
                      "another seat is to play, and this record has only your hand");
    if (game->seats == 4 && seen->hands[seen->seat ^ 2] & record->unseen)
        briscola_hide_partners(game, seen);
    if (game->seats == 3 && record->own_hand_only)
        briscola_hide_left_out(briscola_left_out_candidates(record), seen);
    return ARB_OK;
}
