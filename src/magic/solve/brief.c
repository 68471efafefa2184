#include "magic/solve/brief.h"

#include "magic/combat/duties.h"

enum { PAIRS_FOR_THREADS = 200 }; /* with fewer, starting threads costs more than it saves */

/* The most that one of the party could add to each danger, however it is blocked. */
static Tally party_threat(const Party *party, int64_t blockers) {
    Tally threat = {{0}};
    for (const Troop *troop = party->troops; troop < party->troops + party->size; troop++) {
        const Creature *creature = troop->creature;
        int64_t power = troop->power, strikes = 1 + creature_has(creature, ARB_MAGIC_DOUBLE_STRIKE);
        if (creature_has(creature, ARB_MAGIC_TRAMPLE))
            power += creature->bushido + creature->rampage * blockers;
        int64_t damage = most_of(power, 0) * strikes;
        bool infect = creature_has(creature, ARB_MAGIC_INFECT);
        threat.of[TALLY_AFFLICT] += creature->afflict;
        threat.of[TALLY_EARLY_LOSS] +=
            creature->afflict +
            (creature_strikes_first(creature) && !infect ? damage / strikes : 0);
        threat.of[TALLY_LOSS] += creature->afflict + (infect ? 0 : damage);
        threat.of[TALLY_POISON] +=
            (infect ? damage : 0) + ((int64_t)creature->toxic + creature->poisonous) * strikes;
        threat.of[TALLY_COMMANDER] |=
            creature_is(creature, ARB_MAGIC_COMMANDER) &&
            creature->commander_damage + damage >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE;
    }
    return threat;
}

unsigned defence_dangers(const Defence *defence) {
    const Assault *assault = defence->brief.assault;
    Tally most = {{0}};
    for (const Party *party = assault->parties; party < assault->parties + assault->party_count;
         party++) {
        Tally threat = party_threat(party, (int64_t)assault->blockers->creature_count);
        tally_add(&most, &threat, party->count);
    }
    bool lifelink = false;
    for (size_t kind = 0; kind < assault->blockers->kind_count; kind++)
        lifelink |= creature_has(assault_blocker(assault, kind), ARB_MAGIC_LIFELINK);
    /* Without lifelink, life that is lost early is still lost at the end. */
    unsigned dangers = 0;
    for (TallyPart part = lifelink ? TALLY_AFFLICT : TALLY_LOSS; part < TALLY_COUNT; part++)
        if (most.of[part] >= defence->lethal.of[part]) dangers |= 1U << part;
    /* Against a commander, the blocks that come nearest to surviving let the least through. */
    return dangers >> TALLY_COMMANDER ? dangers | 1U << TALLY_LOSS : dangers;
}

/* Returns the requirements that would be met if no two of them clashed. */
static int64_t find_callings(Defence *defence) {
    const Assault *assault = defence->brief.assault;
    const Party *end = assault->parties + assault->party_count;
    int64_t sum = 0;
    for (size_t kind = 0; kind < assault->blockers->kind_count; kind++) {
        Calling calling = {0};
        for (const Party *party = assault->parties; party < end; party++) {
            Reach reach = assault_reach(assault, party, kind);
            if (!reach.able || reach.duties < calling.most) continue;
            calling.only = reach.duties > calling.most && party->count == 1 ? party : NULL;
            calling.most = reach.duties;
        }
        defence->callings[kind] = calling;
        sum += (int64_t)calling.most * assault->blockers->kinds[kind].count;
    }
    for (const Party *party = assault->parties; party < end; party++) {
        bool blockable = false;
        for (size_t kind = 0; !blockable && kind < assault->blockers->kind_count; kind++)
            blockable = assault_reach(assault, party, kind).able;
        if (blockable) sum += (int64_t)attackers_duties(party->troops, party->size) * party->count;
    }
    return sum;
}

arb_status defence_prepare(Defence *defence, arb_error *error) {
    Brief *brief = &defence->brief;
    *brief = (Brief){.assault = brief->assault};
    brief->dangers = defence->dangers | defence_dangers(defence);
    TRY(duties_find(brief->assault, &defence->duties, defence->fallback, &defence->scouts->quota,
                    error));
    if (!assault_has_duties(brief->assault)) return ARB_OK;
    brief->spare = find_callings(defence) - defence->duties;
    brief->callings = defence->callings;
    return ARB_OK;
}

typedef struct {
    Defence *defence;
    Allowance allowance;
    atomic_bool out_of_memory;
} Round;

static void muster_party(void *data, size_t index, unsigned worker) {
    Round *round = data;
    Defence *defence = round->defence;
    const Brief *brief = &defence->brief;
    const Party *party = &brief->assault->parties[index];
    Shelf *shelf = defence_shelf(defence, index);
    if (shelf->reusable && !brief->callings && shelf->stance == brief->stance &&
        shelf->dangers == brief->dangers && shelf->power == party->troops->power &&
        shelf->toughness == party->troops->toughness)
        return;
    bool filled =
        roster_fill(&shelf->roster, &defence->scouts[worker], brief, party, round->allowance);
    if (!filled) atomic_store(&round->out_of_memory, true);
    *shelf = (Shelf){.roster = shelf->roster,
                     .reusable = filled && !brief->callings,
                     .stance = brief->stance,
                     .dangers = brief->dangers,
                     .power = party->troops->power,
                     .toughness = party->troops->toughness};
}

/* A real group costs what its party's hope does, plus its blockers and those that it loses. The
 * hope's own surplus is 0 or more, so leaving it out only keeps more groups. */
static void deepen_party(void *data, size_t index, unsigned worker) {
    Round *round = data;
    Defence *defence = round->defence;
    Shelf *shelf = defence_shelf(defence, index);
    if (shelf->roster.partial &&
        !roster_fill(&shelf->deeper, &defence->scouts[worker], &defence->brief,
                     &defence->brief.assault->parties[index], round->allowance))
        atomic_store(&round->out_of_memory, true);
}

static arb_status run_round(Defence *defence, Allowance allowance,
                            void (*job)(void *, size_t, unsigned), arb_error *error) {
    const Assault *assault = defence->brief.assault;
    Round round = {defence, allowance};
    bool threads = assault->party_count * assault->blockers->kind_count >= PAIRS_FOR_THREADS;
    search_each(threads ? defence->search : NULL, assault->party_count, job, &round);
    return atomic_load(&round.out_of_memory) ? FAIL_MEMORY(error) : ARB_OK;
}

size_t defence_partial_rosters(const Defence *defence) {
    size_t partial = 0;
    for (size_t at = 0; at < defence->brief.assault->party_count; at++)
        partial += defence_roster(defence, at)->partial;
    return partial;
}

arb_status defence_muster(Defence *defence, arb_error *error) {
    for (size_t at = 0; defence->deepened && at < 2 * defence->attackers->creature_count; at++)
        roster_free(&defence->shelves[at].deeper);
    defence->deepened = false;
    return run_round(defence, defence->allowance, muster_party, error);
}

arb_status defence_deepen(Defence *defence, const Tariff *tariff, int64_t ceiling,
                          arb_error *error) {
    size_t sharers = defence_partial_rosters(defence);
    if (sharers == 0) return ARB_OK;
    Allowance allowance = {defence->allowance.bytes + defence->reserve.bytes / sharers,
                           defence->allowance.work + defence->reserve.work / sharers};
    if (tariff->scale > 0) {
        allowance.prices = tariff->rows;
        allowance.scale = tariff->scale;
        allowance.room = tariff_room(tariff, ceiling);
    }
    defence->deepened = true;
    return run_round(defence, allowance, deepen_party, error);
}

Group party_hope(const Defence *defence, const Party *party) {
    const Assault *assault = defence->brief.assault;
    Group hope = {.duties = attackers_duties(party->troops, party->size)};
    int64_t gain = 0;
    for (size_t kind = 0; kind < assault->blockers->kind_count; kind++) {
        Reach reach = assault_reach(assault, party, kind);
        const Creature *blocker = assault_blocker(assault, kind);
        uint32_t count = reach.able ? assault->blockers->kinds[kind].count : 0;
        hope.duties += reach.duties * count;
        if (creature_has(blocker, ARB_MAGIC_LIFELINK))
            gain += most_of(creature_power(blocker) + blocker->bushido, 0) * count *
                    (1 + creature_has(blocker, ARB_MAGIC_DOUBLE_STRIKE));
    }
    if (party->optional) return hope;
    for (size_t at = 0; at < party->size; at++)
        hope.tally.of[TALLY_MATERIAL] -= party->troops[at].creature->worth;
    hope.tally.of[TALLY_LIFE] = hope.tally.of[TALLY_EARLY_LOSS] = hope.tally.of[TALLY_LOSS] = -gain;
    return hope;
}
