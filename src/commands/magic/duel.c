/* magic duel: the judge of one creature against one. */
#include "magic/duel.h"

#include "arbitro/classic.h"
#include "commands/magic/board_output.h"
#include "commands/magic/card_source.h"
#include "commands/magic/operands.h"
#include "commands/stream.h"
#include "core/pair.h"
#include "magic/notation.h"

typedef struct {
    const Request *request;
    CardSource cards;
} Judge;

static const char *const ordinals[] = {"1st", "2nd"};

const char *mtg_combat(const char *creatures) {
    Creature first, second;
    arb_magic_outcome outcome;
    if (arb_magic_duel_read(creatures, &first, &second, NULL) != ARB_OK) return NULL;
    if (arb_magic_duel(&first, &second, &outcome, NULL) != ARB_OK) return NULL;
    return arb_magic_verdict(outcome);
}

static void open_json(Json *json, arb_magic_outcome outcome) {
    json_open_object(json, NULL);
    json_add_integer(json, "outcome", outcome);
    json_add_string(json, "verdict", arb_magic_verdict(outcome));
}

/* `board` holds the two creatures, for the notes on what is not modelled. */
static void print_outcome(const Request *request, arb_magic_outcome outcome, const Board *board,
                          Reply *reply) {
    if (request->json) {
        open_json(&reply->json, outcome);
        board_add_unmodelled_json(&reply->json, board);
        json_close(&reply->json);
        return;
    }
    out_string(&reply->out, arb_magic_verdict(outcome));
    out_char(&reply->out, '\n');
    board_print_unmodelled(&reply->out, board);
}

static arb_status answer(const Judge *judge, Creature pair[2], Reply *reply, arb_error *error) {
    Board board = {.sides = {{&pair[0], 1}, {&pair[1], 1}}};
    arb_magic_outcome outcome;
    TRY(arb_magic_duel(&pair[0], &pair[1], &outcome, error));
    print_outcome(judge->request, outcome, &board, reply);
    return ARB_OK;
}

static arb_status judge_brackets(const Judge *judge, Text text, Reply *reply, arb_error *error) {
    Fighter fighters[2];
    TRY(brackets_read(text, fighters, error));
    if (judge->request->explain) {
        Creature pair[2] = {fighter_to_creature(fighters[0]), fighter_to_creature(fighters[1])};
        return answer(judge, pair, reply, error);
    }
    static const Board nothing_unmodelled;
    print_outcome(judge->request, fighters_duel(fighters[0], fighters[1]), &nothing_unmodelled,
                  reply);
    return ARB_OK;
}

static arb_status judge_creatures(Judge *judge, const Text texts[2], Reply *reply,
                                  arb_error *error) {
    Creature pair[2];
    for (size_t at = 0; at < COUNT_OF(pair); at++) {
        arb_status status = creature_read(texts[at], &judge->cards.shelf, &pair[at], error);
        if (status != ARB_OK) error_place(error, "%s creature", ordinals[at]);
        TRY(status);
    }
    return answer(judge, pair, reply, error);
}

static bool is_creature(Text text, void *shelf) {
    Creature creature;
    return creature_read(text, shelf, &creature, NULL) == ARB_OK;
}

static arb_status judge_line(Text line, void *state, Reply *reply, arb_error *error) {
    Judge *judge = state;
    if (scan_peek(&line) == '[') return judge_brackets(judge, line, reply, error);
    Text texts[2];
    TRY(pair_split(scan_field(&line, "#"), "creatures", is_creature, &judge->cards.shelf, texts,
                   error));
    return judge_creatures(judge, texts, reply, error);
}

/* A shell splits brackets at their spaces, and `vs` makes quotes needless. */
static bool operands_are_one_line(const Request *request) {
    bool one = request->operand_count == 1 || scan_peek(&request->operands[0].text) == '[';
    for (size_t at = 0; at < request->operand_count; at++)
        one |= text_is(request->operands[at].text, "vs");
    return one;
}

static arb_status judge_operands(Judge *judge, Reply *reply, arb_error *error) {
    const Request *request = judge->request;
    const Word *operands = request->operands;
    if (!operands_are_one_line(request)) {
        if (request->operand_count > 2)
            return FAIL(error, ARB_USAGE,
                        "a duel has two creatures; put each in quotes, or vs between them");
        return judge_creatures(judge, (Text[]){operands[0].text, operands[1].text}, reply, error);
    }
    Out line = {0};
    arb_status status = operands_join(request, &line, error);
    if (status == ARB_OK) status = judge_line(out_contents(&line), judge, reply, error);
    out_free(&line);
    return status;
}

static arb_status run_duel(const Request *request, Reply *reply, arb_error *error) {
    Judge judge = {request};
    arb_status status = card_source_open(&judge.cards, request, error);
    if (status == ARB_OK)
        status = stream_wanted(request)
                     ? stream_answer(request, reply, judge_line, &judge, false, error)
                     : judge_operands(&judge, reply, error);
    card_source_close(&judge.cards);
    return status;
}

const Command magic_duel_command = {
    .name = "duel",
    .operands = "BRACKETS | CREATURE CREATURE | -",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "say who dies when one creature attacks and another blocks it",
    .details =
        "BRACKETS is [[P,T,A],[P,T,A]]: power, toughness and perhaps abilities, as letters "
        "(D deathtouch, F first strike, I indestructible) or their sum (1, 2, 4), in decimal "
        "or binary. A CREATURE is such as '4/4 trample, deathtouch', '1/1 DF' or 'Serra "
        "Angel', with any keyword. With - it reads a duel a line, with vs or a tab between "
        "two creatures.",
    .example = "magic duel '[[2,2],[1,1,\"DF\"]]'",
    .options = (const Option *const[]){&cards_option, NULL},
    .run = run_duel,
};
