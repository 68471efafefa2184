/* The functions of arbitro/magic_duel.h that judge. */
#include "magic/rules/duel.h"
#include "magic/api/convert.h"

const char *arb_magic_verdict(arb_magic_outcome outcome) {
    return (unsigned)outcome <= ARB_MAGIC_BOTH_DIE ? duel_verdict(outcome) : NULL;
}

static arb_status judge(const Permanent pair[2], arb_magic_outcome *outcome, Refusal *error) {
    for (int at = 0; at < 2; at++) {
        arb_status status = creature_check(&pair[at], error);
        if (status != ARB_OK) refusal_in_duel(error, at);
        TRY(status);
    }
    Result result;
    arb_status status = duel_play(pair, &result, error);
    if (status == ARB_OK) *outcome = duel_outcome(&result);
    result_free(&result);
    return status;
}

arb_status arb_magic_duel(const arb_magic_creature *first, const arb_magic_creature *second,
                          arb_magic_outcome *outcome, arb_error *error) {
    if (!first || !second || !outcome)
        return refuse_arguments("two creatures and an outcome are needed", error);
    const Permanent pair[2] = {creature_import(first), creature_import(second)};
    Refusal refusal;
    return refusal_export(judge(pair, outcome, &refusal), &refusal, error);
}
