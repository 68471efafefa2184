#include "magic/rules/steps/crew.h"

#include "magic/rules/steps/notice.h"
#include "magic/rules/steps/selection.h"
#include "magic/rules/steps/statics.h"
#include "magic/rules/text/evaluate.h"

enum { CREW_LIMIT = 12 }; /* the creatures that a crew is chosen from */

typedef struct {
    uint32_t numbers[CREW_LIMIT];
    int64_t powers[CREW_LIMIT], needed;
    uint32_t repeats; /* a bit for each that is like the one before it */
    size_t count;
} Hands;

static Hands find_hands(Combat *combat, Reference vehicle, int64_t needed) {
    const Position *position = combat->position;
    const Player *player = &position->players[vehicle.role];
    Hands hands = {.needed = needed};
    for (uint32_t number = 1; number <= player->creature_count; number++) {
        const Permanent *creature = &player->creatures[number - 1];
        int64_t power = creature_power(creature) + creature->crew_bonus;
        if (!permanent_is_present(creature) || !permanent_is_creature(creature) || power <= 0 ||
            creature_is(creature, ARB_MAGIC_TAPPED) ||
            (vehicle.role == ARB_MAGIC_ATTACKING && creature_attacks(creature)))
            continue;
        combat->inexact |= hands.count == CREW_LIMIT;
        if (hands.count == CREW_LIMIT) break;
        if (hands.count > 0 &&
            references_are_alike(position, (Reference){vehicle.role, number},
                                 (Reference){vehicle.role, hands.numbers[hands.count - 1]}))
            hands.repeats |= 1U << hands.count;
        hands.numbers[hands.count] = number;
        hands.powers[hands.count++] = power;
    }
    return hands;
}

static bool is_crew(const Hands *hands, uint32_t set) {
    int64_t total = 0, weakest = INT64_MAX;
    if (set & hands->repeats & ~(set << 1)) return false;
    for (size_t at = 0; at < hands->count; at++) {
        if (!(set >> at & 1)) continue;
        total += hands->powers[at];
        weakest = least_of(weakest, hands->powers[at]);
    }
    return total >= hands->needed && total - weakest < hands->needed;
}

static void crew(Combat *combat, Reference vehicle, int64_t needed, bool may_wait) {
    Hands hands = find_hands(combat, vehicle, needed);
    uint64_t count = 0, optional = may_wait;
    for (uint32_t set = 1; set < 1U << hands.count; set++) count += is_crew(&hands, set);
    uint64_t option = combat_choose(combat, vehicle.role, count + optional);
    if (count == 0 || option < optional) return;
    uint32_t set = 0;
    for (option -= optional; !is_crew(&hands, ++set) || option-- > 0;) continue;
    position_permanent(combat->position, vehicle)->states |= STATE_CREWED;
    combat->changed |= ASPECT_TYPES;
    combat->batch++;
    for (size_t at = 0; at < hands.count; at++) {
        Reference member = {vehicle.role, hands.numbers[at]};
        if (!(set >> at & 1)) continue;
        combat_record(combat, event_between(EVENT_CREWS, member, vehicle));
        notice(combat, (Happening){ON_TAPPED, member, {vehicle.role}});
        notice(combat, (Happening){ON_CREWS, member, vehicle});
    }
    layers_refresh(combat);
}

void vehicles_crew(Combat *combat, arb_magic_role role, bool may_wait) {
    const Position *position = combat->position;
    for (size_t at = 0; at < position->holding_count && !combat_is_over(combat); at++) {
        Holding holding = position->holdings[at];
        if (holding.ability->kind != ABILITY_CREW || !holding.is_active ||
            holding.holder.role != role)
            continue;
        const Permanent *vehicle = position_permanent(position, holding.holder);
        if (creature_lacks_crew(vehicle) &&
            !creature_is(vehicle, ARB_MAGIC_TAPPED | ARB_MAGIC_HOME))
            crew(combat, holding.holder, holding.ability->amount->number, may_wait);
    }
}
