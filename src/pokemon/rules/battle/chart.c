#include "pokemon/rules/battle/chart.h"

#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/battle/row_tests.h"

/* Against each of the target's types. */
typedef struct {
    Type types[2];
    bool immune[2];
    int8_t exponents[2];
    bool resisted; /* whatever the rest says */
} Entries;

static int8_t exponent_of(uint8_t halves) {
    return (int8_t)((halves == WEAK) - (halves == RESISTED));
}

/* Generations 3 and 4 go through their list of match-ups, which is in the order of the types. */
static void read_chart(const Referee *referee, Entries *entries) {
    const Active *target = &referee->battle.sides[DEFENDING];
    Typing typing = active_typing(target);
    bool turned =
        referee->dex->generation >= 3 && typing.types[1] && typing.types[1] < typing.types[0];
    *entries = (Entries){{typing.types[turned], typing.types[!turned]}};
    Type type = referee->battle.use.type;
    for (int i = 0; i < 2; i++) {
        uint8_t halves = referee->dex->chart->halves[type][entries->types[i]];
        entries->immune[i] = halves == IMMUNE;
        entries->exponents[i] = exponent_of(halves);
    }
    if (type == ARB_POKEMON_STELLAR && target->tera) entries->exponents[0] = 1;
}

static void adjust_entry(const Referee *referee, const Rule *rule, Entries *entries, int i) {
    Type against = entries->types[i];
    bool is_named = rule->amount >> against & 1;
    int8_t *exponent = &entries->exponents[i];
    bool flies = entries->types[0] == ARB_POKEMON_FLYING || entries->types[1] == ARB_POKEMON_FLYING;
    if (rule->verb == ACT_IGNORE_IMMUNITY && is_named) entries->immune[i] = false;
    if (rule->verb == ACT_MAKE_WEAK && is_named) *exponent = 1;
    if (rule->verb == ACT_CUT_WEAKNESS && is_named && *exponent > 0) *exponent = 0;
    if (rule->verb == ACT_NEUTRALIZE && flies) *exponent = 0;
    if (rule->verb == ACT_DOUBLE && i == 0) ++*exponent;
    if (rule->verb == ACT_ADD_TYPE)
        *exponent =
            (int8_t)(*exponent + exponent_of(referee->dex->chart->halves[rule->amount][against]));
    if (rule->verb == ACT_RESIST && entries->exponents[0] + entries->exponents[1] >= 0)
        entries->resisted = true;
}

static void take_rows(Referee *referee, Role holder, Entries *entries) {
    Cursor cursor = cursor_in_move(holder, HOOK_CHART);
    for (const Held *held; (held = rule_next(referee, &cursor));) {
        Entries before = *entries;
        for (int i = 0; i < 2; i++) adjust_entry(referee, held->rule, entries, i);
        if (memcmp(entries, &before, sizeof before) == 0) continue;
        credit_row(referee, holder, held);
        log_add(referee->log, (Event){EVENT_OTHER, HOOK_CHART, (uint8_t)holder, held->origin});
    }
}

static bool ground_reaches(Referee *referee, Entries *entries) {
    bool flies = entries->immune[0] || entries->immune[1];
    if (!flies && !has_property(referee, DEFENDING, FLOATS)) return true;
    if (has_property(referee, ATTACKING, REACHES_UP) ||
        uses_property(referee, DEFENDING, PULLED_DOWN))
        return true;
    if (flies) return false;
    uses_property(referee, DEFENDING, FLOATS);
    referee->cause = property_source(referee, DEFENDING, FLOATS)->origin;
    return false;
}

bool chart_meet(Referee *referee) {
    Use *use = &referee->battle.use;
    Entries entries;
    read_chart(referee, &entries);
    take_rows(referee, ATTACKING, &entries);
    take_rows(referee, DEFENDING, &entries);
    memcpy(use->by_type, entries.exponents, sizeof use->by_type);
    use->effectiveness =
        (int8_t)(entries.resisted ? -1 : entries.exponents[0] + entries.exponents[1]);
    referee->cause = (Origin){0};
    if (use->type == ARB_POKEMON_GROUND) return ground_reaches(referee, &entries);
    return !entries.immune[0] && !entries.immune[1];
}
