#include "pokemon/rules/coverage.h"

#include "pokemon/rules/forms.h"
#include "pokemon/rules/hit.h"

static void count_member(const Team *team, size_t member, Weaknesses *weaknesses) {
    const Dex *dex = &team->dex;
    BattleForms forms = member_forms(team, member);
    for (Type type = 1; type <= dex->last_type; type++) {
        int first = multiplier_sign(pokemon_taken(dex, type, &forms.at[0]));
        int last = multiplier_sign(pokemon_taken(dex, type, &forms.at[forms.count - 1]));
        weaknesses->weak[type] += first > 0 || last > 0;
        weaknesses->resistant[type] += first < 0 && last < 0;
    }
}

static int exposure(const Weaknesses *weaknesses, Type type) {
    return weaknesses->weak[type] - weaknesses->resistant[type];
}

static void insert_shared(Weaknesses *weaknesses, Type type) {
    Type *shared = weaknesses->shared;
    size_t at = weaknesses->shared_count++;
    for (; at > 0 && exposure(weaknesses, shared[at - 1]) < exposure(weaknesses, type); at--)
        shared[at] = shared[at - 1];
    shared[at] = type;
}

void pokemon_team_weaknesses(const Team *team, Weaknesses *weaknesses) {
    *weaknesses = (Weaknesses){0};
    for (size_t i = 0; i < team->member_count; i++) count_member(team, i, weaknesses);
    for (Type type = 1; type <= team->dex.last_type; type++)
        if (weaknesses->weak[type] >= 2) insert_shared(weaknesses, type);
}

static bool covers(const Dex *dex, Attack attack, const Battler *user, const Battler *target) {
    if (attack.move && (pokemon_move_era(dex, attack.move)->traits & (IS_STATUS | IS_OHKO)))
        return false;
    return multiplier_sign(pokemon_hit(dex, attack, user, target, NULL)) >= 0;
}

static bool form_covers(const Dex *dex, const Battler *user, const Battler *target) {
    const Set *set = user->set;
    for (int i = 0; set->move_count == 0 && i < typing_size(user->typing); i++)
        if (covers(dex, (Attack){0, user->typing.types[i]}, user, target)) return true;
    for (size_t i = 0; i < set->move_count; i++) {
        Attack attack = set->moves[i], tera_blast = {MOVE_TERA_BLAST, set->tera_type};
        if (covers(dex, attack, user, target)) return true;
        if (attack.move == MOVE_TERA_BLAST && covers(dex, tera_blast, user, target)) return true;
    }
    return false;
}

static bool walls_member(const Dex *dex, const Battler *opponent, const BattleForms *forms) {
    for (size_t i = 0; i < forms->count; i++)
        if (form_covers(dex, &forms->at[i], opponent)) return false;
    return true;
}

void pokemon_keep_walls(const Team *team, Pool *walls) {
    for (size_t member = 0; member < team->member_count; member++) {
        BattleForms forms = member_forms(team, member);
        size_t kept = 0;
        for (size_t i = 0; i < walls->count; i++) {
            Set set = set_of(walls->ids[i]);
            Battler opponent = battler_of(&team->dex, &set, ARB_POKEMON_NO_TYPE);
            if (walls_member(&team->dex, &opponent, &forms)) walls->ids[kept++] = set.species;
        }
        walls->count = kept;
    }
}

bool pokemon_is_wall(const Team *team, const Battler *opponent) {
    for (size_t member = 0; member < team->member_count; member++) {
        BattleForms forms = member_forms(team, member);
        if (!walls_member(&team->dex, opponent, &forms)) return false;
    }
    return true;
}
