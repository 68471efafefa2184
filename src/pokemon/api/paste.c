/* Reading teams. The released member has no room for a level, a nature, EVs or IVs. */
#include "pokemon/notation/paste/paste.h"
#include "pokemon/api/released.h"

#include <stdlib.h>

static void export_member(const Member *member, arb_pokemon_member *released) {
    const Set *set = &member->set;
    released->battler =
        (arb_pokemon_battler){set->species, .ability = set->ability, .item = set->item};
    released->tera_type = set->tera_type;
    released->move_count = set->move_count;
    memcpy(released->moves, set->moves, set->move_count * sizeof *set->moves);
    text_copy(text_of(member->nickname), released->nickname, sizeof released->nickname);
}

/* These three take zeroed room, and return false when out of memory. */
static bool export_team(const Team *team, arb_pokemon_team *released) {
    Rules rules = team->dex.rules;
    released->rules = (arb_pokemon_rules){rules.generation, rules.classic, rules.inverse};
    text_copy(text_of(team->name), released->name, sizeof released->name);
    text_copy(text_of(team->format), released->format, sizeof released->format);
    if (team->member_count == 0) return true;
    released->members = calloc(team->member_count, sizeof *released->members);
    if (!released->members) return false;
    released->member_count = team->member_count;
    for (size_t i = 0; i < team->member_count; i++)
        export_member(&team->members[i], &released->members[i]);
    return true;
}

static bool export_teams(const Paste *paste, arb_pokemon_paste *released) {
    released->teams = calloc(paste->team_count, sizeof *released->teams);
    if (!released->teams) return false;
    released->team_count = paste->team_count;
    for (size_t i = 0; i < paste->team_count; i++)
        if (!export_team(&paste->teams[i], &released->teams[i])) return false;
    return true;
}

static bool export_notes(const Paste *paste, arb_pokemon_paste *released) {
    if (paste->note_count == 0) return true;
    released->notes = calloc(paste->note_count, sizeof *released->notes);
    if (!released->notes) return false;
    released->note_count = paste->note_count;
    for (size_t i = 0; i < paste->note_count; i++)
        refusal_export(paste->notes[i].status, &paste->notes[i], &released->notes[i]);
    return true;
}

static arb_status read_paste(Rules rules, const char *bytes, size_t size,
                             arb_pokemon_paste *released, Refusal *error) {
    TRY(require(released, "the paste", error));
    *released = (arb_pokemon_paste){0};
    if (size) TRY(require(bytes, "the text", error));

    Paste paste;
    Text text = size ? (Text){bytes, bytes + size} : text_of("");
    TRY(pokemon_read_paste(rules, text, EVERY_TEAM, &paste, error));
    bool exported = export_teams(&paste, released) && export_notes(&paste, released);
    paste_free(&paste);
    if (exported) return ARB_OK;
    arb_pokemon_free_paste(released);
    return REFUSE_MEMORY(error);
}

arb_status arb_pokemon_read_paste(const arb_pokemon_rules *rules, const char *bytes, size_t size,
                                  arb_pokemon_paste *paste, arb_error *error) {
    Refusal refusal;
    arb_status status = read_paste(import_rules(rules), bytes, size, paste, &refusal);
    return refusal_export(status, &refusal, error);
}

void arb_pokemon_free_paste(arb_pokemon_paste *paste) {
    if (!paste) return;
    for (size_t i = 0; i < paste->team_count; i++) free(paste->teams[i].members);
    free(paste->teams);
    free(paste->notes);
    *paste = (arb_pokemon_paste){0};
}
