#include "magic/search/blocks/completion.h"

#include "core/list.h"
#include "magic/rules/fight/matchup.h"

#include <stdlib.h>

/* The units of damage, with half as many of harm: so many if that needs no rounding, and otherwise
 * fewer; and fewer still with many kinds. */
enum { EXACT_UNITS = 128, FINE_UNITS = 48, COARSE_UNITS = 12, MANY_KINDS = 64 };

enum { CELLS_PER_NODE = 8 };

#define IMPOSSIBLE (4 * CHARGE_LIMIT)

/* One blocker joins the group. */
typedef struct Move {
    int64_t charge;
    int64_t kill, early_kill;  /* more, if it is given lethal damage; and if in the first step */
    uint32_t cost;             /* of lethal damage */
    uint32_t harm, early_harm; /* the second if it is given that in the first step */
} Move;

typedef struct Label {
    int64_t charge;
    uint16_t left, harm;
    bool tramples; /* every blocker has lethal damage, so what is left can go to the player */
    bool reached;
} Label;

/* What a scenario is made from. */
typedef struct {
    const BlockProblem *problem;
    const Band *band;
    const BlockerKind *kinds;
    size_t count;
    const Prices *prices;
    Offence offence;
    bool prevented, disrupted, harmed_early; /* by some kind */
    bool stopped; /* this scenario is of the groups that kill or disrupt the attacker early */
    int64_t damage_unit, harm_unit;
} Setting;

static int64_t divide_up(int64_t value, int64_t by) { return (value + by - 1) / by; }

static size_t cell_of(const Scenario *scenario, Label label) {
    return ((size_t)label.tramples * (scenario->damage + 1) + label.left) *
               (scenario->toughness + 1) +
           label.harm;
}

static size_t label_count(const Scenario *scenario) { return scenario->damage + 2; }

static Label with_harm(const Scenario *scenario, Label label, uint32_t harm) {
    label.harm = (uint16_t)least_of(label.harm + harm, scenario->toughness);
    return label;
}

static Label spared(const Scenario *scenario, const Move *move, Label label) {
    label.charge += move->charge;
    label.tramples = false;
    return with_harm(scenario, label, move->harm);
}

static Label struck(const Scenario *scenario, const Move *move, Label label) {
    label.left = (uint16_t)(label.left - move->cost);
    bool early = label.left >= scenario->late_damage;
    label.charge += move->charge + (early ? move->early_kill : move->kill);
    return with_harm(scenario, label, early ? move->early_harm : move->harm);
}

static int64_t outlook(const Scenario *scenario, const int64_t *values, Label label) {
    return label.charge + values[cell_of(scenario, label)];
}

static Matchup matchup_at(const Setting *setting, size_t place) {
    return matchup_of(setting->band->combatants, setting->band->size,
                      &setting->problem->attack->blocker_combatants[setting->kinds[place].kind]);
}

/* The score's life follows the division that is best for material, so an early kill is sure to add
 * only to the loss, at which the attacker can aim. */
static Move move_of(const Setting *setting, const Scenario *scenario, size_t place) {
    const BlockerKind *kind = &setting->kinds[place];
    const Prices *prices = setting->prices;
    const int64_t *parts = prices->parts.of;
    Matchup matchup = matchup_at(setting, place);
    if (setting->stopped) {
        if (!setting->disrupted && setting->band->size == 1) matchup.late_gain = 0;
        if (matchup.disrupts) matchup.early_harm = setting->offence.toughness;
        matchup.late_harm = 0;
    }
    Move move = {
        .charge =
            prices->blockers[kind->kind] - prices->requirement * kind->eligibility.requirements -
            (parts[TALLY_LIFE] + parts[TALLY_LOSS]) * (matchup.early_gain + matchup.late_gain) -
            parts[TALLY_EARLY_LOSS] * matchup.early_gain,
        .kill = parts[TALLY_MATERIAL] * matchup.worth,
        .cost =
            (uint32_t)least_of(divide_up(matchup.cost, setting->damage_unit), scenario->damage + 1),
        .harm = (uint32_t)least_of(
            divide_up(matchup.early_harm + matchup.late_harm, setting->harm_unit),
            scenario->toughness),
        .early_harm = (uint32_t)least_of(divide_up(matchup.early_harm, setting->harm_unit),
                                         scenario->toughness)};
    move.early_kill = move.kill + (matchup.dies ? parts[TALLY_LOSS] * matchup.late_gain : 0);
    if (!matchup.dies) move.early_harm = move.harm;
    return move;
}

/* What being blocked at all comes to. */
static int64_t first_charge(const Setting *setting) {
    const Prices *prices = setting->prices;
    const int64_t *parts = prices->parts.of;
    int64_t gain = setting->stopped || setting->prevented ? 0 : setting->offence.gain;
    return parts[TALLY_LIFE] * gain +
           setting->offence.life_loss * (parts[TALLY_LIFE] + parts[TALLY_AFFLICT] +
                                         parts[TALLY_EARLY_LOSS] + parts[TALLY_LOSS]) -
           prices->requirement *
               attackers_requirements(setting->band->combatants, setting->band->size);
}

static int64_t trample_price(const Setting *setting) {
    const int64_t *parts = setting->prices->parts.of;
    if (!setting->offence.tramples) return 0;
    return setting->offence.poisons ? 2 * parts[TALLY_LIFE] + parts[TALLY_POISON]
                                    : parts[TALLY_LIFE] + parts[TALLY_LOSS];
}

static int64_t last_charge(const Setting *setting, const Scenario *scenario, Label label) {
    bool harmed = label.harm == scenario->toughness;
    if (setting->stopped && !harmed) return IMPOSSIBLE;
    int64_t lost = harmed || setting->offence.sacrificed ? setting->offence.worth : 0;
    int64_t through = label.tramples ? label.left * setting->damage_unit : 0;
    return trample_price(setting) * through - setting->prices->parts.of[TALLY_MATERIAL] * lost;
}

/* In the order of the cells. */
static Label next_state(const Scenario *scenario, Label label) {
    if (label.harm++ < scenario->toughness) return label;
    if (label.left < scenario->damage)
        return (Label){.left = label.left + 1, .tramples = label.tramples};
    return (Label){.tramples = true};
}

/* Lets the defender add one more such blocker. False if that changes nothing. */
static bool allow_move(const Scenario *scenario, const Move *move, int64_t *values) {
    bool changed = false;
    /* In this order, no move leads to a state that has already changed. */
    for (int tramples = scenario->tramples; tramples >= 0; tramples--) {
        for (int left = (int)scenario->damage; left >= 0; left--) {
            Label label = {.left = (uint16_t)left, .tramples = tramples};
            for (; label.harm <= scenario->toughness; label.harm++) {
                int64_t value = outlook(scenario, values, spared(scenario, move, label));
                if (move->cost <= label.left)
                    value =
                        most_of(value, outlook(scenario, values, struck(scenario, move, label)));
                int64_t *own = &values[cell_of(scenario, label)];
                changed |= value < *own;
                *own = least_of(*own, value);
            }
        }
    }
    return changed;
}

static bool fill_values(Scenario *scenario, const Setting *setting, Quota *quota) {
    size_t cells = scenario->cells;
    int64_t *values = scenario->values + setting->count * cells;
    Label label = {0};
    for (size_t cell = 0; cell < cells; cell++, label = next_state(scenario, label))
        values[cell] = last_charge(setting, scenario, label);
    for (size_t place = setting->count; place-- > 0;) {
        values = memcpy(values - cells, values, cells * sizeof *values);
        scenario->moves[place] = move_of(setting, scenario, place);
        bool changed = true;
        for (uint32_t copy = 0; changed && copy < setting->kinds[place].count; copy++) {
            if (!quota_spend(quota, 1 + cells / CELLS_PER_NODE)) return false;
            changed = allow_move(scenario, &scenario->moves[place], values);
        }
    }
    return true;
}

/* Damage is rounded down, and costs and harm up, which all favours the defender. */
static void choose_units(Scenario *scenario, Setting *setting) {
    const Offence *offence = &setting->offence;
    int64_t early = setting->stopped && setting->disrupted ? 0 : offence->early_damage;
    int64_t damage = setting->stopped ? early : offence->damage;
    bool fits = damage <= EXACT_UNITS && offence->toughness <= EXACT_UNITS / 2;
    int64_t units = setting->count > MANY_KINDS ? COARSE_UNITS : fits ? EXACT_UNITS : FINE_UNITS;
    setting->damage_unit = most_of(divide_up(damage, units), 1);
    setting->harm_unit = divide_up(offence->toughness, units / 2);
    scenario->damage = (uint32_t)(damage / setting->damage_unit);
    scenario->late_damage = scenario->damage - (uint32_t)(early / setting->damage_unit);
    scenario->toughness = (uint32_t)divide_up(offence->toughness, setting->harm_unit);
    scenario->tramples = trample_price(setting) > 0;
    scenario->cells =
        (size_t)(1 + scenario->tramples) * (scenario->damage + 1) * (scenario->toughness + 1);
}

static bool make_room(Scenario *scenario, size_t rows) {
    Move *moves = list_reserve(scenario->moves, &scenario->move_capacity, rows, sizeof *moves);
    if (moves) scenario->moves = moves;
    int64_t *values = list_reserve(scenario->values, &scenario->value_capacity,
                                   rows * scenario->cells, sizeof *values);
    if (values) scenario->values = values;
    Label *labels = list_reserve(scenario->labels, &scenario->label_capacity,
                                 rows * label_count(scenario), sizeof *labels);
    if (labels) scenario->labels = labels;
    return moves && values && labels;
}

static bool add_scenario(Completion *completion, Setting *setting, Quota *quota) {
    Scenario *scenario = &completion->scenarios[completion->count++];
    choose_units(scenario, setting);
    completion->out_of_memory |= !make_room(scenario, setting->count + 1);
    if (completion->out_of_memory) return false;
    completion->nodes += 1 + label_count(scenario) / CELLS_PER_NODE;
    memset(scenario->labels, 0, label_count(scenario) * sizeof(Label));
    scenario->labels[0] =
        (Label){first_charge(setting), (uint16_t)scenario->damage, 0, scenario->tramples, true};
    return fill_values(scenario, setting, quota);
}

/* Either the attacker comes through the first step with its damage its own, or it is stopped. */
bool completion_start(Completion *completion, const BlockProblem *problem, const Band *band,
                      const BlockerKind *kinds, size_t count, const Prices *prices, Quota *quota) {
    Setting setting = {problem, band,   kinds,
                       count,   prices, offence_of(band->combatants, band->size)};
    for (size_t place = 0; place < count; place++) {
        Matchup matchup = matchup_at(&setting, place);
        setting.prevented |= matchup.prevents;
        setting.disrupted |= matchup.disrupts;
        setting.harmed_early |= matchup.early_harm > 0;
    }
    completion->count = 0;
    completion->nodes = 0;
    if (!add_scenario(completion, &setting, quota)) return false;
    const Offence *offence = &setting.offence;
    setting.stopped = (setting.disrupted && offence->damage > 0) ||
                      (setting.harmed_early && offence->damage > offence->early_damage);
    return !setting.stopped || add_scenario(completion, &setting, quota);
}

/* Any way of playing gives a bound, so only the most promising for each amount of damage is kept.
 */
static void keep_label(const Scenario *scenario, const int64_t *values, Label *labels,
                       Label label) {
    Label *kept = &labels[label.tramples ? scenario->damage + 1 : label.left];
    if (!kept->reached || outlook(scenario, values, label) > outlook(scenario, values, *kept))
        *kept = label;
}

static void add_blocker(Scenario *scenario, size_t from, size_t to, size_t place) {
    size_t count = label_count(scenario);
    const Move *move = &scenario->moves[place];
    const int64_t *values = scenario->values + (place + 1) * scenario->cells;
    const Label *before = scenario->labels + from * count;
    Label after[EXACT_UNITS + 2];
    memset(after, 0, count * sizeof *after);
    for (const Label *label = before; label < before + count; label++) {
        if (!label->reached) continue;
        keep_label(scenario, values, after, spared(scenario, move, *label));
        if (move->cost <= label->left)
            keep_label(scenario, values, after, struck(scenario, move, *label));
    }
    memcpy(scenario->labels + to * count, after, count * sizeof *after);
}

void completion_add(Completion *completion, size_t from, size_t to, size_t place) {
    for (size_t at = 0; at < completion->count; at++)
        add_blocker(&completion->scenarios[at], from, to, place);
}

static int64_t scenario_bound(const Scenario *scenario, size_t depth, size_t place) {
    size_t count = label_count(scenario);
    const int64_t *values = scenario->values + place * scenario->cells;
    const Label *labels = scenario->labels + depth * count;
    int64_t most = INT64_MIN;
    for (const Label *label = labels; label < labels + count; label++)
        if (label->reached) most = most_of(most, outlook(scenario, values, *label));
    return most;
}

int64_t completion_bound(const Completion *completion, size_t depth, size_t place) {
    int64_t least = INT64_MAX;
    for (size_t at = 0; at < completion->count; at++)
        least = least_of(least, scenario_bound(&completion->scenarios[at], depth, place));
    return least;
}

void completion_free(Completion *completion) {
    for (size_t at = 0; at < COUNT_OF(completion->scenarios); at++) {
        free(completion->scenarios[at].moves);
        free(completion->scenarios[at].values);
        free(completion->scenarios[at].labels);
    }
}
