#include "commands/pokemon/opponents.h"

#include "core/list.h"
#include "pokemon/rules/forms.h"

#include <stdlib.h>

const Option pokemon_against_team_option = {
    .name = "against-team",
    .value = "N",
    .help = "meet only the Nth of the teams in --against",
};

static arb_status add_sets(Opponents *opponents, const Team *team, Refusal *error) {
    OpposingSet *sets = list_reserve(opponents->sets, &opponents->capacity,
                                     opponents->count + team->member_count, sizeof *sets);
    if (!sets) return REFUSE_MEMORY(error);
    opponents->sets = sets;
    for (size_t i = 0; i < team->member_count; i++) {
        sets[opponents->count++] =
            (OpposingSet){team->members[i].set, .team = opponents->team_count - 1};
    }
    return ARB_OK;
}

static arb_status add_paste(const Dex *dex, const Paste *paste, size_t wanted, Opponents *opponents,
                            SpeciesList *species, Refusal *error) {
    Team *teams = list_reserve(opponents->teams, &opponents->team_capacity,
                               opponents->team_count + paste->team_count, sizeof *teams);
    if (!teams) return REFUSE_MEMORY(error);
    opponents->teams = teams;
    size_t met = 0;
    for (size_t i = 0; i < paste->team_count; i++) {
        const Team *team = &paste->teams[i];
        teams[opponents->team_count] = *team;
        teams[opponents->team_count++].members = NULL;
        if (team->member_count == 0 || (wanted != EVERY_TEAM && wanted != i + 1)) continue;
        TRY(pokemon_list_members(dex, team, species, error));
        TRY(add_sets(opponents, team, error));
        opponents->generations |= generation_named(team);
        met++;
    }
    opponents->several |= met > 1;
    return ARB_OK;
}

/* Of the next paste, since the choice counts on from one paste to the next. */
static size_t wanted_next(const Opponents *opponents, size_t chosen) {
    if (chosen == EVERY_TEAM) return EVERY_TEAM;
    return chosen > opponents->team_count ? chosen - opponents->team_count : NO_TEAM;
}

static arb_status check_choice(const Opponents *opponents, int64_t chosen, Refusal *error) {
    TRY(check_team_number(&pokemon_against_team_option, chosen, opponents->team_count, error));
    if (!chosen || opponents->count) return ARB_OK;
    REFUSAL_SET(error, ARB_UNKNOWN, "no-opponents-in-team", "team {number} has no Pokémon to meet",
                chosen);
    refusal_in_option(error, pokemon_against_option.name);
    return ARB_UNKNOWN;
}

arb_status opponents_read(const Setting *setting, Opponents *opponents, SpeciesList *species,
                          Refusal *error) {
    const Request *request = setting->request;
    int64_t chosen = 0;
    TRY(request_integer(request, &pokemon_against_team_option, 1, INT32_MAX, &chosen, error));
    for (const Word *word = NULL; (word = request_next(request, &pokemon_against_option, word));) {
        Paste paste = {0};
        size_t wanted = wanted_next(opponents, (size_t)chosen);
        arb_status status = paste_load_option(setting, word, wanted, &paste, error);
        if (status == ARB_OK)
            status = add_paste(&setting->dex, &paste, wanted, opponents, species, error);
        paste_free(&paste);
        if (status != ARB_OK) refusal_in_option(error, pokemon_against_option.name);
        TRY(status);
    }
    TRY(check_choice(opponents, chosen, error));
    if (opponents->count == 0) return ARB_OK;
    opponents->at = calloc(opponents->count, sizeof *opponents->at);
    return opponents->at ? ARB_OK : REFUSE_MEMORY(error);
}

void opponents_free(Opponents *opponents) {
    free(opponents->teams);
    free(opponents->sets);
    free(opponents->at);
}

static bool drop_if_lacked(const Dex *dex, Kind kind, Id *id) {
    if (!*id || pokemon_exists(dex, kind, *id)) return false;
    *id = 0;
    return true;
}

static void keep_known_moves(const Dex *dex, Set *set) {
    uint8_t kept = 0;
    for (size_t i = 0; i < set->move_count; i++)
        if (pokemon_check_attack(dex, set->moves[i], NULL) == ARB_OK)
            set->moves[kept++] = set->moves[i];
    set->move_count = kept;
}

size_t opponents_resolve(const Dex *dex, Opponents *opponents) {
    size_t lacked = 0;
    for (size_t i = 0; i < opponents->count; i++) {
        Set *set = &opponents->sets[i].set;
        *set = opponents->sets[i].given;
        lacked += drop_if_lacked(dex, ARB_POKEMON_ABILITY, &set->ability);
        lacked += drop_if_lacked(dex, ARB_POKEMON_ITEM, &set->item);
        if (!pokemon_has_tera(dex)) {
            lacked += set->tera_type != ARB_POKEMON_NO_TYPE;
            set->tera_type = ARB_POKEMON_NO_TYPE;
        }
        keep_known_moves(dex, set);
        opponents->sets[i].with_moves = *set;
        set->move_count = 0;
        opponents->at[i] = entrant_of(dex, set);
    }
    return lacked;
}
