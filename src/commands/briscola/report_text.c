#include "briscola/rules/points.h"
#include "briscola/rules/rounds.h"
#include "commands/briscola/report.h"
#include "commands/grid.h"

void briscola_print_seat(Out *out, const Record *record, int seat) {
    const char *name = record->tags.players[seat];
    if (name[0]) {
        out_untrusted(out, text_of(name));
    } else {
        /* Translators: stands for a player's name. */
        SAY(out, "Seat {seat}", seat + 1);
    }
}

static void print_seat(Out *out, const Said *value) {
    briscola_print_seat(out, value->subject, value->detail);
}

static void print_side(Out *out, const Said *value) {
    briscola_print_side(out, value->subject, value->detail);
}

Said said_seat(const Record *record, int seat) { return (Said){print_seat, 0, record, seat}; }
Said said_side(const Record *record, int side) { return (Said){print_side, 0, record, side}; }

static void print_all(Out *out, const Said *list) {
    say_all(out, list->subject, (size_t)list->number);
}

void briscola_print_side(Out *out, const Record *record, int side) {
    const Table *game = &record->game;
    bool named = game->seats == game->sides;
    for (int seat = side; seat < game->seats; seat += game->sides)
        named |= record->tags.players[seat][0] != 0;
    Said members[ARB_MOST_SEATS], all = {print_all, 0, members};
    for (int seat = side; seat < game->seats; seat += game->sides)
        members[all.number++] = named ? said_seat(record, seat) : said_number(seat + 1);
    if (named) {
        say_value(out, all);
    } else {
        /* Translators: stands for the names of a side, as in "Seats 1 and 3". */
        SAY(out, "Seats {seats}", all);
    }
}

static void print_figures(Out *out, const Said *value) {
    const int *figures = value->subject;
    int first = value->detail, second = first == 0, third = first == 2 ? 1 : 2;
    if (value->number == 2) {
        /* Translators: a score. */
        SAY(out, "{first} to {second}", figures[first], figures[second]);
    } else {
        SAY(out, "{first} to {second} to {third}", figures[first], figures[second], figures[third]);
    }
}

/* "72 to 48", with the figure of the side `first` first. */
static Said said_score(const int *figures, int sides, int first) {
    return (Said){print_figures, sides, figures, first};
}

void briscola_print_result(Out *out, const Record *record) {
    const Table *game = &record->game;
    int winner = briscola_winner(game);
    Said score = said_score(game->points, game->sides, winner >= 0 ? winner : 0);
    if (winner == ARB_UNDECIDED) {
        SAY_LINE(out, "Unfinished after {played} of {tricks} trick{s}, {score}.", game->trick_count,
                 game->card_count / game->seats, score);
    } else if (winner == ARB_TIED && game->sides == 2) {
        SAY_LINE(out, "A draw, {score}.", score);
    } else if (winner == ARB_TIED) {
        SAY_LINE(out, "A tie at the top, {score}.", score);
    } else if (game->seats > game->sides) {
        SAY_LINE(out, "{names} win, {score}.", said_side(record, winner), score);
    } else {
        SAY_LINE(out, "{name} wins, {score}.", said_side(record, winner), score);
    }
}

static void print_standing(Out *out, const Said *value) {
    const Match *match = value->subject;
    Said score = said_score(match_scores(match), (int)value->number, value->detail);
    if (match->format == ARB_TWO_ROUNDS) {
        SAY(out, "{score} after {rounds} of 2 rounds", score, match->rounds);
    } else {
        SAY(out, "{score} in a best of {rounds}", score, match->best_of);
    }
}

void briscola_print_match(Out *out, const Record *record) {
    const Table *game = &record->game;
    Match match = record_standing(record);
    int winner = briscola_match_winner(&match);
    Said standing = {print_standing, game->sides, &match, winner >= 0 ? winner : 0};
    if (winner == ARB_UNDECIDED) {
        SAY_LINE(out, "The match stands at {standing}.", standing);
    } else if (winner == ARB_TIED) {
        SAY_LINE(out, "The match is drawn, {standing}.", standing);
    } else if (game->seats > game->sides) {
        SAY_LINE(out, "{names} win the match, {standing}.", said_side(record, winner), standing);
    } else {
        SAY_LINE(out, "{name} wins the match, {standing}.", said_side(record, winner), standing);
    }
}

static const char *const REASONS[TRICK_REASON_COUNT] = {
    [HIGHEST_TRUMP] =
        TRANSLATABLE("{card} is the highest trump: {name} takes {points}, for {score}."),
    [ONLY_TRUMP] = TRANSLATABLE("{card} is the only trump: {name} takes {points}, for {score}."),
    [HIGHEST_OF_SUIT] =
        TRANSLATABLE("{card} is the highest of the suit led: {name} takes {points}, for {score}."),
    [UNANSWERED] = TRANSLATABLE(
        "{card} was neither followed nor trumped: {name} takes {points}, for {score}."),
};

static void print_score_after(Out *out, const Said *value) {
    const Table *game = value->subject;
    int points[ARB_MOST_SIDES];
    briscola_points_after(game, value->detail + 1, points);
    for (int side = 0; side < game->sides; side++)
        out_format(out, side ? "-%d" : "%d", points[side]);
}

static Said said_score_after(const Table *game, int trick) {
    return (Said){print_score_after, 0, game, trick};
}

static void print_table(const Request *request, const Record *record, Out *out) {
    const Table *game = &record->game;
    Grid grid = {out_draft(out)};
    grid_title(&grid, CELL_NUMBER, "trick");
    grid_title(&grid, CELL_TEXT, "led by");
    grid_title(&grid, CELL_TEXT, "cards");
    grid_title(&grid, CELL_TEXT, "taken by");
    grid_title(&grid, CELL_NUMBER, "points");
    grid_title(&grid, CELL_TEXT, "score");
    grid_end_row(&grid);
    for (int trick = 0; trick < game->trick_count; trick++) {
        grid_integer(&grid, trick + 1);
        briscola_print_seat(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), record,
                            game->tricks[trick].leader);
        briscola_print_list(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN),
                            &game->played[trick * game->seats], game->seats, game->deck);
        briscola_print_seat(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), record,
                            game->tricks[trick].winner);
        grid_integer(&grid, game->tricks[trick].points);
        say_value(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), said_score_after(game, trick));
        grid_end_row(&grid);
    }
    grid_print(&grid, request->host, out);
}

static void print_swaps(const Record *record, int first_trick, int last_trick, Out *out) {
    const Table *game = &record->game;
    for (int i = 0; i < game->swap_count; i++) {
        const Swap *swap = &game->swaps[i];
        int trick = swap->after / game->seats;
        if (trick < first_trick || trick > last_trick) continue;
        Said name = said_seat(record, swap->seat);
        Said given = said_card(swap->given, game->deck), taken = said_card(swap->taken, game->deck);
        if (swap->after % game->seats) {
            SAY_LINE(out, "{name} swaps {given} for the turn-up, {taken}, in trick {trick}.", name,
                     given, taken, trick + 1);
        } else {
            SAY_LINE(out, "{name} swaps {given} for the turn-up, {taken}, before trick {trick}.",
                     name, given, taken, trick + 1);
        }
    }
}

/* "Anna leads Ah, Bruno plays 2s." or "Anna draws Kd, Bruno 4c.", from the given seat round. */
static void print_round(const Record *record, int trick, bool draws, Out *out) {
    const Table *game = &record->game;
    int first = draws ? game->tricks[trick].winner : game->tricks[trick].leader, told = 0;
    for (int place = 0; place < game->seats; place++) {
        int seat = (first + place) % game->seats;
        arb_card card =
            draws ? record_known_draw(record, trick, seat) : game_card_played(game, trick, seat);
        if (card == ARB_NO_CARD) continue;
        out_string(out, told == 0 ? "  " : told % 3 == 0 ? ",\n  " : ", ");
        Said name = said_seat(record, seat), shown = said_card(card, game->deck);
        if (draws) {
            SAY(out, "{name} draws {card}", name, shown);
        } else if (told == 0) {
            SAY(out, "{name} leads {card}", name, shown);
        } else {
            SAY(out, "{name} plays {card}", name, shown);
        }
        told++;
    }
    if (told > 0) out_string(out, ".\n");
}

void briscola_explain_tricks(const Record *record, int first, Out *out) {
    const Table *game = &record->game;
    for (int trick = first; trick < game->trick_count; trick++) {
        const Trick *taken = &game->tricks[trick];
        print_swaps(record, trick, trick, out);
        SAY_LINE(out, "Trick {trick}", trick + 1);
        print_round(record, trick, false, out);
        out_string(out, "  ");
        SAY_LINE(out, REASONS[briscola_trick_reason(game, trick)],
                 said_card(game_card_played(game, trick, taken->winner), game->deck),
                 said_seat(record, taken->winner), taken->points, said_score_after(game, trick));
        print_round(record, trick, true, out);
    }
}

void briscola_print_tricks(const Request *request, const Record *record, Out *out) {
    int tricks = record->game.trick_count;
    if (request->explain) {
        briscola_explain_tricks(record, 0, out);
    } else if (tricks > 0) {
        print_table(request, record, out);
    }
    print_swaps(record, request->explain ? tricks : 0, tricks, out);
}
