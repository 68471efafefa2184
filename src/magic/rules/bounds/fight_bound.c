#include "magic/rules/bounds/fight_bound.h"

#include "magic/rules/fight/combatant.h"

#define BIT(keyword) ARB_MAGIC_BIT(ARB_MAGIC_##keyword)

enum {
    EXACT_KILLS = 6
}; /* blockers, past which the most worth that can be killed is found greedily */

/* A creature at its best and its worst in one fight. */
typedef struct {
    Reference reference;
    const Permanent *permanent;
    Influence influence;
    uint64_t surely, perhaps; /* its keywords */
    Range damage;             /* that it assigns in a step */
    Range health;             /* its toughness, less the damage that is marked on it */
} Fighter;

static void settle(Fighter *fighter) {
    const Permanent *creature = fighter->permanent;
    const Influence *influence = &fighter->influence;
    int64_t power = creature_power(creature), toughness = creature_toughness(creature);
    Range by_power = {power + influence->power.low, power + influence->power.high};
    Range by_toughness = {toughness + influence->toughness.low,
                          toughness + influence->toughness.high};
    fighter->surely = creature->keywords & ~influence->lost;
    fighter->perhaps = creature->keywords | influence->gained;
    fighter->health =
        (Range){by_toughness.low - creature->damage, by_toughness.high - creature->damage};
    fighter->damage = creature->rules & RULE_DAMAGE_BY_TOUGHNESS ? by_toughness : by_power;
    if (influence->rules & RULE_DAMAGE_BY_TOUGHNESS)
        fighter->damage = (Range){least_of(by_power.low, by_toughness.low),
                                  most_of(by_power.high, by_toughness.high)};
    if ((creature->rules | influence->rules) & RULE_NO_COMBAT_DAMAGE || influence->is_stopped)
        fighter->damage.low = 0;
    fighter->damage =
        (Range){most_of(fighter->damage.low, 0), amount_clamp(most_of(fighter->damage.high, 0))};
}

static void fighter_start(Fighter *fighter, const Influences *influences, Reference reference,
                          bool is_in_fight) {
    const Prospect *prospect = &influences->prospects[reference.role][reference.number];
    *fighter = (Fighter){reference, position_permanent(influences->outlook.position, reference),
                         prospect->always};
    if (is_in_fight) influence_add(&fighter->influence, &prospect->in_fight);
}

/* The most that a creature may be dealt. */
typedef struct {
    int64_t amount;
    uint64_t keywords; /* of any source */
} Harm;

static bool may_die(const Fighter *fighter, Harm harm, int64_t by_abilities) {
    int64_t damage = harm.amount + by_abilities;
    if (fighter->health.low + fighter->permanent->damage <=
        (harm.keywords & (BIT(WITHER) | BIT(INFECT)) ? harm.amount : 0))
        return true;
    return !(fighter->surely & BIT(INDESTRUCTIBLE)) &&
           (damage >= fighter->health.low || (harm.amount > 0 && harm.keywords & BIT(DEATHTOUCH)));
}

static bool may_be_lost(const Fighter *fighter, Harm harm) {
    return fighter->influence.is_taken || may_die(fighter, harm, fighter->influence.damage);
}

static int64_t most_dealt(const Influences *influences, const Fighter *source) {
    return most_after_replacement(&influences->outlook, ON_DAMAGES, source->reference,
                                  source->damage.high);
}

static int64_t most_strikes(const Fighter *fighter) {
    return fighter->perhaps & BIT(DOUBLE_STRIKE) ? 2 : 1;
}
static int64_t worth_at_stake(const Permanent *creature) {
    return creature_is(creature, STATE_FLEETING) ? 0 : creature->worth;
}

static void pay(Bound *bound, const Toll *toll) {
    bound->material -= toll->material;
    bound->life -= toll->gain + toll->attacker_loss;
    bound->loss -= toll->gain;
    bound->attacker_loss += toll->attacker_loss;
    bound->early_targets += toll->early_targets;
    bound->late_targets += toll->late_targets;
}

/* Where any creature may die of a target, the rest pays for all of them. */
static void pay_for(const Influences *influences, Bound *bound, const Fighter *fighter,
                    bool is_in_fight, bool dies) {
    const Prospect *prospect =
        &influences->prospects[fighter->reference.role][fighter->reference.number];
    if (is_in_fight) pay(bound, &prospect->of_fight);
    if (dies && !influences->any_may_die[fighter->reference.role]) pay(bound, &prospect->of_death);
    if (dies && fighter->reference.role == ARB_MAGIC_ATTACKING)
        bound->material -= worth_at_stake(fighter->permanent);
}

typedef struct {
    const Influences *influences;
    Fighter attacker, blockers[GROUP_LIMIT];
    size_t count;
    Harm first, all; /* to the attacker: in the first step, and in both */
    uint64_t blockers_keywords;
} Clash;

static bool protection_is_steady(const Influences *influences) {
    return !(influences->outlook.varying & (ASPECT_KEYWORDS | ASPECT_TYPES));
}

static void add_blocker(Clash *clash, Fighter *blocker) {
    const Influences *influences = clash->influences;
    const Position *position = influences->outlook.position;
    uint32_t attacker = clash->attacker.reference.number;
    bool meets_others = blocker->permanent->more_blocks || clash->attacker.permanent->band;
    uint32_t last =
        meets_others ? (uint32_t)position->players[ARB_MAGIC_ATTACKING].creature_count : attacker;
    for (uint32_t other = meets_others ? 1 : attacker; other <= last; other++)
        influence_add(&blocker->influence,
                      influence_in_pair(influences, blocker->reference, other));
    influence_add(
        &clash->attacker.influence,
        influence_in_pair(influences, clash->attacker.reference, blocker->reference.number));
    settle(blocker);
    clash->blockers_keywords |= blocker->perhaps;
    if (protection_is_steady(influences) &&
        creature_protected_from(clash->attacker.permanent, blocker->permanent) &&
        !(blocker->permanent->rules & RULES_OF_PREVENTION))
        return;
    int64_t dealt = most_dealt(influences, blocker);
    clash->all = (Harm){clash->all.amount + dealt * most_strikes(blocker),
                        clash->all.keywords | (dealt > 0 ? blocker->perhaps : 0)};
    if (blocker->perhaps & (BIT(FIRST_STRIKE) | BIT(DOUBLE_STRIKE)))
        clash->first = (Harm){clash->first.amount + dealt,
                              clash->first.keywords | (dealt > 0 ? blocker->perhaps : 0)};
}

/* Whether lethal damage from the attacker is sure to be dealt, and to kill. */
static bool is_killable(const Clash *clash, const Fighter *blocker) {
    const Influences *influences = clash->influences;
    const Permanent *creature = blocker->permanent;
    bool is_protected = influences->outlook.varying & ASPECT_TYPES
                            ? creature_has_protection(creature)
                            : creature_protected_from(creature, clash->attacker.permanent);
    return !blocker->influence.is_spared && !is_protected && !creature->shields &&
           !creature->absorb && !(blocker->perhaps & BIT(INDESTRUCTIBLE)) &&
           !creature->more_blocks &&
           !(creature->link && influences->outlook.position->relevance.rules & RULE_UMBRA_ARMOR) &&
           !may_be_lessened(&influences->outlook, ON_DAMAGES, clash->attacker.reference,
                            blocker->reference);
}

static int64_t lethal_cost(const Clash *clash, const Fighter *blocker) {
    return clash->attacker.surely & BIT(DEATHTOUCH) ? 1 : most_of(blocker->health.high, 1);
}

static int64_t sure_worth(const Clash *clash, const Fighter *blocker) {
    if (blocker->permanent->fate != ARB_MAGIC_SURVIVES ||
        creature_is(blocker->permanent, STATE_FLEETING))
        return 0;
    return creature_loss(blocker->permanent,
                         may_return(&clash->influences->outlook, blocker->reference));
}

static int64_t best_kills(const int64_t *costs, const int64_t *worths, size_t count,
                          int64_t damage) {
    if (count == 0) return 0;
    bool fits = *costs <= damage;
    int64_t with =
        fits ? *worths + best_kills(costs + 1, worths + 1, count - 1, damage - *costs) : 0;
    return fits && count > EXACT_KILLS
               ? with
               : most_of(with, best_kills(costs + 1, worths + 1, count - 1, damage));
}

/* All that it surely assigns, over both steps. */
static int64_t sure_damage(const Clash *clash) {
    const Fighter *attacker = &clash->attacker;
    bool is_early = clash->influences->is_early;
    bool outlasts_first =
        !is_early || !may_die(attacker, clash->first, attacker->influence.early_damage);
    int64_t weakened =
        most_of(attacker->damage.low -
                    (clash->first.keywords & (BIT(WITHER) | BIT(INFECT)) ? clash->first.amount : 0),
                0);
    bool strikes_first = attacker->surely & (BIT(FIRST_STRIKE) | BIT(DOUBLE_STRIKE)) &&
                         !may_die(attacker, (Harm){0}, attacker->influence.early_damage);
    int64_t last = outlasts_first ? weakened : 0;
    return !strikes_first
               ? last
               : attacker->damage.low + (attacker->surely & BIT(DOUBLE_STRIKE) ? last : 0);
}

static void damage_player(const Clash *clash, int64_t amount, Bound *bound) {
    const Fighter *attacker = &clash->attacker;
    const Outlook *outlook = &clash->influences->outlook;
    if (amount <= 0 ||
        may_be_lessened(outlook, ON_DAMAGES, attacker->reference, (Reference){ARB_MAGIC_DEFENDING}))
        return;
    int64_t poison = (attacker->surely & BIT(INFECT) ? amount : 0) +
                     (outlook->varying & ASPECT_KEYWORDS ? 0 : attacker->permanent->toxic);
    bound->poison += poison;
    bound->life += 2 * poison + (attacker->surely & BIT(INFECT) ? 0 : amount);
    bound->loss += attacker->perhaps & BIT(INFECT) ? 0 : amount;
    if (attacker->surely & BIT(LIFELINK) &&
        !may_be_lessened(outlook, ON_GAINS_LIFE, (Reference){ARB_MAGIC_ATTACKING}, (Reference){0}))
        bound->life += amount;
    if (creature_is(attacker->permanent, ARB_MAGIC_COMMANDER) &&
        attacker->permanent->commander_damage + amount >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE)
        bound->poison += ARB_MAGIC_LETHAL_POISON;
}

/* Returns whether its first strike surely kills them all. */
static bool strike(const Clash *clash, Bound *bound) {
    const Fighter *attacker = &clash->attacker;
    int64_t costs[GROUP_LIMIT], worths[GROUP_LIMIT], damage = sure_damage(clash), total = 0;
    size_t killable = 0;
    if (clash->blockers_keywords & BIT(BANDING)) return false;
    for (const Fighter *blocker = clash->blockers; blocker < clash->blockers + clash->count;
         blocker++) {
        total += lethal_cost(clash, blocker);
        if (!is_killable(clash, blocker)) continue;
        costs[killable] = lethal_cost(clash, blocker);
        worths[killable++] = sure_worth(clash, blocker);
    }
    /* What was assigned to a blocker that lives may have to be assigned again. */
    if (killable < clash->count) damage = least_of(damage, attacker->damage.low);
    bound->material += best_kills(costs, worths, killable, damage);
    if (clash->count == 0 || attacker->surely & BIT(TRAMPLE))
        damage_player(clash, damage - total, bound);
    return killable == clash->count && total <= least_of(damage, attacker->damage.low) &&
           attacker->surely & (BIT(FIRST_STRIKE) | BIT(DOUBLE_STRIKE));
}

static void pay_for_blockers(const Clash *clash, bool strike_only_first, Bound *bound) {
    const Influences *influences = clash->influences;
    const Fighter *attacker = &clash->attacker;
    Harm harm = {attacker->permanent->band
                     ? AMOUNT_LIMIT
                     : most_dealt(influences, attacker) * most_strikes(attacker),
                 attacker->permanent->band ? UINT64_MAX : attacker->perhaps};
    for (const Fighter *blocker = clash->blockers; blocker < clash->blockers + clash->count;
         blocker++) {
        pay_for(influences, bound, blocker, true,
                blocker->permanent->more_blocks || may_be_lost(blocker, harm));
        bool strikes =
            !strike_only_first || blocker->perhaps & (BIT(FIRST_STRIKE) | BIT(DOUBLE_STRIKE));
        int64_t gain =
            strikes && blocker->perhaps & BIT(LIFELINK) ? most_dealt(influences, blocker) : 0;
        /* Each recipient's damage may be added to. */
        if (blocker->permanent->more_blocks || attacker->permanent->band)
            gain = most_after_replacement(&influences->outlook, ON_DAMAGES, blocker->reference,
                                          gain > 0) *
                   gain;
        pay(bound, &(Toll){.gain = most_strikes(blocker) *
                                   most_after_replacement(&influences->outlook, ON_GAINS_LIFE,
                                                          (Reference){ARB_MAGIC_DEFENDING}, gain)});
    }
}

static Bound lone_bound(const Influences *influences, uint32_t attacker, const uint32_t *blockers,
                        size_t count) {
    Clash clash;
    Bound bound = {0};
    clash.influences = influences;
    clash.count = count;
    clash.first = clash.all = (Harm){0};
    clash.blockers_keywords = 0;
    fighter_start(&clash.attacker, influences, (Reference){ARB_MAGIC_ATTACKING, attacker},
                  count > 0);
    for (size_t at = 0; at < count; at++) {
        fighter_start(&clash.blockers[at], influences,
                      (Reference){ARB_MAGIC_DEFENDING, blockers[at]}, true);
        add_blocker(&clash, &clash.blockers[at]);
    }
    settle(&clash.attacker);
    bool kills_first = (count == 0 || !clash.attacker.permanent->band) && strike(&clash, &bound);
    pay_for(influences, &bound, &clash.attacker, count > 0,
            may_be_lost(&clash.attacker, kills_first ? clash.first : clash.all));
    pay_for_blockers(&clash, kills_first, &bound);
    return bound;
}

static bool is_in_band_of(const Player *player, uint32_t attacker, uint32_t number) {
    uint32_t band = player->creatures[attacker - 1].band;
    return number == attacker || (band && player->creatures[number - 1].band == band &&
                                  creature_attacks(&player->creatures[number - 1]));
}

/* Each member of a band is taken to be dealt all its blockers' damage, and to kill nothing. */
Bound fight_bound(const Influences *influences, uint32_t attacker, const uint32_t *blockers,
                  size_t count) {
    const Player *player = &influences->outlook.position->players[ARB_MAGIC_ATTACKING];
    Bound sum = {.blockers = (int64_t)count};
    bool is_band = player->creatures[attacker - 1].band != 0;
    for (uint32_t number = is_band ? 1 : attacker;
         number <= (is_band ? player->creature_count : attacker); number++) {
        if (!is_in_band_of(player, attacker, number)) continue;
        Bound bound = lone_bound(influences, number, blockers, count);
        sum = (Bound){sum.material + bound.material,
                      sum.life + bound.life,
                      sum.blockers,
                      sum.loss + bound.loss,
                      sum.poison + bound.poison,
                      sum.attacker_loss + bound.attacker_loss,
                      sum.early_targets + bound.early_targets,
                      sum.late_targets + bound.late_targets};
    }
    return sum;
}

int64_t attackers_worth(const Position *position, uint32_t attacker) {
    const Player *player = &position->players[ARB_MAGIC_ATTACKING];
    int64_t worth = 0;
    for (uint32_t number = 1; number <= player->creature_count; number++)
        if (is_in_band_of(player, attacker, number))
            worth += worth_at_stake(&player->creatures[number - 1]);
    return worth;
}

Bound rest_bound(const Influences *influences) {
    const Position *position = influences->outlook.position;
    Bound bound = {0};
    pay(&bound, &influences->toll);
    for (Reference at = {0}; position_next(position, &at);) {
        if (at.number >= FIRST_NONCREATURE ||
            !permanent_is_present(position_permanent(position, at)))
            continue;
        Fighter fighter;
        fighter_start(&fighter, influences, at, false);
        settle(&fighter);
        if (influences->any_may_die[at.role])
            pay(&bound, &influences->prospects[at.role][at.number].of_death);
        if (at.role == ARB_MAGIC_DEFENDING || !creature_attacks(fighter.permanent))
            pay_for(influences, &bound, &fighter, false, may_be_lost(&fighter, (Harm){0}));
    }
    return bound;
}
