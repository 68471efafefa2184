/* magic duel: the judge of one creature against one. */
#include "magic/rules/duel.h"

#include "commands/magic/board_output.h"
#include "commands/magic/card_source.h"
#include "commands/magic/story.h"
#include "commands/stream.h"
#include "core/pair.h"
#include "magic/notation/brackets.h"
#include "magic/notation/entry.h"

typedef struct {
    const Request *request;
    CardSource cards;
} Judge;

typedef struct {
    arb_magic_outcome outcome;
    Position position; /* the two creatures; empty when the closed form has answered */
    Result result;     /* the referee's, likewise */
} Duel;

static void print_json(const Duel *duel, bool explain, Reply *reply) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_add_integer(json, "outcome", duel->outcome);
    json_add_string(json, "verdict", duel_verdict(duel->outcome));
    if (explain) {
        story_add_json(json, &duel->position, &duel->result);
        board_add_json(json, &duel->position);
    } else {
        board_add_unmodelled_json(json, &duel->position);
    }
    if (reply->warnings.count > 0) reply_add_warnings(reply);
    json_close(json);
}

static void print_verdict(arb_magic_outcome outcome, Out *out) {
    out_string(out, duel_verdict(outcome));
    out_char(out, '\n');
}

static void print_working(const Duel *duel, Out *out) {
    out_string(out, "1st attacks: ");
    creature_print_summary(out, duel->position.players[ARB_MAGIC_ATTACKING].creatures);
    out_string(out, "\n2nd blocks: ");
    creature_print_summary(out, duel->position.players[ARB_MAGIC_DEFENDING].creatures);
    out_char(out, '\n');
    story_print(out, &duel->position, &duel->result);
}

/* The notes go to standard error, so that an answer is one line. */
static void print_text(const Duel *duel, bool explain, Reply *reply) {
    print_verdict(duel->outcome, &reply->out);
    if (explain) print_working(duel, &reply->out);
    Out notes = {0};
    board_print_unmodelled(&notes, &duel->position);
    for (Text rest = out_contents(&notes); !text_empty(rest);) {
        Text note = scan_field(&rest, "\n");
        reply_note(reply, "%.*s", (int)text_size(note), note.at);
    }
    out_free_draft(&notes, &reply->out);
}

static arb_status referee(const Request *request, Permanent pair[2], Reply *reply, Refusal *error) {
    Duel duel = {.position = position_empty()};
    for (int role = 0; role < 2; role++) {
        duel.position.players[role].creatures = &pair[role];
        duel.position.players[role].creature_count = 1;
    }
    arb_status status = duel_play(pair, &duel.result, error);
    if (status == ARB_OK) duel.outcome = duel_outcome(&duel.result);
    if (status == ARB_OK && request->json) print_json(&duel, request->explain, reply);
    if (status == ARB_OK && !request->json) print_text(&duel, request->explain, reply);
    result_free(&duel.result);
    return status;
}

static void answer_plainly(const Request *request, const Fighter fighters[2], Reply *reply) {
    arb_magic_outcome outcome = fighters_duel(fighters[0], fighters[1]);
    if (request->json) {
        print_json(&(Duel){outcome}, false, reply);
    } else {
        print_verdict(outcome, &reply->out);
    }
}

static arb_status judge_brackets(const Request *request, Text text, Reply *reply, Refusal *error) {
    Fighter fighters[2];
    TRY(brackets_read(text, fighters, error));
    if (request->explain) {
        Permanent pair[2] = {fighter_to_creature(fighters[0]), fighter_to_creature(fighters[1])};
        return referee(request, pair, reply, error);
    }
    answer_plainly(request, fighters, reply);
    return ARB_OK;
}

static arb_status judge_creatures(Judge *judge, const Text texts[2], Reply *reply, Refusal *error) {
    Warnings *warnings = judge->request->warnings;
    Permanent pair[2];
    Fighter fighters[2];
    bool plain = !judge->request->explain;
    cards_forget_labels(&judge->cards.database);
    for (int at = 0; at < 2; at++) {
        size_t warned = warnings->count;
        arb_status status = creature_read(texts[at], &judge->cards.database, &pair[at], error);
        if (status != ARB_OK) refusal_in_duel(error, at);
        TRY(status);
        if (creature_lacks_crew(&pair[at]))
            REFUSAL_SET(warnings_add(warnings), ARB_OK, "vehicle-in-duel",
                        "a Vehicle fights only when it is crewed, and in a duel is taken to be");
        for (; warned < warnings->count; warned++)
            refusal_mark_number(&warnings->items[warned], "operand", (uint64_t)at + 1);
        plain &= fighter_from_creature(&pair[at], &fighters[at]);
    }
    if (!plain) return referee(judge->request, pair, reply, error);
    answer_plainly(judge->request, fighters, reply);
    return ARB_OK;
}

/* Where two creatures part is never guessed from a label. */
static bool is_creature(Text text, void *data) {
    CardDatabase *database = data;
    Warnings *warnings = database->warnings;
    Permanent creature;
    database->warnings = NULL;
    bool read = creature_read(text, database, &creature, NULL) == ARB_OK;
    database->warnings = warnings;
    return read;
}

static arb_status judge_line(Text line, void *state, Reply *reply, Refusal *error) {
    Judge *judge = state;
    if (scan_peek(&line) == '[') return judge_brackets(judge->request, line, reply, error);
    Text texts[2];
    TRY(pair_split(scan_field(&line, "#"), "creatures", is_creature, &judge->cards.database, texts,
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

static arb_status judge_operands(Judge *judge, Reply *reply, Refusal *error) {
    const Request *request = judge->request;
    Text line = request_operands_from(request, 0);
    if (operands_are_one_line(request)) return judge_line(line, judge, reply, error);
    CardDatabase *database = &judge->cards.database;
    Text texts[2] = {request->operands[0].text, request->operands[1].text};
    if (request->operand_count > 2 &&
        (pair_split(line, "creatures", is_creature, database, texts, NULL) != ARB_OK ||
         !is_creature(texts[0], database) || !is_creature(texts[1], database)))
        return REFUSE(error, ARB_USAGE, "not-two-creatures",
                      "a duel has two creatures; put each in quotes, or vs between them");
    return judge_creatures(judge, texts, reply, error);
}

static arb_status run_duel(const Request *request, Reply *reply, Refusal *error) {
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
