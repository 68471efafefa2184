#include "commands/briscola/play/news.h"

#include "briscola/rules/rounds.h"
#include "commands/briscola/play/screen.h"

static void print_title(const Record *record, Out *out) {
    const Match *match = &record->match;
    unsigned rules = record->deal.rules;
    const char *game = rules & ARB_RULE_BISCA  ? "Bisca"
                       : rules & ARB_RULE_SWAP ? "Brisca"
                                               : "Briscola";
    out_style(out, STYLE_BOLD);
    if (match->format == ARB_TWO_ROUNDS) {
        SAY(out, "{game}, round {round} of 2", game, match->rounds + 1);
    } else if (match->format == ARB_BEST_OF) {
        SAY(out, "{game}, round {round} in a best of {rounds}", game, match->rounds + 1,
            match->best_of);
    } else {
        out_string(out, game);
    }
    out_style(out, STYLE_PLAIN);
    out_char(out, '.');
}

static void print_goal(const Record *record, Out *out) {
    const Match *match = &record->match;
    int carried = match->points[game_side(&record->game, first_person(record))];
    bool early = record->deal.rules & ARB_RULE_END_AT_61;
    if (record->game.sides == 3 && early) {
        SAY_LINE(out, "The most points win, and 61 end the round.");
    } else if (record->game.sides == 3) {
        SAY_LINE(out, "The most points win.");
    } else if (early) {
        SAY_LINE(out, "61 points win, and end the round.");
    } else if (match->format != ARB_TWO_ROUNDS) {
        SAY_LINE(out, "61 points win.");
    } else if (match->rounds == 0) {
        SAY_LINE(out, "121 points over the two rounds win.");
    } else if (is_shared(record)) {
        Totals totals = {record, match->points};
        SAY_LINE(out, "Points carried: {scores}. 121 in all win.", said_totals(&totals));
    } else if (carried == 0) {
        SAY_LINE(out, "You carry nothing, and need all 120 to draw.");
    } else {
        SAY_LINE(out, "You carry {carried}, and need {needed} to win.", carried,
                 points_needed(carried));
    }
}

static void print_pairs(const Record *record, Out *out) {
    int person = first_person(record);
    Said others = said_side(record, !game_side(&record->game, person));
    if (is_shared(record)) {
        SAY_LINE(out, "{names} play against {others}.",
                 said_side(record, game_side(&record->game, person)), others);
    } else {
        SAY_LINE(out, "You play with {partner}, against {others}.",
                 said_seat(record, partner_of(person)), others);
    }
}

void news_round(const Record *record, Out *out) {
    print_title(record, out);
    if (people_count(record) < record->game.seats) {
        out_char(out, ' ');
        SAY(out, "Level: {level}.", translated(out->language, record->tags.level));
    }
    if (record->tags.seed[0]) {
        out_char(out, ' ');
        SAY(out, "Seed: {seed}.", record->tags.seed);
    }
    out_char(out, '\n');
    if (in_pairs(record)) print_pairs(record, out);
    print_goal(record, out);
}

/* "East 4s, North 7d", for as many cards of a trick as are down. */
static void print_plays(Out *out, const Said *value) {
    const Record *record = value->subject;
    const Table *game = &record->game;
    int first = value->detail * game->seats;
    for (int place = 0; place < game->seats && first + place < game->played_count; place++) {
        if (place > 0) out_string(out, ", ");
        say_value(out,
                  said_label(record, (game->tricks[value->detail].leader + place) % game->seats));
        out_char(out, ' ');
        briscola_print_card(out, game->played[first + place], game->deck);
    }
}

static Said said_plays(const Record *record, int trick) {
    return (Said){print_plays, 0, record, trick};
}

static void print_duels_trick(const Record *record, int trick, Out *out) {
    static const char *const wordings[2][2] = {
        {TRANSLATABLE("Arbitro led {led} and you played {reply}: Arbitro takes {points} point{s}."),
         TRANSLATABLE("Arbitro led {led} and you played {reply}: you take {points} point{s}.")},
        {TRANSLATABLE("You led {led} and Arbitro played {reply}: Arbitro takes {points} point{s}."),
         TRANSLATABLE("You led {led} and Arbitro played {reply}: you take {points} point{s}.")},
    };
    const Table *game = &record->game;
    const Trick *taken = &game->tricks[trick];
    SAY(out, wordings[is_you(record, taken->leader)][is_you(record, taken->winner)],
        said_card(game->played[2 * trick], game->deck),
        said_card(game->played[2 * trick + 1], game->deck), taken->points);
}

void news_last_trick(const Record *record, Out *out) {
    int trick = record->game.trick_count - 1, person = first_person(record);
    const Trick *taken = &record->game.tricks[trick];
    if (is_duel(record)) {
        print_duels_trick(record, trick, out);
    } else if (is_you(record, taken->winner)) {
        SAY(out, "{plays}: you take {points} point{s}.", said_plays(record, trick), taken->points);
    } else {
        SAY(out, "{plays}: {name} takes {points} point{s}.", said_plays(record, trick),
            said_label(record, taken->winner), taken->points);
    }
    if (!is_shared(record) && last_drawn(&record->game, person) != ARB_NO_CARD) {
        out_char(out, ' ');
        screen_draw(record, person, out);
    }
    out_char(out, '\n');
}

void news_swap(const Record *record, const Swap *swap, Out *out) {
    Said given = said_card(swap->given, record->game.deck),
         taken = said_card(swap->taken, record->game.deck);
    if (is_you(record, swap->seat)) {
        SAY_LINE(out, "You give {given} for the turn-up, {taken}.", given, taken);
    } else {
        SAY_LINE(out, "{name} gives {given} for the turn-up, {taken}.",
                 said_label(record, swap->seat), given, taken);
    }
}

static void print_swaps_in(const Record *record, int trick, Out *out) {
    const Table *game = &record->game;
    for (const Swap *swap = game->swaps; swap < game->swaps + game->swap_count; swap++)
        if (swap->after / game->seats == trick) news_swap(record, swap, out);
}

void news_recap(const Record *record, Out *out) {
    int tricks = record->game.trick_count;
    print_swaps_in(record, tricks - 1, out);
    if (tricks > 0) news_last_trick(record, out);
    print_swaps_in(record, tricks, out);
}

void news_cards_down(const Record *record, Out *out) {
    if (game_cards_down(&record->game) > 0)
        SAY_LINE(out, "On the table: {plays}.", said_plays(record, record->game.trick_count));
}

/* Of three, the two at the top may tie while the third has lost. */
static const char *verdict_for(const Match *standing, int side) {
    const int *scores = standing->format == ARB_BEST_OF ? standing->wins : standing->points;
    for (int other = 0; other < ARB_MOST_SIDES; other++)
        if (scores[other] > scores[side]) return TRANSLATABLE("You Lose!");
    return briscola_match_winner(standing) == side ? TRANSLATABLE("You Win!")
                                                   : TRANSLATABLE("Draw!");
}

static void print_own_totals(const Record *record, const Match *standing, Out *out) {
    const int *points = record->game.points, *scores = match_scores(standing);
    int you = first_person(record);
    Totals round = {record, points}, match = {record, scores};
    if (is_duel(record)) {
        SAY_LINE(out, "You took {yours}, and Arbitro {theirs}.", points[you], points[!you]);
    } else {
        SAY_LINE(out, "Points taken: {scores}.", said_totals(&round));
    }
    if (standing->format == ARB_ONE_ROUND) return;
    if (is_duel(record)) {
        SAY_LINE(out, "The match: you {yours}, Arbitro {theirs}.", scores[you], scores[!you]);
    } else {
        SAY_LINE(out, "The match: {scores}.", said_totals(&match));
    }
}

void news_result(const Record *record, Out *out) {
    Match standing = record_standing(record);
    out_char(out, '\n');
    if (is_shared(record)) {
        briscola_print_result(out, record);
        if (standing.format != ARB_ONE_ROUND) briscola_print_match(out, record);
        return;
    }
    print_own_totals(record, &standing, out);
    if (record_goes_on(record)) return;
    out_style(out, STYLE_BOLD);
    out_string(out,
               translated(out->language,
                          verdict_for(&standing, game_side(&record->game, first_person(record)))));
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}
