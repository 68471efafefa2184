/* Writing a record, in the one layout that `play` may save over. */
#include "briscola/model/names.h"
#include "briscola/notation/record.h"
#include "briscola/notation/record_tags.h"
#include "briscola/notation/values.h"
#include "briscola/rules/referee.h"
#include "core/unicode.h"

#include <stdlib.h>

/* Text from a program may fill its array. A control character becomes a space, since it could forge
 * a line or command the terminal that the record is printed on. */
static void write_text(Out *out, const char *string, size_t size, char separator) {
    const char *zero = memchr(string, 0, size - 1);
    char buffer[sizeof(Tags)];
    Text text = text_blank_controls((Text){string, zero ? zero : string + size - 1}, buffer);
    for (; !text_empty(text); text.at++)
        out_char(out, (char)(*text.at == separator ? ' ' : *text.at));
}

static void write_tag(Out *out, const char *name, const char *string, size_t size) {
    if (!string[0]) return;
    out_format(out, "%s: ", name);
    write_text(out, string, size, 0);
    out_char(out, '\n');
}

static void write_players(Out *out, const Record *record) {
    int named = record->deal.seats;
    while (named > 0 && !record->tags.players[named - 1][0]) named--;
    for (int seat = 0; seat < named; seat++) {
        out_string(out, seat == 0 ? "players: " : " / ");
        write_text(out, record->tags.players[seat], sizeof record->tags.players[seat], '/');
    }
    /* Without a slash, a comma in the one name would part it in two. */
    if (named > 0) out_string(out, named == 1 ? " /\n" : "\n");
}

static void write_settings(Out *out, const Record *record) {
    const Deal *deal = &record->deal;
    const Match *match = &record->match;
    if (deal->deck != ARB_FRENCH_DECK)
        out_format(out, "deck: %s\n", briscola_deck_names[deal->deck]);
    if (deal->rules) out_format(out, "rules: %s\n", briscola_rule_name(deal->rules));
    if (match->format == ARB_BEST_OF) out_format(out, "match: best of %d\n", match->best_of);
    if (match->format == ARB_TWO_ROUNDS) out_string(out, "match: two rounds\n");
    if (match->format == ARB_TWO_ROUNDS && match->rounds > 0)
        out_format(out, "carried: %d\n", match->points[0]);
    if (deal->leader > 0) out_format(out, "leader: %d\n", deal->leader + 1);
}

static void write_move(Out *out, arb_card move, arb_deck deck) {
    out_char(out, ' ');
    out_string(out, move == ARB_SWAP ? "swap" : briscola_card_name(move, deck));
}

static void write_deal(Out *out, const Record *record) {
    const Deal *deal = &record->deal;
    for (int seat = 0; seat < deal->seats; seat++) {
        out_string(out, seat == 0 ? "hands:" : " /");
        bool hidden = !record_knows_hand(record, seat);
        if (hidden) out_string(out, " ?");
        for (arb_cards hand = hidden ? 0 : deal->hands[seat]; hand; hand &= hand - 1)
            write_move(out, cards_first(hand), deal->deck);
    }
    if (deal->stock_count == 0) {
        out_format(out, "\ntrump: %s\n", briscola_suit_name(deal->trump, deal->deck));
        return;
    }
    out_string(out, record->own_hand_only ? "\nturn-up:" : "\nstock:");
    for (int i = record->own_hand_only ? deal->stock_count - 1 : 0; i < deal->stock_count; i++)
        write_move(out, deal->stock[i], deal->deck);
    if (record->left_out_named) {
        out_string(out, "\nleft-out:");
        write_move(out, cards_first(ALL_CARDS & ~deal_cards(deal)), deal->deck);
    }
    out_char(out, '\n');
}

static void end_trick(Out *out, const Record *record, int trick) {
    const Table *game = &record->game;
    arb_card drawn = record_known_draw(record, trick, record->own_seat);
    if (record->own_hand_only && drawn != ARB_NO_CARD) {
        out_string(out, " drew");
        write_move(out, drawn, record->deal.deck);
    }
    out_format(out, "  # seat %d takes %d\n", game->tricks[trick].winner + 1,
               game->tricks[trick].points);
}

static void write_swapper(Out *out, const Record *record, int seat) {
    if (record->game.seats > 2 && !record_knows_hand(record, seat))
        out_format(out, "(%d)", seat + 1);
}

static void write_tricks(Out *out, const Record *record) {
    const Table *game = &record->game;
    arb_card moves[MOST_MOVES];
    int count = briscola_moves(game, moves), played = 0;
    bool in_line = false;
    for (int i = 0; i < count; i++) {
        if (!in_line) out_format(out, "%2d.", played / game->seats + 1);
        write_move(out, moves[i], record->deal.deck);
        if (moves[i] == ARB_SWAP) write_swapper(out, record, game->swaps[i - played].seat);
        in_line = moves[i] == ARB_SWAP || ++played % game->seats != 0;
        if (!in_line) end_trick(out, record, played / game->seats - 1);
    }
    if (in_line) out_char(out, '\n');
}

static void write_game(Out *out, const Record *record) {
    const Tags *tags = &record->tags;
    out_format(out, "briscola record %d\n", RECORD_VERSION);
    write_players(out, record);
    write_tag(out, "event", tags->event, sizeof tags->event);
    write_tag(out, "date", tags->date, sizeof tags->date);
    write_tag(out, "note", tags->note, sizeof tags->note);
    write_tag(out, "level", tags->level, sizeof tags->level);
    write_tag(out, "seed", tags->seed, sizeof tags->seed);
    briscola_write_setup(tags, out);
    write_settings(out, record);
    write_deal(out, record);
    write_tricks(out, record);
}

void briscola_records_write(const Records *records, Out *out) {
    for (size_t i = 0; i < records->count; i++) {
        if (i > 0) out_char(out, '\n');
        write_game(out, &records->games[i]);
    }
}

arb_status briscola_record_text(const Record *record, char text[ARB_RECORD_TEXT_SIZE],
                                Refusal *error) {
    Out out = {0};
    Records read_back = {0};
    write_game(&out, record);
    arb_status status = out.status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
    /* What the reader would refuse, such as a tag that is not UTF-8, is better refused now. */
    if (status == ARB_OK)
        status = briscola_records_read(out_contents(&out), &(Spelling){0}, &read_back, error);
    text_copy(status == ARB_OK ? out_contents(&out) : text_of(""), text, ARB_RECORD_TEXT_SIZE);
    free(read_back.games);
    out_free(&out);
    return status;
}
