#include "pokemon/rules/battle/chances.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/measures.h"
#include "pokemon/rules/battle/row_tests.h"

static const Odds CERTAIN = {1, 1}, NEVER = {0, 1};

/* A row at this hook sets the accuracy, adds to it, or scales it. */
typedef struct {
    int base, added;
    uint32_t chain;
    int32_t numerator, denominator;
} Accuracy;

static void take_accuracy_rows(Referee *referee, Role holder, Accuracy *accuracy) {
    Cursor cursor = cursor_in_move(holder, HOOK_ACCURACY);
    for (const Held *held; (held = rule_next(referee, &cursor));) {
        const Rule *rule = held->rule;
        if (rule->verb == ACT_SET && accuracy->base) accuracy->base = rule->amount;
        if (rule->verb == ACT_ADD) accuracy->added += rule->amount;
        if (rule->verb != ACT_SCALE) continue;
        accuracy->chain = chain_with(accuracy->chain, rule->amount, rule->per);
        accuracy->numerator *= rule->amount;
        accuracy->denominator *= rule->per;
    }
}

static int at_accuracy_stage(Referee *referee, int accuracy) {
    int own = stage_of(referee, ATTACKING, STAGE_ACCURACY),
        evasion = stage_of(referee, DEFENDING, STAGE_EVASION);
    if (has_property(referee, DEFENDING, IGNORES_ATTACK_STAGES)) own = 0;
    if (has_property(referee, ATTACKING, IGNORES_EVASION)) evasion = 0;
    int stage = (int)most_of(-MAX_STAGE, least_of(MAX_STAGE, own - evasion));
    if (referee->dex->generation == 1) return at_stage(referee, accuracy, stage);
    return stage >= 0 ? accuracy * (3 + stage) / 3 : accuracy * 3 / (3 - stage);
}

/* These count in 256ths, and in generation 1 even the highest can miss. */
static Odds early_hit_odds(Referee *referee, const Accuracy *accuracy, int lead) {
    int cases = accuracy->base * 255 / 100 + (referee->dex->generation == 2 ? 2 * lead : 0);
    cases = (int)most_of(least_of(at_accuracy_stage(referee, cases), 255) + accuracy->added, 1);
    return cases == 255 && referee->dex->generation == 2 ? CERTAIN : (Odds){(uint32_t)cases, 256};
}

Odds hit_odds(Referee *referee) {
    Accuracy accuracy = {referee->move->accuracy, 0, CHAIN_ONE, 1, 1};
    take_accuracy_rows(referee, ATTACKING, &accuracy);
    take_accuracy_rows(referee, DEFENDING, &accuracy);
    if (!accuracy.base) return CERTAIN;
    bool is_ohko = referee->battle.use.traits & IS_OHKO;
    int lead = is_ohko ? referee->sets[ATTACKING]->level - referee->sets[DEFENDING]->level : 0;
    if (referee->dex->generation <= 2) return early_hit_odds(referee, &accuracy, lead);
    int percent = accuracy.base + lead;
    if (!is_ohko && chains_factors(referee))
        percent = at_accuracy_stage(referee, (int)chain_apply(accuracy.chain, (uint32_t)percent));
    if (!is_ohko && !chains_factors(referee))
        percent = at_accuracy_stage(referee, percent) * accuracy.numerator / accuracy.denominator;
    return percent >= 100 ? CERTAIN : (Odds){(uint32_t)percent, 100};
}

static Odds odds_at_critical_stage(Referee *referee, int stage) {
    static const Odds second[] = {{17, 256}, {1, 8}, {1, 4}, {85, 256}, {1, 2}};
    static const Odds third[] = {{1, 16}, {1, 8}, {1, 4}, {1, 3}, {1, 2}};
    static const Odds sixth[] = {{1, 16}, {1, 8}, {1, 2}, {1, 1}, {1, 1}};
    int generation = referee->dex->generation;
    if (generation == 1) {
        int half =
            pokemon_era(referee->dex, active_of(referee, ATTACKING)->species)->stats[STAT_SPE] / 2;
        return (Odds){(uint32_t)least_of(stage ? 8 * half : half, 255), 256};
    }
    if (generation >= 7 && stage == 0) return (Odds){1, 24};
    return (generation == 2 ? second : generation <= 5 ? third : sixth)[least_of(stage, 4)];
}

Odds critical_odds(Referee *referee) {
    if (referee->battle.use.traits & IS_FIXED || has_property(referee, ATTACKING, NEVER_VARIES) ||
        has_property(referee, DEFENDING, CRITICAL_PROOF))
        return NEVER;
    int stage = referee->move->critical_stage;
    Cursor cursor = cursor_in_move(ATTACKING, HOOK_CRITICAL_STAGE);
    for (const Held *held; (held = rule_next(referee, &cursor));) stage += held->rule->amount;
    if (referee->play.critical || stage >= ALWAYS_CRITICAL) return CERTAIN;
    return odds_at_critical_stage(referee, stage);
}

static HitCounts exactly(int hits) {
    static const uint8_t sure[HIT_LIMIT + 1] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    return (HitCounts){hits, hits, sure};
}

HitCounts hit_counts(Referee *referee) {
    static const uint8_t one_to_three[] = {3, 1, 1, 1},
                         four_to_ten[] = {7, [4] = 1, 1, 1, 1, 1, 1, 1},
                         four_or_five[] = {2, [4] = 1, 1}, early[] = {8, [2] = 3, 3, 1, 1},
                         later[] = {20, [2] = 7, 7, 3, 3};
    const MoveEra *move = referee->move;
    if (use_has(referee, USE_SECOND_STRIKE)) return exactly(2);
    if (referee->play.hits) return exactly(referee->play.hits);
    if (use_has(referee, USE_THREE_HITS)) return exactly(3);

    if (move->most_hits == 1 || has_property(referee, ATTACKING, HITS_MOST))
        return exactly(move->most_hits);
    if (move->most_hits == HIT_LIMIT && uses_property(referee, ATTACKING, HITS_OFTEN))
        return (HitCounts){4, 10, four_to_ten};
    if (move->least_hits == move->most_hits) return exactly(move->most_hits);
    if (move->least_hits == 1) return (HitCounts){1, 3, one_to_three};
    if (uses_property(referee, ATTACKING, HITS_OFTEN)) return (HitCounts){4, 5, four_or_five};
    return (HitCounts){2, 5, referee->dex->generation <= 4 ? early : later};
}
