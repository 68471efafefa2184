/* Between the released structs and the private ones, member by member, so that the private ones may
 * grow. Nothing is checked, and no count is trusted. */
#ifndef BRISCOLA_API_CONVERT_H
#define BRISCOLA_API_CONVERT_H

#include "arbitro/briscola_record.h"
#include "briscola/model/record.h"

#define COPY_ARRAY(member)                                                                         \
    do {                                                                                           \
        _Static_assert(sizeof to->member == sizeof from->member, "the arrays differ in size");     \
        memcpy(to->member, from->member, sizeof to->member);                                       \
    } while (0)

static inline void import_deal(const arb_briscola_deal *from, Deal *to) {
    to->seats = from->seats;
    to->leader = from->leader;
    to->stock_count = from->stock_count;
    to->trump = from->trump;
    to->rules = from->rules;
    to->deck = from->deck;
    COPY_ARRAY(hands);
    COPY_ARRAY(stock);
}

static inline void export_deal(const Deal *from, arb_briscola_deal *to) {
    to->seats = from->seats;
    to->leader = from->leader;
    to->stock_count = from->stock_count;
    to->trump = from->trump;
    to->rules = from->rules;
    to->deck = from->deck;
    COPY_ARRAY(hands);
    COPY_ARRAY(stock);
}

static inline void import_game(const arb_briscola_game *from, Table *to) {
    to->beating = from->beating;
    to->seats = from->seats;
    to->sides = from->sides;
    to->to_move = from->to_move;
    to->card_count = from->card_count;
    to->played_count = from->played_count;
    to->stock_count = from->stock_count;
    to->drawn = from->drawn;
    to->trick_count = from->trick_count;
    to->swap_count = from->swap_count;
    to->trump = from->trump;
    to->rules = from->rules;
    to->deck = from->deck;
    COPY_ARRAY(hands);
    COPY_ARRAY(points);
    COPY_ARRAY(stock);
    COPY_ARRAY(played);
    COPY_ARRAY(tricks);
    COPY_ARRAY(swaps);
}

static inline void export_game(const Table *from, arb_briscola_game *to) {
    to->beating = from->beating;
    to->seats = from->seats;
    to->sides = from->sides;
    to->to_move = from->to_move;
    to->card_count = from->card_count;
    to->played_count = from->played_count;
    to->stock_count = from->stock_count;
    to->drawn = from->drawn;
    to->trick_count = from->trick_count;
    to->swap_count = from->swap_count;
    to->trump = from->trump;
    to->rules = from->rules;
    to->deck = from->deck;
    COPY_ARRAY(hands);
    COPY_ARRAY(points);
    COPY_ARRAY(stock);
    COPY_ARRAY(played);
    COPY_ARRAY(tricks);
    COPY_ARRAY(swaps);
}

static inline void import_record(const arb_briscola_record *from, Record *to) {
    to->tags.people = 0;
    to->tags.signals = false;
    to->match = from->match;
    to->own_hand_only = from->own_hand_only;
    to->own_seat = from->own_seat;
    to->unseen = from->unseen;
    to->left_out_named = false;
    COPY_ARRAY(tags.players);
    COPY_ARRAY(tags.event);
    COPY_ARRAY(tags.date);
    COPY_ARRAY(tags.note);
    COPY_ARRAY(tags.level);
    COPY_ARRAY(tags.seed);
    import_deal(&from->deal, &to->deal);
    import_game(&from->game, &to->game);
}

static inline void export_record(const Record *from, arb_briscola_record *to) {
    to->match = from->match;
    to->own_hand_only = from->own_hand_only;
    to->own_seat = from->own_seat;
    to->unseen = from->unseen;
    COPY_ARRAY(tags.players);
    COPY_ARRAY(tags.event);
    COPY_ARRAY(tags.date);
    COPY_ARRAY(tags.note);
    COPY_ARRAY(tags.level);
    COPY_ARRAY(tags.seed);
    export_deal(&from->deal, &to->deal);
    export_game(&from->game, &to->game);
}

#endif
