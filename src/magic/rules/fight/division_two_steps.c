#include "magic/rules/fight/division_two_steps.h"

#include "core/list.h"
#include "magic/rules/fight/division_bounds.h"
#include "magic/rules/fight/division_knapsack.h"

enum { VICTIM_LIMIT = 64, TABLE_LIMIT = 1 << 14, CELLS_PER_NODE = 64, BRANCHES_PER_NODE = 4 };

/* What a kill is good for. The last two count only if it is made now. */
typedef enum { PROFIT_WORTH, PROFIT_THREAT, PROFIT_GAIN, PROFIT_COUNT } Profit;

/* One blocker that can be killed. */
typedef struct {
    size_t combatant;
    int64_t cost, profits[PROFIT_COUNT];
} Victim;

typedef struct {
    uint64_t now, later;    /* sets of victims */
    int64_t room_now, room; /* the damage left in this step, and in both */
    int64_t profits[PROFIT_COUNT];
} Kills;

typedef struct {
    int64_t material, gain; /* the second is life that the defender does not gain */
} Value;

typedef struct {
    Division *division;
    Victim victims[VICTIM_LIMIT];
    size_t count;
    bool twice;
    int64_t room;
    int64_t threat, loss; /* unless it removes so much threat, the attacker loses so much worth */
    int64_t *most[PROFIT_COUNT]; /* that the victims from each on can give, for each room */
    size_t widths[PROFIT_COUNT];
    Kills best;
    Value value;
    uint64_t branches;
    bool stopped;
} Search;

static bool strikes_again(const Combatant *dealer) {
    return creature_strikes_last(dealer->creature) && !combatant_doomed(dealer);
}

/* Whether no damage is prevented, and its form does not matter. */
static bool adds_up(const Division *division, const Combatant *blocker) {
    const Combatant *dealer = division->dealer;
    if (blocker->shields > 0 || blocker->creature->absorb > 0 ||
        combatant_protected_from(blocker, dealer) || combatant_doomed(blocker))
        return false;
    if (creature_withers(blocker->creature) &&
        (combatant_has(dealer, ARB_MAGIC_INDESTRUCTIBLE) || creature_can_return(dealer->creature)))
        return false;
    /* Deathtouch owes a survivor lethal damage again in the last step. */
    return !(division->tramples && combatant_has(dealer, ARB_MAGIC_DEATHTOUCH) &&
             combatant_has(blocker, ARB_MAGIC_INDESTRUCTIBLE));
}

/* What tramples over in the last step, and what the attacker gains, are then the same for every
 * division that wastes no damage. */
static bool applies(const Division *division) {
    const Combatant *dealer = division->dealer;
    if (creature_withers(dealer->creature) || dealer->withering > 0 || dealer->shields > 0 ||
        division_excess(division, division->power) > 0)
        return false;
    int64_t left = division->power;
    for (size_t at = division->first; at < division->end; at++) {
        const Combatant *blocker = division_combatant(division, at);
        if (blocker->dead) continue;
        if (!adds_up(division, blocker)) return false;
        if (left >= 0)
            left -= least_of(combatant_kill_cost(blocker, dealer), left + 1) * blocker->count;
    }
    return left < 0;
}

static Victim victim_of(const Division *division, size_t at) {
    const Combatant *dealer = division->dealer, *blocker = division_combatant(division, at);
    Victim victim = {at, combatant_kill_cost(blocker, dealer), {combatant_loss(blocker, false)}};
    if (combatant_doomed(dealer) || !creature_strikes_last(blocker->creature)) return victim;
    victim.profits[PROFIT_THREAT] = division_threat(division, blocker);
    if (combatant_has(blocker, ARB_MAGIC_LIFELINK))
        victim.profits[PROFIT_GAIN] = combatant_damage_dealt(dealer, blocker, blocker->power);
    return victim;
}

/* Lists them with those first that threaten most for their cost. False if there are too many. */
static bool list_victims(Search *search) {
    const Division *division = search->division;
    const Combatant *dealer = division->dealer;
    search->count = 0;
    search->threat = dealer->marked + dealer->wounds - dealer->toughness + 1;
    for (size_t at = division->first; at < division->end; at++) {
        const Combatant *blocker = division_combatant(division, at);
        if (blocker->dead) continue;
        Victim victim = victim_of(division, at);
        search->threat += victim.profits[PROFIT_THREAT] * blocker->count;
        for (uint32_t copy = 1; copy <= blocker->count && victim.cost * copy <= search->room;
             copy++) {
            if (search->count == VICTIM_LIMIT) return false;
            Victim *place = &search->victims[search->count++];
            for (; place > search->victims && place[-1].profits[PROFIT_THREAT] * victim.cost <
                                                  victim.profits[PROFIT_THREAT] * place[-1].cost;
                 place--)
                *place = place[-1];
            *place = victim;
        }
    }
    bool settled = combatant_doomed(dealer) || combatant_has(dealer, ARB_MAGIC_INDESTRUCTIBLE) ||
                   combatant_has(dealer, ARB_MAGIC_DECAYED);
    search->loss = settled ? 0 : combatant_loss(dealer, false);
    return true;
}

static void fill_table(Search *search, Profit profit) {
    size_t width = search->widths[profit];
    int64_t *row = search->most[profit] + search->count * width;
    memset(row, 0, width * sizeof *row);
    for (size_t at = search->count; at-- > 0; row -= width) {
        const Victim *victim = &search->victims[at];
        int64_t *before = row - width;
        size_t cost = (size_t)least_of(victim->cost, (int64_t)width);
        for (size_t room = 0; room < cost; room++) before[room] = row[room];
        for (size_t room = cost; room < width; room++)
            before[room] = most_of(row[room], row[room - cost] + victim->profits[profit]);
    }
}

/* One knapsack for each profit, each as if the others did not count. */
static bool fill_tables(Search *search) {
    Divider *divider = search->division->divider;
    size_t rows = search->count + 1, cells = rows * (size_t)(search->room + 1);
    if (cells > TABLE_LIMIT) return false;
    int64_t *tables = list_reserve(divider->tables, &divider->table_capacity, PROFIT_COUNT * cells,
                                   sizeof *tables);
    divider->out_of_memory |= !tables;
    if (!tables) return false;
    divider->tables = tables;
    for (Profit profit = 0; profit < PROFIT_COUNT; profit++) {
        search->most[profit] = tables + profit * cells;
        search->widths[profit] =
            1 + (size_t)(profit == PROFIT_WORTH ? search->room : search->division->power);
        fill_table(search, profit);
    }
    divider->trials += 1 + cells / CELLS_PER_NODE;
    return quota_spend(divider->quota, 1 + cells / CELLS_PER_NODE);
}

static int64_t most_profit(const Search *search, const Kills *kills, size_t next, Profit profit) {
    size_t room = (size_t)(profit == PROFIT_WORTH ? kills->room : kills->room_now);
    return kills->profits[profit] + search->most[profit][next * search->widths[profit] + room];
}

/* No kills among the victims from `next` on make it more. */
static Value most_value(const Search *search, const Kills *kills, size_t next) {
    bool dies = most_profit(search, kills, next, PROFIT_THREAT) < search->threat;
    return (Value){most_profit(search, kills, next, PROFIT_WORTH) - (dies ? search->loss : 0),
                   most_profit(search, kills, next, PROFIT_GAIN)};
}

static bool is_better(const Search *search, Value value) {
    Value best = search->value;
    bool by_gain = search->division->divider->aim == TALLY_LOSS ? value.gain != best.gain
                                                                : value.material == best.material;
    return by_gain ? value.gain > best.gain : value.material > best.material;
}

static Kills with_kill(const Search *search, Kills kills, size_t at, bool now) {
    const Victim *victim = &search->victims[at];
    *(now ? &kills.now : &kills.later) |= UINT64_C(1) << at;
    kills.room -= victim->cost;
    kills.profits[PROFIT_WORTH] += victim->profits[PROFIT_WORTH];
    if (!now) return kills;
    kills.room_now -= victim->cost;
    kills.profits[PROFIT_THREAT] += victim->profits[PROFIT_THREAT];
    kills.profits[PROFIT_GAIN] += victim->profits[PROFIT_GAIN];
    return kills;
}

/* Of equal victims, none dies sooner than the one before it. */
static void branch(Search *search, Kills kills, size_t next) {
    Divider *divider = search->division->divider;
    for (; !search->stopped; next++) {
        Value value = most_value(search, &kills, next);
        if (!is_better(search, value)) return;
        if (next == search->count) {
            search->best = kills;
            search->value = value;
            return;
        }
        if (++search->branches % BRANCHES_PER_NODE == 0)
            search->stopped = !quota_spend(divider->quota, 1);
        const Victim *victim = &search->victims[next];
        bool twin = next > 0 && victim[-1].combatant == victim->combatant;
        if (victim->cost > kills.room || (twin && !((kills.now | kills.later) >> (next - 1) & 1)))
            continue;
        if (victim->cost <= kills.room_now && (!twin || kills.now >> (next - 1) & 1))
            branch(search, with_kill(search, kills, next, true), next + 1);
        if (search->twice) branch(search, with_kill(search, kills, next, false), next + 1);
    }
}

static int64_t hit_victims(const Search *search, uint64_t set, int64_t left) {
    for (size_t at = 0; at < search->count; at++) {
        int64_t amount = set >> at & 1 ? least_of(search->victims[at].cost, left) : 0;
        division_push(search->division, search->victims[at].combatant, 1, amount);
        left -= amount;
    }
    return left;
}

/* Gives the other blockers no more than lethal damage, so that none is lost to trample. */
static void hit_others(Division *division, int64_t left) {
    for (size_t at = division->first; left > 0 && at < division->end; at++) {
        const Combatant *blocker = division_combatant(division, at);
        int64_t unhit = blocker->dead ? 0 : blocker->count;
        for (size_t hit = 0; hit < division->count; hit++)
            unhit -= division->hits[hit].target == (int32_t)at;
        int64_t owed = division->tramples ? combatant_lethal_cost(blocker, division->dealer) : left;
        for (; unhit > 0 && owed > 0 && left > 0; unhit--) {
            division_push(division, at, 1, least_of(owed, left));
            left -= least_of(owed, left);
        }
    }
}

bool division_by_two_steps(Division *division) {
    if (division->power > TABLE_LIMIT || !applies(division)) return false;
    Search search;
    search.division = division;
    search.twice = strikes_again(division->dealer);
    search.room = search.twice ? 2 * division->power : division->power;
    if (!list_victims(&search) || !fill_tables(&search)) return false;
    Kills none = search.best = (Kills){.room_now = division->power, .room = search.room};
    /* Some kills have the most worth, whether or not the attacker then lives. */
    search.value = (Value){most_profit(&search, &none, 0, PROFIT_WORTH) - search.loss, -1};
    search.branches = 0;
    search.stopped = false;
    branch(&search, none, 0);

    Divider *divider = division->divider;
    divider->inexact |= search.stopped;
    divider->trials += search.branches / BRANCHES_PER_NODE / 2;
    if (search.value.gain < most_profit(&search, &none, 0, PROFIT_GAIN))
        divider->contested |= 1U << TALLY_LOSS;
    division->count = 0;
    int64_t left = hit_victims(&search, search.best.now, division->power);
    hit_others(division, hit_victims(&search, search.best.later, left));
    division_take(division);
    return true;
}
