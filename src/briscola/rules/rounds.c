#include "briscola/rules/rounds.h"

#include "briscola/rules/deal.h"
#include "briscola/rules/shuffle.h"
#include "core/unicode.h"

#include <assert.h>

/* As a record is written, so that saving it cannot join two games that were apart. */
static bool same_players(const Tags *one, const Tags *other) {
    for (int seat = 0; seat < ARB_MOST_SEATS; seat++) {
        char buffers[2][sizeof one->players[seat]];
        Text name = text_trim(text_blank_controls(text_of(one->players[seat]), buffers[0]));
        Text again = text_trim(text_blank_controls(text_of(other->players[seat]), buffers[1]));
        if (!text_equal(name, again)) return false;
    }
    return true;
}

arb_status briscola_join_match(const Record *previous, Record *record, Refusal *error) {
    Match standing = record_standing(previous);
    const Match *match = &record->match;
    if (!record_goes_on(previous) || match->format != standing.format ||
        match->best_of != standing.best_of || previous->deal.seats != record->deal.seats ||
        !same_players(&previous->tags, &record->tags))
        return ARB_OK;
    if (match->rounds > 0 && match->points[0] != standing.points[0])
        return REFUSE(error, ARB_ILLEGAL, "wrong-points-carried",
                      "{carried} points are carried, but seat 1 took {taken} in round one",
                      match->points[0], standing.points[0]);
    record->match = standing;
    return ARB_OK;
}

arb_status briscola_check_next_round(const Record *last, Refusal *error) {
    if (!game_over(&last->game))
        return REFUSE(error, ARB_ILLEGAL, "last-game-unfinished",
                      "the last game is not finished: trick {trick} is next",
                      last->game.trick_count + 1);
    if (!record_goes_on(last))
        return REFUSE(error, ARB_ILLEGAL, "match-over", "no round is left to play");
    return ARB_OK;
}

arb_status briscola_deal_next_round(const Record *last, uint64_t seed, arb_deck deck, Record *next,
                                    Refusal *error) {
    Deal *deal = &next->deal;
    *next = (Record){last->tags, record_standing(last)};
    next->tags.note[0] = 0;
    TRY(briscola_shuffle_deal(last->deal.seats, seed, (uint64_t)next->match.rounds, deal, error));
    deal->leader = leader_after(last->deal.leader, 1, deal->seats);
    deal->rules = last->deal.rules;
    deal->deck = deck;
    TRY(briscola_start(deal, &next->game, error));
    assert(briscola_record_ok(next));
    return ARB_OK;
}
