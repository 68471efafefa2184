#include "briscola/search/arena/duplicate.h"

#include "briscola/rules/deal.h"
#include "briscola/rules/match.h"
#include "briscola/rules/referee.h"
#include "briscola/rules/shuffle.h"
#include "briscola/search/turn.h"
#include "core/random.h"

/* Who sits where in one game of a deal. */
typedef struct {
    int contestants[ARB_MOST_SEATS];
} Seating;

/* Partners change places from one deal to the next. */
static Seating seating_for(const Duplicate *duplicate, uint64_t number, int side) {
    Seating seating = {{0}};
    for (int seat = 0; seat < duplicate->seats; seat++) {
        bool partners = duplicate->common_partner && seat / 2 != (int)(number % 2);
        bool first = seat % side_count(duplicate->seats) == side;
        seating.contestants[seat] = partners ? COMMON_PARTNER
                                    : first  ? FIRST_CONTESTANT
                                             : SECOND_CONTESTANT;
    }
    return seating;
}

static arb_status play_round(const Duplicate *duplicate, const Match *match, const Seating *seating,
                             Random *random, Table *game, Refusal *error) {
    while (!game_over(game)) {
        Observation seen;
        arb_card card;
        TRY(briscola_observe_turn(game, match, &seen, error));
        arb_status status =
            duplicate->choose(duplicate->context, seating->contestants[game->to_move], &seen,
                              random_next(random), &card, error);
        if (status != ARB_OK) refusal_in(error, "trick", (uint64_t)game->trick_count + 1);
        TRY(status);
        TRY(briscola_play(game, card, error));
    }
    return ARB_OK;
}

static arb_status play_match(const Duplicate *duplicate, uint64_t number, int side, Match *match,
                             Table *game, Refusal *error) {
    Random random = random_stream(~duplicate->seed,
                                  (uint64_t)side_count(duplicate->seats) * number + (uint64_t)side);
    Seating seating = seating_for(duplicate, number, side);
    while (briscola_match_winner(match) == ARB_UNDECIDED) {
        Deal deal;
        TRY(briscola_shuffle_deal(duplicate->seats, duplicate->seed,
                                  number << 32 | (uint64_t)match->rounds, &deal, error));
        deal.leader = leader_after(0, match->rounds, deal.seats);
        deal.rules = duplicate->rules;
        TRY(briscola_start(&deal, game, error));
        TRY(briscola_check_match(match, game, error));
        TRY(play_round(duplicate, match, &seating, &random, game, error));
        briscola_match_add(match, game);
    }
    return ARB_OK;
}

/* Among three, a tie at the top is a loss for the side that is not in it. */
static int result_of(const Match *match, const Table *last, int side) {
    bool left_behind = false;
    for (int other = 0; other < last->sides && match->format == ARB_ONE_ROUND; other++)
        left_behind |= last->points[other] > last->points[side];
    return left_behind ? TALLY_LOST
                       : TALLY_DRAWN + verdict_for_side(briscola_match_winner(match), side);
}

arb_status briscola_play_duplicate(const Duplicate *duplicate, uint64_t number, Tally *tally,
                                   Refusal *error) {
    int total = 0;
    for (int side = 0; side < side_count(duplicate->seats); side++) {
        Match match = duplicate->match;
        Table game = {0};
        arb_status status = play_match(duplicate, number, side, &match, &game, error);
        if (status != ARB_OK) {
            REFUSAL_PLACE(error, "deal {deal} of seed {seed}", number + 1, duplicate->seed);
            refusal_mark_number(error, "deal", number + 1);
            return status;
        }
        int result = result_of(&match, &game, side);
        tally->rounds += match.rounds;
        tally->points += match.points[side];
        tally->games[result]++;
        total += result;
    }
    tally->deals[total]++;
    return ARB_OK;
}
