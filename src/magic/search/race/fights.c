#include "magic/search/race/fights.h"

#include "core/list.h"
#include "magic/rules/turn.h"

#include <stdlib.h>

enum { FIGHT_TAG = 3, SEQUEL_LIMIT = 2048 };

typedef struct {
    Tables *tables;
    const Lineup *lineup;
    Tally most;
    bool reaches;
    Sequel *sequels;
    size_t count, capacity;
} Collection;

static FormId form_after(Tables *tables, FormId before, const Ending *ending, size_t at) {
    const Combatant *combatant = &ending->combatants[at];
    const Permanent *was = combatant->creature;
    if (combatant->dead && !ending->returns[at].persist && !ending->returns[at].undying)
        return DEAD;
    if (!combatant->dead && combatant->counters == was->counters &&
        combatant->shields == was->shields && !creature_is(was, ARB_MAGIC_COMMANDER))
        return form_next_turn(tables, before, at > 0);
    Permanent creature = ending_creature(ending, at);
    tables_spend(tables, 3);
    return creature_next_turn(&creature, at > 0) ? form_of(tables, &creature) : DEAD;
}

static Sequel sequel_of(Tables *tables, const Lineup *lineup, const Ending *ending) {
    const int64_t *tally = ending->fight.tally.of;
    Sequel sequel = {tally[TALLY_LOSS],
                     tally[TALLY_LIFE] - tally[TALLY_LOSS] - 2 * tally[TALLY_POISON],
                     tally[TALLY_POISON]};
    for (size_t at = 0; at < lineup->count; at++)
        sequel.forms[at] = form_after(tables, lineup->forms[at], ending, at);
    return sequel;
}

/* For its owner. */
static bool form_is_no_better(const Tables *tables, FormId one, FormId other) {
    return one == other || (one == DEAD && form_at(tables, other)->is_asset);
}

/* For the attacker. More life is never worse in a plain position. */
static bool sequel_is_no_better(const Tables *tables, const Sequel *one, const Sequel *other,
                                size_t count) {
    if (one->loss > other->loss || one->gain > other->gain || one->poison > other->poison ||
        !form_is_no_better(tables, one->forms[0], other->forms[0]))
        return false;
    for (size_t at = 1; at < count; at++)
        if (!form_is_no_better(tables, other->forms[at], one->forms[at])) return false;
    return true;
}

static void add_sequel(Collection *collection, Sequel sequel) {
    Tables *tables = collection->tables;
    size_t kept = 0, size = collection->lineup->count;
    tables_spend(tables, collection->count / 8);
    for (size_t at = 0; at < collection->count; at++)
        if (sequel_is_no_better(tables, &sequel, &collection->sequels[at], size)) return;
    for (size_t at = 0; at < collection->count; at++)
        if (!sequel_is_no_better(tables, &collection->sequels[at], &sequel, size))
            collection->sequels[kept++] = collection->sequels[at];
    collection->count = kept;
    tables->gave_up |= kept == SEQUEL_LIMIT;
    Sequel *sequels =
        list_reserve(collection->sequels, &collection->capacity, kept + 1, sizeof sequel);
    if (!sequels) tables_allow(tables, REFUSE_MEMORY(&tables->error));
    if (sequels) (collection->sequels = sequels)[collection->count++] = sequel;
}

static void collect(void *data, const Ending *ending) {
    Collection *collection = data;
    if (collection->tables->gave_up) return;
    for (size_t part = 0; part < TALLY_COUNT; part++) {
        int64_t amount = ending->fight.tally.of[part], *most = &collection->most.of[part];
        if (collection->count == 0 || amount > *most) *most = amount;
    }
    collection->reaches |= ending->fight.reached;
    Sequel sequel = sequel_of(collection->tables, collection->lineup, ending);
    if (!collection->tables->gave_up) add_sequel(collection, sequel);
}

static void play_endings(Tables *tables, const Lineup *lineup, EndingFn *visit, void *data) {
    const Permanent *creatures[ENDING_ROOM];
    for (size_t at = 0; at < lineup->count; at++)
        creatures[at] = &form_at(tables, lineup->forms[at])->creature;
    tables->gave_up |= !tables_spend(tables, 6) ||
                       !endings_each(creatures, lineup->count, &tables->quota, visit, data);
}

static int64_t strength(const Tables *tables, FormId form) {
    return form == DEAD ? 0 : form_at(tables, form)->profile.strength;
}

static int64_t trade_of(const Tables *tables, const Lineup *lineup, const Sequel *sequel) {
    int64_t trade = strength(tables, sequel->forms[0]) - strength(tables, lineup->forms[0]);
    for (size_t at = 1; at < lineup->count; at++)
        trade += strength(tables, lineup->forms[at]) - strength(tables, sequel->forms[at]);
    return trade;
}

/* The sequel with the best trade comes first. */
static void sum_up(const Tables *tables, const Collection *collection, KnownFight *fight) {
    *fight = (KnownFight){
        *collection->lineup,        collection->most, !collection->reaches, true, -NEVER,
        (uint32_t)collection->count};
    for (size_t at = 0; at < collection->count; at++) {
        Sequel sequel = fight->sequels[at] = collection->sequels[at];
        int64_t trade = trade_of(tables, &fight->lineup, &sequel);
        fight->always_killed &= sequel.forms[0] == DEAD;
        if (trade <= fight->trade) continue;
        fight->trade = trade;
        fight->sequels[at] = fight->sequels[0];
        fight->sequels[0] = sequel;
    }
    fight->always_killed &= form_at(tables, fight->lineup.forms[0])->is_asset;
}

const KnownFight *fight_of(Tables *tables, const Lineup *lineup) {
    if (tables->gave_up) return NULL;
    uint64_t key = FIGHT_TAG;
    for (size_t at = 0; at < lineup->count; at++)
        key = key_add(key, (int64_t)lineup->forms[at] << 8);
    KnownFight *fight = tables_recall(tables, key);
    if (fight) return fight;
    Collection collection = {tables, lineup};
    play_endings(tables, lineup, collect, &collection);
    fight = tables_keep(tables, key, sizeof *fight + collection.count * sizeof(Sequel));
    if (fight) sum_up(tables, &collection, fight);
    free(collection.sequels);
    return fight;
}

static bool reaches_no_more(const KnownFight *one, const KnownFight *other) {
    for (size_t at = 0; at < COUNT_OF(lethal_parts); at++)
        if (one->most.of[lethal_parts[at]] > other->most.of[lethal_parts[at]]) return false;
    return true;
}

/* Whether the attacker can do as well in the fight as in this sequel of it without one blocker. */
static bool can_match(Tables *tables, const KnownFight *fight, size_t absent, Sequel sequel) {
    size_t count = fight->lineup.count;
    memmove(&sequel.forms[absent + 1], &sequel.forms[absent],
            (count - absent - 1) * sizeof(FormId));
    sequel.forms[absent] = form_next_turn(tables, fight->lineup.forms[absent], true);
    tables_spend(tables, fight->sequel_count / 8);
    for (size_t at = 0; at < fight->sequel_count; at++)
        if (sequel_is_no_better(tables, &sequel, &fight->sequels[at], count)) return true;
    return false;
}

bool fight_wastes(Tables *tables, const KnownFight *fight, size_t at, bool is_last_turn) {
    Lineup fewer = fight->lineup;
    memmove(&fewer.forms[at], &fewer.forms[at + 1], (--fewer.count - at) * sizeof(FormId));
    const KnownFight *without = fight_of(tables, &fewer);
    if (!without || !reaches_no_more(without, fight)) return false;
    for (size_t sequel = 0; !is_last_turn && sequel < without->sequel_count; sequel++)
        if (!can_match(tables, fight, at, without->sequels[sequel])) return false;
    return true;
}

/* The attacker can divide its damage as before, and so the blocker could help only by gaining life,
 * by changing when or how the attacker dies, or by being better dead. */
bool fight_would_waste(const Tables *tables, const KnownFight *fight, const Form *blocker,
                       bool is_last_turn) {
    const Permanent *attacker = &form_at(tables, fight->lineup.forms[0])->creature;
    if (!fight->always_stopped || fight->lineup.count == 1 ||
        permanent_can(&blocker->creature, CAN_GAIN_LIFE) ||
        permanent_can(attacker, CAN_GROW_PER_BLOCKER))
        return false;
    return is_last_turn ||
           (fight->always_killed && blocker->is_asset &&
            !permanent_can(&blocker->creature, CAN_STRIKE_FIRST | CAN_STRIKE_TWICE | CAN_RETURN |
                                                   CAN_DAMAGE_AS_COUNTERS));
}

typedef struct {
    Tables *tables;
    const KnownFight *fight;
    const Sequel *wanted;
    const uint32_t *numbers;
    Position *position;
    bool is_found;
} Match;

static void add_if_wanted(void *data, const Ending *ending) {
    Match *match = data;
    Tables *tables = match->tables;
    const Lineup *lineup = &match->fight->lineup;
    Sequel sequel = sequel_of(tables, lineup, ending);
    if (match->is_found || tables->gave_up ||
        !sequel_is_no_better(tables, match->wanted, &sequel, lineup->count))
        return;
    match->is_found = true;
    tables_allow(tables,
                 ending_add_shares(ending, match->numbers, match->position, &tables->error));
}

void fight_add_shares(Tables *tables, const KnownFight *fight, const Sequel *sequel,
                      const uint32_t *numbers, Position *position) {
    play_endings(tables, &fight->lineup, add_if_wanted,
                 &(Match){tables, fight, sequel, numbers, position});
}
