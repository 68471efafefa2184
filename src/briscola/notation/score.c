#include "briscola/notation/score.h"

#include "core/numbers.h"

static int pile_worth(const Score *score, int round) {
    const Pile *pile = &score->piles[round];
    if (!score->rules) return cards_points(pile->set);
    int points = 0;
    for (int i = 0; i < pile->count; i++) points += card_worth(score->rules, pile->cards[i]);
    return points;
}

static void clear(Score *score) {
    score->rounds = score->points[1] = 0;
    score->as_number[0] = score->as_number[1] = score->parted_at_comma = false;
}

static Text scan_number(Text *text) {
    Text digits = {text->at, text->at};
    while (is_digit(scan_peek(text))) digits.end = ++text->at;
    return digits;
}

static bool is_number(Text text) {
    text = text_trim(text);
    return !text_empty(scan_number(&text)) && text_empty(text);
}

static arb_status read_round(Text text, Score *score, Refusal *error) {
    int round = score->rounds;
    int64_t points = 0;
    Pile *pile = &score->piles[round];
    *pile = (Pile){0};
    score->as_number[round] = is_number(text);
    arb_status status =
        score->as_number[round]
            ? text_to_integer(text_trim(text), "the points", 0, ARB_DECK_POINTS, &points, error)
            : briscola_read_pile(text, &score->spelling, pile, error);
    if (status != ARB_OK) refusal_in(error, "pile", (uint64_t)round + 1);
    TRY(status);
    score->points[round] = (int)points + pile_worth(score, round);
    score->rounds++;
    return ARB_OK;
}

arb_status briscola_read_rounds(Text one, Text two, Score *score, Refusal *error) {
    clear(score);
    TRY(read_round(one, score, error));
    return read_round(two, score, error);
}

/* Finds "67", "67 54" or "[67, 54]", and returns how many numbers there are, or else 0. */
static int find_numbers(Text text, Text numbers[ROUNDS]) {
    int count = 0;
    while (briscola_scan_gap(&text)) {
        if (count == 1 && (scan_phrase(&text, "vs.") || scan_phrase(&text, "vs"))) continue;
        if (count == ROUNDS || !is_digit(*text.at)) return 0;
        numbers[count++] = scan_number(&text);
    }
    return count;
}

/* A number beside cards needs a mark between the rounds, or it might be a card without its suit. */
static arb_status read_with_points(Text text, arb_status as_cards, Score *score, Refusal *error) {
    Text numbers[ROUNDS];
    int count = find_numbers(text, numbers);
    clear(score);
    if (count == 1) return read_round(numbers[0], score, error);
    if (count == ROUNDS) return briscola_read_rounds(numbers[0], numbers[1], score, error);
    Text first = scan_field(&text, "/|;\t");
    if (!is_number(first) && !is_number(text)) return as_cards;
    return briscola_read_rounds(first, text, score, error);
}

arb_status briscola_read_score(Text text, Score *score, Refusal *error) {
    PileSyntax syntax = {&score->spelling, "pile", ROUNDS};
    clear(score);
    arb_status status = briscola_read_piles(text, &syntax, score->piles, &score->rounds, error);
    if (status != ARB_OK) return read_with_points(text, status, score, error);
    for (int round = 0; round < score->rounds; round++)
        score->points[round] = pile_worth(score, round);
    return ARB_OK;
}

/* The comma of a line that has no other mark between its cards but spaces, or NULL. */
static const char *lone_comma(Text line) {
    const char *comma = memchr(line.at, ',', text_size(line));
    if (!comma) return NULL;
    for (const char *at = line.at; at < line.end; at++)
        if (at != comma && strchr(",/;|\t[({", *at)) return NULL;
    return comma;
}

/* A lone comma among cards that otherwise have spaces between them parts two piles, as a
 * spreadsheet writes two cells. Between just two cards it is the comma of a list. */
arb_status briscola_read_score_line(Text line, Score *score, Refusal *error) {
    arb_status status = briscola_read_score(line, score, error);
    bool maybe_cells =
        status == ARB_OK ? score->rounds == 1 && !score->as_number[0] : status == ARB_ILLEGAL;
    const char *comma = maybe_cells ? lone_comma(line) : NULL;
    if (!comma) return status;
    Score cells = {score->spelling, score->rules};
    TRY(briscola_read_rounds((Text){line.at, comma}, (Text){comma + 1, line.end}, &cells, error));
    if (cells.piles[0].count + cells.piles[1].count <= 2) return status;
    *score = cells;
    score->parted_at_comma = status == ARB_OK && comma + 1 < line.end && comma[1] == ' ';
    return ARB_OK;
}

static void warn_of_numbers(const Score *score, Warnings *warnings) {
    const int *points = score->points;
    for (int round = 0; round < score->rounds; round++)
        if (points[round] == 1 || points[round] == ARB_DECK_POINTS - 1)
            REFUSAL_SET(warnings_add(warnings), ARB_OK, "points-no-cards-make",
                        "no cards add up to {points}", points[round]);
    int number = points[score->as_number[1]];
    if (score->rounds == ROUNDS && score->as_number[0] != score->as_number[1] && number >= 2 &&
        number <= 7)
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "points-may-be-a-card",
                    "{points} is read as a round's points; a card needs its suit", number);
    if (score->as_number[0] && score->as_number[1] && points[0] != points[1] &&
        points[0] + points[1] == ARB_DECK_POINTS)
        REFUSAL_SET(
            warnings_add(warnings), ARB_OK, "points-may-be-two-sides",
            "{first} and {second} are read as your own two rounds, and not as the two sides of one",
            points[0], points[1]);
}

void briscola_warn_of_score(const Score *score, Warnings *warnings) {
    if (score->as_number[0] || score->as_number[1]) warn_of_numbers(score, warnings);
    if (score->parted_at_comma)
        REFUSAL_SET(
            warnings_add(warnings), ARB_OK, "comma-parts-rounds",
            "the comma is read as parting two rounds; write / for that, or no comma for one pile");
}
