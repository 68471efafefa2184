/* Bounds on a lone attacker's division in the first step, which mostly spare the search. */
#include "magic/combat/division.h"

int64_t division_threat(const Division *division, const Troop *troop) {
    const Troop *striker = division->striker;
    if (troop->dead || !creature_strikes_last(troop->creature)) return 0;
    int64_t dealt = troop_damage_dealt(striker, troop, troop->power);
    return dealt > 0 && troop_has(troop, ARB_MAGIC_DEATHTOUCH)
               ? striker->toughness
               : least_of(dealt, striker->toughness);
}

/* Of the blockers taken, kills now those that threaten most, and starts on another. */
static void strike_taken(Division *division) {
    for (size_t at = division->first; at < division->end; at++) {
        Item *item = division_item(division, at);
        *item = (Item){item->cost, division_threat(division, division_troop(division, at)),
                       item->cost, item->taken};
    }
    division_fill(division, division->power);
    int64_t left = division->power;
    size_t spared = 0;
    division->count = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Item *item = division_item(division, at);
        division_push(division, at, item->taken, item->cost);
        left -= item->cost * item->taken;
        if (item->taken < item->copies) spared = at;
    }
    if (spared == 0) return;
    division_push(division, spared, 1, left);
    division_try(division);
}

/* How much threat it must kill first so as to live; 0 or less if it will, or if that is not known.
 */
static int64_t threat_to_remove(Division *division) {
    const Troop *striker = division->striker;
    if (creature_can_return(striker->creature)) return 0;
    if (troop_doomed(striker)) return NEVER;
    if (troop_has(striker, ARB_MAGIC_INDESTRUCTIBLE) || striker->shields > 0 ||
        creature_withers(striker->creature))
        return 0;
    int64_t damage = striker->marked + striker->wounds + striker->withering;
    for (size_t at = division->first; at < division->end; at++)
        damage += division_threat(division, division_troop(division, at)) *
                  division_troop(division, at)->count;
    return damage - striker->toughness + 1;
}

static int64_t most_threat_removed(Division *division) {
    for (size_t at = division->first; at < division->end; at++) {
        *division_item(division, at) = division_kill(division, division_troop(division, at));
        division_item(division, at)->material =
            division_threat(division, division_troop(division, at));
    }
    return division_fill(division, division->power);
}

static bool is_plain(const Division *division) {
    const Creature *attacker = division->striker->creature;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = division_troop(division, at);
        if (!troop->dead && (troop_has(troop, ARB_MAGIC_LIFELINK) || troop->shields > 0 ||
                             (creature_can_return(troop->creature) && creature_withers(attacker))))
            return false;
    }
    return true;
}

/* The most that the score's life can come to, if `through` is the most that can trample over. */
static int64_t most_life(const Division *division, int64_t damage, int64_t through) {
    const Creature *attacker = division->striker->creature;
    int64_t life = division->fight->tally.of[TALLY_LIFE];
    if (creature_has(attacker, ARB_MAGIC_LIFELINK)) life += damage;
    if (through <= 0) return life;
    life += creature_has(attacker, ARB_MAGIC_INFECT) ? 2 * through : through;
    return life + 2 * ((int64_t)attacker->toxic + attacker->poisonous);
}

/* The kills of both strikes together fit one knapsack. A division that has those and all the life
 * that there is to have is the best, whatever the aim. */
bool division_settled(Division *division) {
    const Troop *striker = division->striker;
    int64_t excess = division_excess(division, division->power);
    if (!division->found || excess > 0 || !is_plain(division)) return false;
    bool twice = creature_strikes_last(striker->creature) && !troop_doomed(striker);
    int64_t room = twice ? 2 * division->power : division->power;
    Tally most = division->fight->tally;
    most.of[TALLY_LIFE] = most_life(division, room, division_excess(division, room));
    int64_t threat = threat_to_remove(division), loss = striker->creature->worth;
    bool dies = threat > 0 && most_threat_removed(division) < threat;
    for (size_t at = division->first; at < division->end; at++)
        *division_item(division, at) = division_kill(division, division_troop(division, at));
    most.of[TALLY_MATERIAL] += division_fill(division, room);
    Tally dead = most;
    dead.of[TALLY_MATERIAL] -= loss;
    division->cap = dies ? dead : most;
    if (tally_compare(&division->best_tally, &division->cap) < 0) strike_taken(division);
    if (tally_compare(&division->best_tally, &division->cap) >= 0) return true;
    division->capped = true;
    /* Once nothing in which the attacker dies can be better, it has to kill enough to live. */
    if (!dies && division->best_tally.of[TALLY_LIFE] == most.of[TALLY_LIFE] &&
        tally_compare(&division->best_tally, &dead) >= 0)
        division->threat = threat;
    return false;
}
