#include "briscola/notation/record_tags.h"

#include "briscola/notation/pile.h"
#include "briscola/notation/values.h"
#include "briscola/rules/deal.h"
#include "briscola/rules/record.h"
#include "briscola/rules/rounds.h"
#include "core/names.h"
#include "core/numbers.h"

#include <assert.h>

const char *const briscola_tag_names[] = {"event",   "date",   "note",     "level",   "seed",
                                          "deck",    "rules",  "match",    "carried", "hands",
                                          "players", "leader", "people",   "signals", "stock",
                                          "turn-up", "trump",  "left-out", NULL};

static arb_status copy_tag(Text value, char *string, size_t size, Refusal *error) {
    if (text_copy(value, string, size)) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "tag-too-long", "it is longer than {most} bytes",
                  (int)size - 1);
}

static bool is_unknown_hand(Text hand) {
    bool marked = false;
    for (; briscola_scan_gap(&hand); marked = true)
        if (*hand.at++ != '?') return false;
    return marked;
}

static arb_status read_own_hand(Text value, Spelling *spelling, Record *record, Refusal *error) {
    Text own = {0};
    int seats = 0, known = 0;
    for (; !text_empty(value); seats++) {
        Text hand = scan_field(&value, "/");
        if (is_unknown_hand(hand)) continue;
        own = hand;
        known++;
        record->own_seat = seats;
    }
    if (known != 1 || seats < 2)
        return REFUSE(error, ARB_SYNTAX, "misplaced-unknown-hand",
                      "? stands for each whole hand but your own, as in \"Ah 3c 7d / ?\"");
    TRY(briscola_check_seats(seats, error));
    Pile pile;
    TRY(briscola_read_pile(own, spelling, &pile, error));
    record->own_hand_only = true;
    record->deal.seats = seats;
    record->deal.hands[record->own_seat] = pile.set;
    return ARB_OK;
}

static arb_status read_hands(Text value, Spelling *spelling, Record *record, Refusal *error) {
    if (memchr(value.at, '?', text_size(value)))
        return read_own_hand(value, spelling, record, error);
    arb_status status = briscola_read_hands(value, spelling, &record->deal, error);
    if (status != ARB_SYNTAX || record->deal.seats != 1) return status;
    return REFUSE(error, ARB_SYNTAX, "one-hand-in-record",
                  "expected hands with / between them, and ? for one that you did not see");
}

static arb_status read_carried(const TagLines *lines, Text value, Match *match, Refusal *error) {
    int64_t carried;
    TRY(text_to_integer(value, "the points", 0, ARB_DECK_POINTS, &carried, error));
    if (lines->values[TAG_MATCH].line && match->format != ARB_TWO_ROUNDS)
        return REFUSE(error, ARB_ILLEGAL, "carried-outside-two-rounds",
                      "points are carried only in a match of two rounds");
    *match = briscola_match_carrying((int)carried);
    return ARB_OK;
}

static arb_status read_people(Text value, Record *record, Refusal *error) {
    while (briscola_scan_gap(&value)) {
        int seat;
        TRY(briscola_read_seat(scan_field(&value, " \t,;/"), record, &seat, error));
        record->tags.people |= 1u << seat;
    }
    return ARB_OK;
}

static arb_status read_signals(Text value, Tags *tags, Refusal *error) {
    static const char *const answers[] = {"no", "yes", NULL};
    int answer;
    TRY(name_find(value, answers, "word", &answer, error));
    tags->signals = answer;
    return ARB_OK;
}

void briscola_write_setup(const Tags *tags, Out *out) {
    if (tags->people) out_string(out, "people:");
    for (unsigned seats = tags->people; seats; seats &= seats - 1)
        out_format(out, " %d", __builtin_ctz(seats) + 1);
    if (tags->people) out_char(out, '\n');
    if (tags->signals) out_string(out, "signals: yes\n");
}

static arb_status read_deck(Text value, Spelling *spelling, Deal *deal, Refusal *error) {
    int deck;
    TRY(name_find(value, briscola_deck_names, "deck", &deck, error));
    spelling->deck = deal->deck = (arb_deck)deck;
    return ARB_OK;
}

static arb_status read_left_out(Text value, Spelling *spelling, Record *record, Refusal *error) {
    arb_card card;
    TRY(briscola_read_card(value, spelling, &card, error));
    return briscola_name_left_out(record, card, error);
}

static arb_status apply_tag(const TagLines *lines, Tag tag, Spelling *spelling, Record *record,
                            arb_card *turn_up, Refusal *error) {
    Text value = text_of(lines->values[tag].string);
    Tags *tags = &record->tags;
    Deal *deal = &record->deal;
    switch (tag) {
    case TAG_PLAYERS: return briscola_read_players(value, deal->seats, tags, error);
    case TAG_EVENT: return copy_tag(value, tags->event, sizeof tags->event, error);
    case TAG_DATE: return copy_tag(value, tags->date, sizeof tags->date, error);
    case TAG_NOTE: return copy_tag(value, tags->note, sizeof tags->note, error);
    case TAG_LEVEL: return copy_tag(value, tags->level, sizeof tags->level, error);
    case TAG_SEED: return copy_tag(value, tags->seed, sizeof tags->seed, error);
    case TAG_DECK: return read_deck(value, spelling, deal, error);
    case TAG_RULES: return briscola_read_rules(value, &deal->rules, error);
    case TAG_MATCH: return briscola_read_match(value, &record->match, error);
    case TAG_CARRIED: return read_carried(lines, value, &record->match, error);
    case TAG_HANDS: return read_hands(value, spelling, record, error);
    case TAG_LEADER: return briscola_read_seat(value, record, &deal->leader, error);
    case TAG_PEOPLE: return read_people(value, record, error);
    case TAG_SIGNALS: return read_signals(value, tags, error);
    case TAG_STOCK: return briscola_read_stock(value, spelling, deal, error);
    case TAG_TURN_UP: return briscola_read_card(value, spelling, turn_up, error);
    case TAG_LEFT_OUT: return read_left_out(value, spelling, record, error);
    default: return briscola_read_trump(value, spelling, deal, error);
    }
}

static arb_status start_game(const TagValue *tags, Record *record, arb_card turn_up,
                             Refusal *error) {
    const Deal *deal = &record->deal;
    if (record->own_hand_only) {
        if (!tags[TAG_TURN_UP].line || tags[TAG_STOCK].line)
            return REFUSE(error, ARB_SYNTAX, "one-hand-needs-turn-up",
                          "a game with ? for a hand has \"turn-up:\", and no stock");
        if (tags[TAG_TRUMP].line) TRY(briscola_check_trump(deal, turn_up, error));
        return briscola_start_own_hand(record, turn_up, error);
    }
    if (deal->stock_count == 0 && !tags[TAG_TRUMP].line)
        return REFUSE(error, ARB_SYNTAX, "record-needs-stock",
                      "this game needs \"stock:\" or \"trump:\", or ? for a hand");
    TRY(briscola_start(deal, &record->game, error));
    if (tags[TAG_TURN_UP].line && game_turn_up(&record->game) != turn_up)
        return REFUSE(error, ARB_ILLEGAL, "turn-up-not-last",
                      "the turn-up, {card}, is not the last card of the stock",
                      briscola_card_name(turn_up, deal->deck));
    return ARB_OK;
}

arb_status briscola_apply_tags(const TagLines *tags, Spelling *spelling, Records *records,
                               uint64_t *line, Refusal *error) {
    Record *record = records_last(records);
    arb_card turn_up = ARB_NO_CARD;
    *line = tags->heading_line;
    spelling->deck = ARB_FRENCH_DECK;
    spelling->deck_named = tags->values[TAG_DECK].line != 0;
    spelling->rules_named |= tags->values[TAG_RULES].line != 0;
    if (!tags->values[TAG_HANDS].line)
        return REFUSE(error, ARB_SYNTAX, "record-needs-hands", "this game has no \"hands:\"");
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (tag == TAG_LEFT_OUT) TRY(start_game(tags->values, record, turn_up, error));
        if (!tags->values[tag].line) continue;
        arb_status status = apply_tag(tags, tag, spelling, record, &turn_up, error);
        if (status == ARB_OK) continue;
        *line = tags->values[tag].line;
        refusal_prefix(error, "%s", briscola_tag_names[tag]);
        refusal_mark_word(error, "tag", briscola_tag_names[tag]);
        return status;
    }
    TRY(briscola_check_match(&record->match, &record->game, error));
    if (records->count > 1) TRY(briscola_join_match(record - 1, record, error));
    assert(briscola_record_ok(record));
    return ARB_OK;
}
