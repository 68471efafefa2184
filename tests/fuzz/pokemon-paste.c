/* Whatever is read as a paste is a team that the report takes. */
#include "arbitro/pokemon.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const arb_pokemon_id starters[] = {1, 4, 7};
    arb_pokemon_list few = {starters, 3};
    arb_pokemon_paste paste;
    arb_error error;
    if (arb_pokemon_read_paste(NULL, (const char *)data, size, &paste, &error) != ARB_OK) return 0;
    for (const arb_pokemon_team *team = paste.teams; team < paste.teams + paste.team_count;
         team++) {
        arb_pokemon_report report;
        if (team->member_count == 0 || team->member_count > ARB_POKEMON_MEMBER_LIMIT) continue;
        if (arb_pokemon_report_on(team, few, few, &report, &error) != ARB_OK) abort();
    }
    arb_pokemon_free_paste(&paste);
    return 0;
}
