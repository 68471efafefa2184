/* The JSON of a game. Seats and sides count from 1, as they do for people. */
#include "briscola/model/signal.h"
#include "briscola/notation/values.h"
#include "briscola/rules/open_swap.h"
#include "briscola/rules/points.h"
#include "briscola/rules/rounds.h"
#include "commands/briscola/report.h"

static void add_totals(Json *json, const char *key, const int *totals, int sides) {
    json_open_array(json, key);
    for (int side = 0; side < sides; side++) json_add_integer(json, NULL, totals[side]);
    json_close(json);
}

/* A side from 1, 0 for a tie, or null while there is play left. */
static void add_winner(Json *json, int winner) {
    if (winner == ARB_UNDECIDED) {
        json_add_null(json, "winner");
    } else {
        json_add_integer(json, "winner", winner == ARB_TIED ? 0 : winner + 1);
    }
}

static void add_result(Json *json, const Table *game) {
    add_totals(json, "points", game->points, game->sides);
    add_winner(json, briscola_winner(game));
}

static void add_tag(Json *json, const char *key, const char *value) {
    json_add_string(json, key, value[0] ? value : NULL);
}

static void add_tags(Json *json, const Record *record) {
    const Tags *tags = &record->tags;
    json_open_array(json, "players");
    for (int seat = 0; seat < record->game.seats; seat++) add_tag(json, NULL, tags->players[seat]);
    json_close(json);
    add_tag(json, "event", tags->event);
    add_tag(json, "date", tags->date);
    add_tag(json, "note", tags->note);
    add_tag(json, "level", tags->level);
    add_tag(json, "seed", tags->seed);
    json_add_string(json, "rules", briscola_variant_name(record->deal.rules));
    json_add_bool(json, "end_at_61", record->deal.rules & ARB_RULE_END_AT_61);
}

static void add_table(Json *json, const Record *record) {
    const Table *game = &record->game;
    int down = game_cards_down(game);
    json_add_bool(json, "finished", game_over(game));
    json_add_string(json, "trump", briscola_suit_name(game->trump, game->deck));
    briscola_json_card(json, "turn_up", game_turn_up(game), game->deck);
    json_add_integer(json, "stock", game_stock_left(game));
    json_open_array(json, "hands");
    for (int seat = 0; seat < game->seats; seat++) {
        if (record_knows_hand(record, seat)) {
            /* Programs may pick a card by its place here, so the order is the same under all rules.
             */
            briscola_json_set(json, NULL, game->hands[seat] & ~record->unseen, 0, game->deck);
        } else {
            json_add_null(json, NULL);
        }
    }
    json_close(json);
    if (game_over(game)) {
        json_add_null(json, "to_move");
    } else {
        json_add_integer(json, "to_move", game->to_move + 1);
    }
    briscola_json_list(json, "table", &game->played[game->played_count - down], down, game->deck);
    briscola_json_list(json, "played", game->played, game->played_count, game->deck);
}

static void add_signals(Json *json, const Record *record) {
    const Table *game = &record->game;
    json_open_array(json, "signals");
    for (int seat = 0; seat < game->seats; seat++) {
        Signal signal =
            briscola_signal(game->hands[seat] & ~record->unseen, game->trump, game->rules);
        json_add_string(json, NULL,
                        record_knows_hand(record, seat) ? briscola_signal_names[signal - 1] : NULL);
    }
    json_close(json);
}

static void add_open_swap(Json *json, const Record *record) {
    Swap swap;
    if (!briscola_open_swap(&record->game, &swap) || record->unseen & card_bit(swap.given)) {
        json_add_null(json, "may_swap");
        return;
    }
    json_open_object(json, "may_swap");
    json_add_integer(json, "seat", swap.seat + 1);
    briscola_json_card(json, "give", swap.given, record->game.deck);
    briscola_json_card(json, "take", swap.taken, record->game.deck);
    json_close(json);
}

static void add_trick(Json *json, const Record *record, int trick) {
    static const char *const reasons[TRICK_REASON_COUNT] = {
        [HIGHEST_TRUMP] = "highest_trump",
        [ONLY_TRUMP] = "only_trump",
        [HIGHEST_OF_SUIT] = "highest_of_suit",
        [UNANSWERED] = "unanswered",
    };
    const Table *game = &record->game;
    json_open_object(json, NULL);
    json_add_integer(json, "leader", game->tricks[trick].leader + 1);
    briscola_json_list(json, "cards", &game->played[trick * game->seats], game->seats, game->deck);
    json_add_integer(json, "winner", game->tricks[trick].winner + 1);
    json_add_integer(json, "points", game->tricks[trick].points);
    json_add_string(json, "reason", reasons[briscola_trick_reason(game, trick)]);
    json_open_array(json, "drawn");
    for (int seat = 0; seat < game->seats; seat++)
        briscola_json_card(json, NULL, record_known_draw(record, trick, seat), game->deck);
    json_close(json);
    json_close(json);
}

static void add_history(Json *json, const Record *record) {
    const Table *game = &record->game;
    json_open_array(json, "tricks");
    for (int trick = 0; trick < game->trick_count; trick++) add_trick(json, record, trick);
    json_close(json);
    json_open_array(json, "swaps");
    for (int i = 0; i < game->swap_count; i++) {
        json_open_object(json, NULL);
        json_add_integer(json, "after", game->swaps[i].after);
        json_add_integer(json, "seat", game->swaps[i].seat + 1);
        briscola_json_card(json, "given", game->swaps[i].given, game->deck);
        briscola_json_card(json, "taken", game->swaps[i].taken, game->deck);
        json_close(json);
    }
    json_close(json);
}

static void add_match(Json *json, const Record *record) {
    const Match *before = &record->match;
    Match standing = record_standing(record);
    int sides = record->game.sides, winner = briscola_match_winner(&standing);
    if (before->format == ARB_ONE_ROUND) {
        json_add_null(json, "match");
        return;
    }
    json_open_object(json, "match");
    json_add_string(json, "format", before->format == ARB_BEST_OF ? "best-of" : "two-rounds");
    if (before->format == ARB_BEST_OF) json_add_integer(json, "best_of", before->best_of);
    json_add_integer(json, "round", before->rounds + 1);
    add_totals(json, "carried", before->points, sides);
    add_totals(json, "points", standing.points, sides);
    add_totals(json, "wins", standing.wins, sides);
    add_winner(json, winner);
    bool judged = before->format == ARB_TWO_ROUNDS && winner != ARB_UNDECIDED;
    arb_verdict verdict = briscola_verdict(before->points[0], record->game.points[0]);
    json_add_string(json, "verdict", judged ? briscola_verdict_words(verdict) : NULL);
    json_add_bool(json, "next_round", record_goes_on(record));
    json_close(json);
}

void briscola_json_state(const Records *records, Reply *reply) {
    Json *json = &reply->json;
    const Record *record = records_last(records);
    json_open_object(json, NULL);
    add_result(json, &record->game);
    add_table(json, record);
    add_signals(json, record);
    add_open_swap(json, record);
    add_history(json, record);
    add_match(json, record);
    add_tags(json, record);
    json_open_array(json, "games");
    for (size_t i = 0; i < records->count; i++) {
        json_open_object(json, NULL);
        add_result(json, &records->games[i].game);
        json_close(json);
    }
    json_close(json);
    Out text = {0};
    briscola_records_write(records, &text);
    json_add_text(json, "record", out_contents(&text));
    out_free_draft(&text, json->out);
    reply_add_warnings(reply);
    json_close(json);
}
