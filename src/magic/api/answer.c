/* The questions and answers of arbitro/magic_position.h. */
#include "magic/api/advice.h"
#include "magic/api/convert.h"
#include "magic/api/position.h"
#include "magic/rules/text/doubts.h"
#include "magic/search/best_attack.h"
#include "magic/search/best_blocks.h"

#include <stdlib.h>

typedef struct {
    const MoreBlock *blocks;
    size_t count;
} MoreBlocks;

struct arb_magic_answer {
    arb_magic_advice advice;
    bool is_reliable;
    size_t blocker_count, doubt_count;
    Arena arena; /* of the further blocks, and the doubts' strings */
    MoreBlocks more_blocks[ARB_MAGIC_CHOICE_LIMIT + 1];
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

static arb_status keep_advice(arb_magic_answer *answer, const Position *position, Advice *advice,
                              Refusal *error) {
    answer->blocker_count = position->players[ARB_MAGIC_DEFENDING].creature_count;
    for (size_t at = 0; at < advice->count; at++) {
        Choice *choice = &advice->choices[at];
        MoreBlocks *kept = &answer->more_blocks[at];
        choice->result.event_count = 0;
        if (choice->more_block_count == 0) continue;
        *kept = (MoreBlocks){arena_copy(&answer->arena, choice->more_blocks,
                                        choice->more_block_count * sizeof(MoreBlock)),
                             choice->more_block_count};
        if (!kept->blocks) return REFUSE_MEMORY(error);
    }
    return advice_export(position, advice, &answer->advice, error);
}

static arb_status fill_in(arb_magic_answer *answer, Solver *solve, const Position *position,
                          AdviceOptions options, const arb_search *search, Refusal *error) {
    if (!answer) return REFUSE_MEMORY(error);
    Declared declared = solve == referee       ? ALL_DECLARED
                        : solve == best_blocks ? ATTACKERS_DECLARED
                                               : NOTHING_DECLARED;
    Advice advice = {0};
    Doubts doubts = {0};
    arb_status status = solve(position, &options, search, &advice, error);
    if (status == ARB_OK) {
        const Result *best = &advice.choices->result;
        status = doubts_find(position, declared, solve == referee ? &best->triggered : NULL,
                             &doubts, error);
        bool rests_on_swing = options.safe && !best->score.lethal;
        answer->is_reliable =
            !best->is_past_a_limit && (rests_on_swing ? doubts.count : doubts.of_combat) == 0;
    }
    if (status == ARB_OK) status = keep_doubts(answer, position, &doubts, error);
    if (status == ARB_OK) status = keep_advice(answer, position, &advice, error);
    doubts_free(&doubts);
    advice_free(&advice);
    return status;
}

static arb_status ask(Solver *solve, const arb_magic_position *position,
                      const arb_magic_options *options, const arb_search *search,
                      arb_magic_answer **answer, arb_error *error) {
    if (answer) *answer = NULL;
    if (!position || !answer) return refuse_arguments("a position and an answer are needed", error);
    arb_magic_answer *made = calloc(1, sizeof *made);
    Refusal refusal;
    arb_status status =
        fill_in(made, solve, &position->position, options_import(options), search, &refusal);
    if (status == ARB_OK) *answer = made;
    if (status != ARB_OK) arb_magic_answer_free(made);
    return refusal_export(status, &refusal, error);
}

arb_status arb_magic_position_combat(const arb_magic_position *position,
                                     const arb_magic_options *options, const arb_search *search,
                                     arb_magic_answer **answer, arb_error *error) {
    return ask(referee, position, options, search, answer, error);
}

arb_status arb_magic_position_block(const arb_magic_position *position,
                                    const arb_magic_options *options, const arb_search *search,
                                    arb_magic_answer **answer, arb_error *error) {
    return ask(best_blocks, position, options, search, answer, error);
}

arb_status arb_magic_position_attack(const arb_magic_position *position,
                                     const arb_magic_options *options, const arb_search *search,
                                     arb_magic_answer **answer, arb_error *error) {
    return ask(best_attack, position, options, search, answer, error);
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

bool arb_magic_answer_blocks(const arb_magic_answer *answer, size_t choice, size_t blocker,
                             size_t attacker) {
    if (!answer || choice >= answer->advice.count || blocker == 0 || attacker == 0) return false;
    MoreBlocks more = answer->more_blocks[choice];
    for (size_t at = 0; at < more.count; at++)
        if (more.blocks[at].blocker == blocker && more.blocks[at].attacker == attacker) return true;
    return blocker <= answer->blocker_count &&
           answer->advice.choices[choice].blocks[blocker - 1] == attacker;
}

bool arb_magic_score_loses(arb_magic_score score) { return score_ends_attacker(score); }

bool arb_magic_answer_is_reliable(const arb_magic_answer *answer) {
    return answer && answer->is_reliable;
}

const arb_magic_doubt *arb_magic_answer_doubt(const arb_magic_answer *answer, size_t at) {
    return answer && at < answer->doubt_count ? &answer->doubts[at] : NULL;
}
