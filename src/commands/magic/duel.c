/* magic duel: the judge of one creature against one. */
#include "magic/rules/duel.h"

#include "commands/magic/board_input.h"
#include "commands/magic/story.h"
#include "commands/stream.h"
#include "core/pair.h"
#include "magic/notation/board_finish.h"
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
    Caveats caveats;
} Duel;

static void print_json(const Duel *duel, bool explain, Reply *reply) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_add_integer(json, "outcome", duel->outcome);
    json_add_string(json, "verdict", duel_verdict(duel->outcome));
    if (explain) {
        story_add_json(json, &duel->position, &duel->result);
        board_add_json(json, &duel->position);
    }
    caveats_add_json(json, &duel->caveats);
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

/* A doubt stays on the verdict's line, so that a stream has one line for each answer. */
static void print_answer(const Request *request, Duel *duel, Reply *reply) {
    duel->outcome = duel_outcome(&duel->result);
    if (request->json) {
        print_json(duel, request->explain, reply);
        return;
    }
    out_string(&reply->out, duel_verdict(duel->outcome));
    caveats_print_briefly(&reply->out, &duel->caveats);
    out_char(&reply->out, '\n');
    if (request->explain) print_working(duel, &reply->out);
}

static arb_status referee(const Request *request, Permanent pair[2], Reply *reply, Refusal *error) {
    Duel duel = {.position = position_empty()};
    for (int role = 0; role < 2; role++) {
        duel.position.players[role].creatures = &pair[role];
        duel.position.players[role].creature_count = 1;
    }
    arb_status status = duel_play(pair, &duel.result, error);
    if (status == ARB_OK) print_answer(request, &duel, reply);
    result_free(&duel.result);
    return status;
}

typedef struct {
    const Request *request;
    const Text *texts;
    Position *position;
    CardDatabase *database;
} Pair;

/* The two have been read once already, with their warnings. */
static arb_status read_pair(void *data, Refusal *error) {
    const Pair *pair = data;
    size_t warned = warnings_count(pair->database->warnings);
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++)
        TRY(entry_add(pair->position, role, pair->texts[role], pair->database, error));
    pair->database->warnings->count = warned;
    TRY(facts_read(pair->request, pair->database, pair->position, error));
    duel_declare(pair->position->players[0].creatures, pair->position->players[1].creatures);
    return ARB_OK;
}

static arb_status referee_with_text(Judge *judge, const Text texts[2], Reply *reply,
                                    Refusal *error) {
    Duel duel = {.position = position_empty(), .caveats = {&duel.position}};
    CardDatabase *database = &judge->cards.database;
    arb_status status =
        board_read_whole(read_pair, &(Pair){judge->request, texts, &duel.position, database},
                         &duel.position, database, error);
    if (status == ARB_OK) status = duel_judge(&duel.position, &duel.result, error);
    if (status == ARB_OK)
        status = doubts_find(&duel.position, ALL_DECLARED, &duel.result.triggered,
                             &duel.caveats.doubts, error);
    duel.caveats.is_past_a_limit = duel.result.is_past_a_limit;
    if (status == ARB_OK) print_answer(judge->request, &duel, reply);
    doubts_free(&duel.caveats.doubts);
    result_free(&duel.result);
    position_free(&duel.position);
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

static bool has_facts(const Request *request) {
    return request_has(request, &fact_option) || request_has(request, &attacker_fact_option);
}

static arb_status judge_creatures(Judge *judge, const Text texts[2], Reply *reply, Refusal *error) {
    Warnings *warnings = judge->request->warnings;
    Permanent pair[2];
    Fighter fighters[2];
    bool plain = !judge->request->explain, has_text[2] = {false};
    cards_forget_board(&judge->cards.database);
    for (int at = 0; at < 2; at++) {
        size_t warned = warnings->count;
        arb_status status =
            creature_read(texts[at], &judge->cards.database, &pair[at], &has_text[at], error);
        if (status != ARB_OK) refusal_in_duel(error, at);
        TRY(status);
        if (creature_lacks_crew(&pair[at]))
            REFUSAL_SET(warnings_add(warnings), ARB_OK, "vehicle-in-duel",
                        "a Vehicle fights only when it is crewed, and in a duel is taken to be");
        for (; warned < warnings->count; warned++)
            refusal_mark_number(&warnings->items[warned], "operand", (uint64_t)at + 1);
        plain &= fighter_from_creature(&pair[at], &fighters[at]);
    }
    if (has_text[0] || has_text[1] || has_facts(judge->request))
        return referee_with_text(judge, texts, reply, error);
    if (!plain) return referee(judge->request, pair, reply, error);
    answer_plainly(judge->request, fighters, reply);
    return ARB_OK;
}

/* Where two creatures part is never guessed from a label or a token's name. */
static bool is_creature(Text text, void *data) {
    CardDatabase *database = data;
    Warnings *warnings = database->warnings;
    Permanent creature;
    database->warnings = NULL;
    bool read = creature_read(text, database, &creature, NULL, NULL) == ARB_OK;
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
        status = facts_read(request, &judge.cards.database, &(Position){0}, error);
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
    .options = (const Option *const[]){&attacker_fact_option, &fact_option, &cards_option, NULL},
    .run = run_duel,
};
