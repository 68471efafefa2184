#include "pokemon/model/team.h"

#include <stdlib.h>

bool team_ok(const Team *team) {
    for (size_t i = 0; i < team->member_count; i++) {
        const Member *member = &team->members[i];
        if (!member->set.species || !set_ok(&team->dex, &member->set)) return false;
        if (pokemon_check_tera(&team->dex, member->tera, NULL) != ARB_OK) return false;
    }
    return team->member_count <= ARB_POKEMON_LIST_LIMIT;
}

void paste_free(Paste *paste) {
    for (size_t i = 0; i < paste->team_count; i++) free(paste->teams[i].members);
    free(paste->teams);
    free(paste->notes);
    *paste = (Paste){0};
}
