#include "briscola/search/arena/duplicate.h"

#include "briscola/rules/deal.h"
#include "briscola/rules/match.h"
#include "briscola/rules/referee.h"
#include "briscola/rules/shuffle.h"
#include "briscola/search/turn.h"
#include "core/random.h"

#include <inttypes.h>

/* Contestant 0 sits in `seat`. */
static arb_status play_round(const Duplicate *duplicate, const Match *match, int seat,
                             Random *random, Table *game, Refusal *error) {
    while (!game_over(game)) {
        Observation seen;
        arb_card card;
        TRY(briscola_observe_turn(game, match, &seen, error));
        arb_status status = duplicate->choose(duplicate->context, game->to_move != seat, &seen,
                                              random_next(random), &card, error);
        if (status != ARB_OK) refusal_in(error, "trick", (uint64_t)game->trick_count + 1);
        TRY(status);
        TRY(briscola_play(game, card, error));
    }
    return ARB_OK;
}

static arb_status play_match(const Duplicate *duplicate, uint64_t number, int seat, Match *match,
                             Refusal *error) {
    Random random = random_stream(~duplicate->seed, 2 * number + (uint64_t)seat);
    while (briscola_match_winner(match) == ARB_UNDECIDED) {
        Deal deal;
        Table game;
        TRY(briscola_shuffle_deal(2, duplicate->seed, number << 32 | (uint64_t)match->rounds, &deal,
                                  error));
        deal.leader = leader_after(0, match->rounds, deal.seats);
        TRY(briscola_start(&deal, &game, error));
        TRY(play_round(duplicate, match, seat, &random, &game, error));
        briscola_match_add(match, &game);
    }
    return ARB_OK;
}

arb_status briscola_play_duplicate(const Duplicate *duplicate, uint64_t number, Tally *tally,
                                   Refusal *error) {
    int results[2];
    for (int seat = 0; seat < 2; seat++) {
        Match match = duplicate->match;
        arb_status status = play_match(duplicate, number, seat, &match, error);
        if (status != ARB_OK) {
            refusal_prefix(error, "deal %" PRIu64 " of seed %" PRIu64, number + 1, duplicate->seed);
            refusal_mark_number(error, "deal", number + 1);
            return status;
        }
        tally->rounds += match.rounds;
        tally->points += match.points[seat];
        results[seat] = TALLY_DRAWN + verdict_for_side(briscola_match_winner(&match), seat);
    }
    tally->deals[results[0]][results[1]]++;
    return ARB_OK;
}
