#include "magic/rules/fight/division_bounds.h"

#include "magic/rules/fight/division_knapsack.h"

int64_t division_threat(const Division *division, const Combatant *combatant) {
    const Combatant *dealer = division->dealer;
    if (combatant->dead || !creature_strikes_last(combatant->creature)) return 0;
    int64_t dealt = combatant_damage_dealt(dealer, combatant, combatant->power);
    return dealt > 0 && combatant_has(combatant, ARB_MAGIC_DEATHTOUCH)
               ? dealer->toughness
               : least_of(dealt, dealer->toughness);
}

/* Of the blockers taken, kills now those that threaten most, and starts on another. */
static void strike_taken(Division *division) {
    for (size_t at = division->first; at < division->end; at++) {
        Item *item = division_item(division, at);
        *item = (Item){item->cost, division_threat(division, division_combatant(division, at)),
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
    const Combatant *dealer = division->dealer;
    if (creature_can_return(dealer->creature)) return 0;
    if (combatant_doomed(dealer)) return NEVER;
    if (combatant_has(dealer, ARB_MAGIC_INDESTRUCTIBLE) || dealer->shields > 0 ||
        creature_withers(dealer->creature))
        return 0;
    int64_t damage = dealer->marked + dealer->wounds + dealer->withering;
    for (size_t at = division->first; at < division->end; at++)
        damage += division_threat(division, division_combatant(division, at)) *
                  division_combatant(division, at)->count;
    return damage - dealer->toughness + 1;
}

static int64_t most_threat_removed(Division *division) {
    for (size_t at = division->first; at < division->end; at++) {
        *division_item(division, at) = division_kill(division, division_combatant(division, at));
        division_item(division, at)->material =
            division_threat(division, division_combatant(division, at));
    }
    return division_fill(division, division->power);
}

static bool is_plain(const Division *division) {
    const Permanent *attacker = division->dealer->creature;
    for (size_t at = division->first; at < division->end; at++) {
        const Combatant *combatant = division_combatant(division, at);
        if (!combatant->dead &&
            (combatant_has(combatant, ARB_MAGIC_LIFELINK) || combatant->shields > 0 ||
             (creature_can_return(combatant->creature) && creature_withers(attacker))))
            return false;
    }
    return true;
}

/* The most that the score's life can come to, if `through` is the most that can trample over. */
static int64_t most_life(const Division *division, int64_t damage, int64_t through) {
    const Permanent *attacker = division->dealer->creature;
    int64_t life = division->fight->tally.of[TALLY_LIFE];
    if (creature_has(attacker, ARB_MAGIC_LIFELINK)) life += damage;
    if (through <= 0) return life;
    life += creature_has(attacker, ARB_MAGIC_INFECT) ? 2 * through : through;
    return life + 2 * ((int64_t)attacker->toxic + attacker->poisonous);
}

/* The kills of both strikes together fit one knapsack. A division that has those and all the life
 * that there is to have is the best, whatever the aim. */
bool division_settled(Division *division) {
    const Combatant *dealer = division->dealer;
    int64_t excess = division_excess(division, division->power);
    if (!division->found || excess > 0 || !is_plain(division)) return false;
    bool twice = creature_strikes_last(dealer->creature) && !combatant_doomed(dealer);
    int64_t room = twice ? 2 * division->power : division->power;
    Tally most = division->fight->tally;
    most.of[TALLY_LIFE] = most_life(division, room, division_excess(division, room));
    int64_t threat = threat_to_remove(division), loss = dealer->creature->worth;
    bool dies = threat > 0 && most_threat_removed(division) < threat;
    for (size_t at = division->first; at < division->end; at++)
        *division_item(division, at) = division_kill(division, division_combatant(division, at));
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
