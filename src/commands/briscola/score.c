/* briscola score: the judge of a two-round match. */

#include "briscola/notation/score.h"
#include "briscola/rules/match.h"
#include "commands/briscola/common.h"
#include "commands/stream.h"

typedef struct {
    const Request *request;
    Spelling spelling;
    unsigned rules;
} Scorer;

static const char *verdict_of(const Score *score) {
    if (score->rounds < ROUNDS) return NULL;
    return briscola_verdict_words(briscola_verdict(score->points[0], score->points[1]));
}

static void json_pile(Json *json, const Score *score, const Pile *pile) {
    json_open_array(json, NULL);
    for (int i = 0; i < pile->count; i++) {
        json_open_object(json, NULL);
        briscola_json_card(json, "card", pile->cards[i], score->spelling.deck);
        json_add_integer(json, "points", card_worth(score->rules, pile->cards[i]));
        json_close(json);
    }
    json_close(json);
}

static void print_json(const Scorer *scorer, const Score *score, Reply *reply) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_add_string(json, "verdict", verdict_of(score));
    json_open_array(json, "points");
    for (int i = 0; i < score->rounds; i++) json_add_integer(json, NULL, score->points[i]);
    json_close(json);
    json_add_integer(json, "total", score->points[0] + score->points[1]);
    json_add_integer(json, "needed", points_needed(score->points[0]));
    json_add_integer(json, "opponent_needs", opponent_points_needed(score->points[0]));
    if (scorer->request->explain) {
        json_open_array(json, "piles");
        for (int i = 0; i < score->rounds; i++) json_pile(json, score, &score->piles[i]);
        json_close(json);
    }
    reply_add_warnings(reply);
    json_close(json);
}

static void print_needs(int points, Out *out) {
    int needed = points_needed(points);
    if (needed > ARB_DECK_POINTS) {
        SAY(out, "0 points: you cannot win, and need all 120 in round two to draw.");
    } else if (out->language != IN_ENGLISH) {
        SAY(out, "{points} points: you need {needed} in round two to win, and {fewer} to draw.",
            points, needed, needed - 1);
    } else { /* a stream of piles would feel the filling of holes */
        out_integer(out, points);
        out_string(out, " points: you need ");
        out_integer(out, needed);
        out_string(out, " in round two to win, and ");
        out_integer(out, needed - 1);
        out_string(out, " to draw.");
    }
}

/* The ranks that score, from the top. */
static void explain_ranks(const Score *score, const Pile *pile, Out *out) {
    for (int worth = card_points(ARB_ACE); worth > 0; worth--) {
        arb_cards cards = 0;
        for (int i = 0; i < pile->count; i++)
            if (card_worth(score->rules, pile->cards[i]) == worth)
                cards |= card_bit(pile->cards[i]);
        if (!cards) continue;
        out_format(out, "  %d x %2d = %2d  ", cards_count(cards), worth,
                   cards_count(cards) * worth);
        briscola_print_set(out, cards, 0, spelling_shown_deck(&score->spelling));
        out_char(out, '\n');
    }
}

static void explain_pile(const Score *score, int round, Out *out) {
    const Pile *pile = &score->piles[round];
    const char *name = round == 0 ? translated(out->language, "Round one")
                                  : translated(out->language, "Round two");
    if (score->as_number[round]) {
        SAY_LINE(out, "{round}: {points} points", name, score->points[round]);
    } else {
        SAY_LINE(out, "{round}: {points} points from {count} card{s}", name, score->points[round],
                 pile->count);
    }
    explain_ranks(score, pile, out);
}

static void explain(const Score *score, Out *out) {
    for (int round = 0; round < score->rounds; round++) explain_pile(score, round, out);
    if (score->rounds == ROUNDS) {
        SAY_LINE(out,
                 "{first} + {second} = {total} of the match's 240: above 120 wins, and 120 draws.",
                 score->points[0], score->points[1], score->points[0] + score->points[1]);
    } else {
        SAY_LINE(out, "Above 120 in all wins. The opponent has {points}, and needs {needed}.",
                 ARB_DECK_POINTS - score->points[0], opponent_points_needed(score->points[0]));
    }
}

static void answer(const Scorer *scorer, const Score *score, Reply *reply) {
    briscola_warn_of_score(score, scorer->request->warnings);
    if (scorer->request->json) {
        print_json(scorer, score, reply);
        return;
    }
    if (score->rounds == ROUNDS) {
        out_string(&reply->out, verdict_of(score));
    } else {
        print_needs(score->points[0], &reply->out);
    }
    out_char(&reply->out, '\n');
    if (scorer->request->explain) explain(score, &reply->out);
}

static void start_score(const Scorer *scorer, Score *score) {
    score->spelling = scorer->spelling;
    score->rules = scorer->rules;
}

static arb_status judge_line(Text line, void *state, Reply *reply, Refusal *error) {
    const Scorer *scorer = state;
    Score score;
    start_score(scorer, &score);
    const char *comment = memchr(line.at, '#', text_size(line));
    if (comment) line = text_trim((Text){line.at, comment});
    arb_status status = briscola_read_score_line(line, &score, error);
    spelling_warn(&score.spelling, scorer->request->warnings);
    if (status == ARB_OK) answer(scorer, &score, reply);
    return status;
}

static arb_status read_operands(const Request *request, Score *score, Refusal *error) {
    Text first = request->operands[0].text;
    if (request->operand_count == 1)
        return blame_operand(0, briscola_read_score(first, score, error), error);
    arb_status status = briscola_read_rounds(first, request->operands[1].text, score, error);
    return blame_operand((size_t)score->rounds, status, error);
}

static arb_status run_score(const Request *request, Reply *reply, Refusal *error) {
    Scorer scorer = {request, briscola_request_spelling(request)};
    TRY(briscola_request_rules(request, &scorer.rules, error));
    if (stream_wanted(request))
        return stream_answer(request, reply, judge_line, &scorer, false, error);
    Score score;
    start_score(&scorer, &score);
    arb_status status = read_operands(request, &score, error);
    spelling_warn(&score.spelling, request->warnings);
    if (status == ARB_OK) answer(&scorer, &score, reply);
    return status;
}

const Command briscola_score_command = {
    .name = "score",
    .operands = "PILE [PILE] | -",
    .least_operands = 1,
    .most_operands = ROUNDS,
    .summary = "judge a match from the cards that you won in its two rounds",
    .details =
        "An ace is worth 11, a 3 10, a king 4, a queen 3 and a jack 2. Above 120 in all wins, "
        "and 120 draws. With one pile it says what round two needs. A pile is cards between "
        "spaces or commas, or a JSON list; a card is Ah, a suit symbol, or words such as asso "
        "di coppe. A round's points may stand in place of its pile. With - it reads a match a "
        "line, the piles as two lists or with / between.",
    .example = "briscola score 'Ac As 3d 3h 3s Ah Kd' '3d Ad Ac As Ah'",
    .options = (const Option *const[]){&briscola_deck_option, &briscola_rules_option, NULL},
    .run = run_score,
};
