/* The functions of arbitro/magic_combat.h. */
#include "magic/api/advice.h"
#include "magic/api/convert.h"
#include "magic/search/race/ahead.h"

#include <stdlib.h>

int arb_magic_score_compare(arb_magic_score one, arb_magic_score other) {
    return score_compare(one, other);
}

arb_status arb_magic_combat(const arb_magic_board *board, const arb_magic_options *options,
                            const arb_search *search, arb_magic_result *result, arb_error *error) {
    if (!result) return refuse_arguments("the result is NULL", error);
    *result = (arb_magic_result){0};
    Position position;
    Result played = {0};
    Refusal refusal;
    arb_status status = board_import(board, &position, &refusal);
    if (status == ARB_OK)
        status =
            referee_combat(&position, options_import(options).keep_life, search, &played, &refusal);
    if (status == ARB_OK) status = result_export(&position, &played, result, &refusal);
    result_free(&played);
    position_free(&position);
    return refusal_export(status, &refusal, error);
}

void arb_magic_result_free(arb_magic_result *result) {
    if (!result) return;
    free(result->creatures[0]);
    free(result->creatures[1]);
    free(result->events);
    *result = (arb_magic_result){0};
}

static arb_status advise(Solver *solve, const arb_magic_board *board,
                         const arb_magic_options *options, const arb_search *search,
                         arb_magic_advice *advice, arb_error *error) {
    if (!advice) return refuse_arguments("the advice is NULL", error);
    *advice = (arb_magic_advice){0};
    AdviceOptions imported = options_import(options);
    Position position;
    Advice found = {0};
    Refusal refusal;
    arb_status status = board_import(board, &position, &refusal);
    if (status == ARB_OK) status = solve(&position, &imported, search, &found, &refusal);
    if (status == ARB_OK) status = advice_export(&position, &found, advice, &refusal);
    advice_free(&found);
    position_free(&position);
    return refusal_export(status, &refusal, error);
}

arb_status arb_magic_block(const arb_magic_board *board, const arb_magic_options *options,
                           const arb_search *search, arb_magic_advice *advice, arb_error *error) {
    return advise(advise_blocks, board, options, search, advice, error);
}

arb_status arb_magic_attack(const arb_magic_board *board, const arb_magic_options *options,
                            const arb_search *search, arb_magic_advice *advice, arb_error *error) {
    return advise(advise_attack, board, options, search, advice, error);
}

void arb_magic_advice_free(arb_magic_advice *advice) {
    if (!advice) return;
    for (arb_magic_choice *choice = advice->choices; advice->count > 0; advice->count--, choice++) {
        free(choice->attacks);
        free(choice->blocks);
        arb_magic_result_free(&choice->result);
    }
    free(advice->choices);
    *advice = (arb_magic_advice){0};
}
