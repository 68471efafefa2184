/* The questions and answers of arbitro/magic_position.h. */
#include "magic/api/advice.h"
#include "magic/api/convert.h"
#include "magic/api/plays.h"
#include "magic/api/position.h"
#include "magic/rules/text/doubts.h"
#include "magic/rules/text/relevance.h"
#include "magic/search/race/ahead.h"
#include "magic/search/race/race.h"

#include <stdlib.h>

typedef struct {
    const MoreBlock *blocks;
    size_t count;
    size_t creature_counts[PLAYER_COUNT];
    PlayList plays;
} ChoiceDetails;

struct arb_magic_answer {
    arb_magic_advice advice;
    bool is_reliable;
    arb_magic_race_verdict verdict;
    size_t doubt_count;
    Arena arena; /* of the further blocks, the plays, and the doubts' strings */
    ChoiceDetails details[ARB_MAGIC_CHOICE_LIMIT + 1];
    arb_magic_doubt *doubts;
};

/* The referee, as a solver whose one choice is what has been declared. */
static arb_status referee(const Position *position, const AdviceOptions *options,
                          const arb_search *settings, Advice *advice, Refusal *error) {
    TRY(advice_start(advice, 0, error));
    Choice *choice = &advice->choices[advice->count++];
    TRY(choice_of_blocks(choice, position, position, error));
    TRY(referee_combat(position, options->keep_life, settings, &choice->result, error));
    advice->proven = choice->result.proven;
    advice->bound = choice->result.score;
    return ARB_OK;
}

static arb_status doubt_export(Arena *arena, const Position *position, const Doubt *doubt,
                               arb_magic_doubt *kept, Refusal *error) {
    const char *name = position_permanent(position, doubt->holder)->name;
    bool is_of_fact = doubt->kind == DOUBT_FACT;
    *kept = (arb_magic_doubt){arena_string(arena, text_of(name ? name : "")),
                              arena_string(arena, doubt->ability->text),
                              is_of_fact ? arena_string(arena, text_of(doubt->name)) : NULL,
                              doubt->role, doubt->kind == DOUBT_NEXT_TURN};
    if (!kept->card || !kept->text || (is_of_fact && !kept->fact)) return REFUSE_MEMORY(error);
    return ARB_OK;
}

static arb_status keep_doubts(arb_magic_answer *answer, const Position *position,
                              const Doubts *doubts, Refusal *error) {
    answer->doubts = calloc(doubts->count + 1, sizeof *answer->doubts);
    if (!answer->doubts) return REFUSE_MEMORY(error);
    answer->doubt_count = doubts->count;
    for (size_t at = 0; at < doubts->count; at++)
        TRY(doubt_export(&answer->arena, position, &doubts->items[at], &answer->doubts[at], error));
    return ARB_OK;
}

static arb_status keep_details(arb_magic_answer *answer, size_t at, const Position *position,
                               Choice *choice, Refusal *error) {
    ChoiceDetails *kept = &answer->details[at];
    *kept =
        (ChoiceDetails){NULL,
                        choice->more_block_count,
                        {position->players[0].creature_count, position->players[1].creature_count}};
    TRY(plays_export(&answer->arena, position, &choice->result, &kept->plays, error));
    choice->result.event_count = 0;
    if (kept->count == 0) return ARB_OK;
    kept->blocks = arena_copy(&answer->arena, choice->more_blocks, kept->count * sizeof(MoreBlock));
    return kept->blocks ? ARB_OK : REFUSE_MEMORY(error);
}

static arb_status keep_advice(arb_magic_answer *answer, const Position *position, Advice *advice,
                              Refusal *error) {
    answer->verdict = verdict_export(advice->race.verdict);
    for (size_t at = 0; at < advice->count; at++)
        TRY(keep_details(answer, at, position, &advice->choices[at], error));
    return advice_export(position, advice, &answer->advice, error);
}

static arb_status keep_race(arb_magic_answer *answer, Race *race, Refusal *error) {
    _Static_assert((int)ARB_MAGIC_TURN_LIMIT <= (int)ARB_MAGIC_CHOICE_LIMIT,
                   "a choice for each turn");
    arb_magic_advice *advice = &answer->advice;
    *advice = (arb_magic_advice){calloc(race->line_length + 1, sizeof(arb_magic_choice)), 0,
                                 race_is_proven(race)};
    if (!advice->choices) return REFUSE_MEMORY(error);
    answer->verdict = verdict_export(race->verdict);
    for (RaceTurn *turn = race->line; advice->count < race->line_length; turn++) {
        TRY(keep_details(answer, advice->count, &turn->start, &turn->choice, error));
        TRY(choice_export(&turn->start, &turn->choice, &advice->choices[advice->count++], error));
    }
    return ARB_OK;
}

static arb_status fill_in_race(arb_magic_answer *answer, const Position *position, uint32_t turns,
                               const arb_search *search, Refusal *error) {
    Race race;
    Doubts doubts = {0};
    arb_status status = race_solve(position, turns, search, &race, error);
    if (status == ARB_OK) status = doubts_find(position, NOTHING_DECLARED, NULL, &doubts, error);
    answer->is_reliable = (race_goes_on(&race) ? doubts.count : doubts.of_combat) == 0;
    if (status == ARB_OK) status = keep_doubts(answer, position, &doubts, error);
    if (status == ARB_OK) status = keep_race(answer, &race, error);
    doubts_free(&doubts);
    race_free(&race);
    return status;
}

static arb_status fill_in(arb_magic_answer *answer, Solver *solve, const Position *position,
                          AdviceOptions options, const arb_search *search, Refusal *error) {
    Declared declared = solve == referee                               ? ALL_DECLARED
                        : solve == advise_blocks && options.turns <= 1 ? ATTACKERS_DECLARED
                                                                       : NOTHING_DECLARED;
    Advice advice = {0};
    Doubts doubts = {0};
    arb_status status = solve(position, &options, search, &advice, error);
    if (status == ARB_OK) {
        const Result *best = &advice.choices->result;
        status = doubts_find(position, declared, solve == referee ? &best->triggered : NULL,
                             &doubts, error);
        bool rests_on_swing = (options.safe || race_goes_on(&advice.race)) && !best->score.lethal;
        answer->is_reliable =
            !best->is_past_a_limit && (rests_on_swing ? doubts.count : doubts.of_combat) == 0;
    }
    if (status == ARB_OK) status = keep_doubts(answer, position, &doubts, error);
    if (status == ARB_OK) status = keep_advice(answer, position, &advice, error);
    doubts_free(&doubts);
    advice_free(&advice);
    return status;
}

/* A question that has no solver is a race. */
typedef struct {
    Solver *solve;
    AdviceOptions options;
    Declared declared;
} Question;

static arb_status answer_question(arb_magic_answer *answer, Question question,
                                  const Position *given, const arb_search *search, Refusal *error) {
    if (!answer) return REFUSE_MEMORY(error);
    Position position = {0};
    arb_status status = position_copy(given, &position, error);
    if (status == ARB_OK) status = tricks_allow(&position, question.declared, error);
    if (status == ARB_OK)
        status = question.solve
                     ? fill_in(answer, question.solve, &position, question.options, search, error)
                     : fill_in_race(answer, &position, question.options.turns, search, error);
    position_free(&position);
    return status;
}

static arb_status ask(Question question, const arb_magic_position *position,
                      const arb_search *search, arb_magic_answer **answer, arb_error *error) {
    if (answer) *answer = NULL;
    if (!position || !answer) return refuse_arguments("a position and an answer are needed", error);
    arb_magic_answer *made = calloc(1, sizeof *made);
    Refusal refusal;
    arb_status status = answer_question(made, question, &position->position, search, &refusal);
    if (status == ARB_OK) *answer = made;
    if (status != ARB_OK) arb_magic_answer_free(made);
    return refusal_export(status, &refusal, error);
}

arb_status arb_magic_position_combat(const arb_magic_position *position,
                                     const arb_magic_options *options, const arb_search *search,
                                     arb_magic_answer **answer, arb_error *error) {
    return ask((Question){referee, options_import(options), ALL_DECLARED}, position, search, answer,
               error);
}

arb_status arb_magic_position_block(const arb_magic_position *position,
                                    const arb_magic_options *options, const arb_search *search,
                                    arb_magic_answer **answer, arb_error *error) {
    return ask((Question){advise_blocks, options_import(options), ATTACKERS_DECLARED}, position,
               search, answer, error);
}

arb_status arb_magic_position_attack(const arb_magic_position *position,
                                     const arb_magic_options *options, const arb_search *search,
                                     arb_magic_answer **answer, arb_error *error) {
    return ask((Question){advise_attack, options_import(options), NOTHING_DECLARED}, position,
               search, answer, error);
}

arb_status arb_magic_position_race(const arb_magic_position *position, uint32_t turns,
                                   const arb_search *search, arb_magic_answer **answer,
                                   arb_error *error) {
    AdviceOptions options = {.turns = turns ? turns : ARB_MAGIC_USUAL_RACE_TURNS};
    return ask((Question){NULL, options, NOTHING_DECLARED}, position, search, answer, error);
}

void arb_magic_answer_free(arb_magic_answer *answer) {
    if (!answer) return;
    arb_magic_advice_free(&answer->advice);
    arena_free(&answer->arena);
    free(answer->doubts);
    free(answer);
}

const arb_magic_advice *arb_magic_answer_advice(const arb_magic_answer *answer) {
    return answer ? &answer->advice : NULL;
}

arb_magic_race_verdict arb_magic_answer_verdict(const arb_magic_answer *answer) {
    return answer ? answer->verdict : (arb_magic_race_verdict){0};
}

size_t arb_magic_answer_count(const arb_magic_answer *answer, size_t choice, arb_magic_role role) {
    return answer && choice < answer->advice.count && role_ok(role)
               ? answer->details[choice].creature_counts[role]
               : 0;
}

bool arb_magic_answer_blocks(const arb_magic_answer *answer, size_t choice, size_t blocker,
                             size_t attacker) {
    if (!answer || choice >= answer->advice.count || blocker == 0 || attacker == 0) return false;
    ChoiceDetails more = answer->details[choice];
    for (size_t at = 0; at < more.count; at++)
        if (more.blocks[at].blocker == blocker && more.blocks[at].attacker == attacker) return true;
    return blocker <= more.creature_counts[ARB_MAGIC_DEFENDING] &&
           answer->advice.choices[choice].blocks[blocker - 1] == attacker;
}

const arb_magic_play *arb_magic_answer_play(const arb_magic_answer *answer, size_t choice,
                                            size_t at) {
    if (!answer || choice >= answer->advice.count) return NULL;
    PlayList plays = answer->details[choice].plays;
    return at < plays.count ? &plays.items[at] : NULL;
}

bool arb_magic_score_loses(arb_magic_score score) { return score_ends_attacker(score); }

bool arb_magic_answer_is_reliable(const arb_magic_answer *answer) {
    return answer && answer->is_reliable;
}

const arb_magic_doubt *arb_magic_answer_doubt(const arb_magic_answer *answer, size_t at) {
    return answer && at < answer->doubt_count ? &answer->doubts[at] : NULL;
}
