#include "magic/search/race/groups.h"

#include "core/list.h"
#include "magic/rules/declare/special_requirements.h"

#include <stdlib.h>

enum { GROUPS_TAG = 4 };

typedef struct {
    Tables *tables;
    const GroupQuery *query;
    uint32_t able, least_members; /* a bit for each kind that can block the attacker */
    Lineup lineup;
    BlockerGroup group, *groups;
    size_t count, capacity;
    bool is_cut_short;
} Listing;

static int64_t merit_of(const KnownFight *fight, const GroupQuery *query) {
    int64_t harm = fight->most.of[TALLY_LOSS] + 2 * fight->most.of[TALLY_POISON] +
                   ARB_MAGIC_STARTING_LIFE * fight->most.of[TALLY_COMMANDER];
    int64_t merit =
        query->is_last_turn ? 4 * harm : (query->is_urgent ? 4 : 1) * harm + fight->trade;
    return 2 * merit +
           (query->is_last_turn || query->is_urgent ? 4 : 1) * (int64_t)fight->lineup.count;
}

static bool wastes_a_member(Listing *listing, const KnownFight *fight) {
    size_t members = fight->lineup.count - 1;
    if (members > 1 && members == listing->least_members) return false;
    for (size_t at = members; at > 0; at--)
        if ((at == members || fight->lineup.forms[at] != fight->lineup.forms[at + 1]) &&
            fight_wastes(listing->tables, fight, at, listing->query->is_last_turn))
            return true;
    return false;
}

static void add_group(Listing *listing, const KnownFight *fight) {
    BlockerGroup *groups =
        list_reserve(listing->groups, &listing->capacity, listing->count + 1, sizeof *groups);
    if (!groups) {
        tables_allow(listing->tables, REFUSE_MEMORY(&listing->tables->error));
        return;
    }
    listing->group.fight = fight;
    listing->group.merit = merit_of(fight, listing->query);
    (listing->groups = groups)[listing->count++] = listing->group;
}

/* Lists the lineup, and all that add to it from `first` on, of which `used` are in it already. */
static void list_from(Listing *listing, uint32_t first, uint32_t used) {
    Tables *tables = listing->tables;
    const Side *blockers = listing->query->blockers;
    uint32_t members = listing->lineup.count - 1, kind_set = listing->group.kind_set;
    bool is_legal = members == 0 || members >= listing->least_members;
    const KnownFight *fight = is_legal ? fight_of(tables, &listing->lineup) : NULL;
    if (!tables_spend(tables, 2 + members)) return;
    if (fight && !wastes_a_member(listing, fight)) add_group(listing, fight);
    for (uint32_t kind = first; kind < blockers->size && !tables->gave_up; kind++, used = 0) {
        const Form *blocker = form_at(tables, blockers->kinds[kind].form);
        if (!(listing->able >> kind & 1) || used == blockers->kinds[kind].count ||
            (fight && fight_would_waste(tables, fight, blocker, listing->query->is_last_turn)))
            continue;
        listing->is_cut_short |= members == listing->query->most_members;
        if (members == listing->query->most_members) return;
        listing->group.kinds[members] = (uint8_t)kind;
        listing->group.kind_set = kind_set | 1U << kind;
        listing->lineup.forms[listing->lineup.count++] = blocker->id;
        list_from(listing, kind, used + 1);
        listing->lineup.count--;
    }
}

static int by_merit(const void *a, const void *b) {
    const BlockerGroup *one = a, *other = b;
    uint32_t count = one->fight->lineup.count, other_count = other->fight->lineup.count;
    if (one->merit != other->merit) return one->merit < other->merit ? -1 : 1;
    if (count != other_count) return count < other_count ? -1 : 1;
    return memcmp(one->kinds, other->kinds, count - 1);
}

static void keep_list(const Listing *listing, GroupList *list) {
    *list =
        (GroupList){listing->groups->fight, NEVER, listing->is_cut_short, (uint32_t)listing->count};
    memcpy(list->groups, listing->groups, listing->count * sizeof(BlockerGroup));
    qsort(list->groups, list->count, sizeof(BlockerGroup), by_merit);
    for (size_t at = 0; at < list->count; at++)
        list->least_loss = least_of(list->least_loss, list->groups[at].fight->most.of[TALLY_LOSS]);
}

const GroupList *groups_against(Tables *tables, FormId attacker, const GroupQuery *query) {
    if (tables->gave_up) return NULL;
    uint64_t key = key_add(key_add(query->blockers_key + GROUPS_TAG, query->lands),
                           (int64_t)attacker << 16 | query->most_members << 2 |
                               query->is_last_turn << 1 | query->is_urgent);
    GroupList *list = tables_recall(tables, key);
    if (list) return list;
    Combatant combatant = combatant_of(&form_at(tables, attacker)->creature, 0, 1);
    Listing listing = {
        tables, query, 0, attacker_least_blockers(combatant.creature), {1, {attacker}}};
    for (uint32_t kind = 0; kind < query->blockers->size; kind++) {
        const Permanent *blocker = &form_at(tables, query->blockers->kinds[kind].form)->creature;
        if (!evasion_obstacle(&combatant, blocker, query->lands)) listing.able |= 1U << kind;
    }
    list_from(&listing, 0, 0);
    list = tables_keep(tables, key, sizeof *list + listing.count * sizeof(BlockerGroup));
    if (list && listing.groups) keep_list(&listing, list);
    free(listing.groups);
    return list;
}
