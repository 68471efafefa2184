#include "commands/pokemon/lists.h"

#include "commands/files.h"
#include "pokemon/battler.h"

const Option pokemon_pool_option = {
    .name = "pool",
    .value = "NAMES|FILE",
    .repeats = true,
    .help = "choose only among these: names between commas, or a file",
};
const Option pokemon_without_option = {
    .name = "without",
    .value = "NAMES|FILE",
    .repeats = true,
    .help = "leave these out of the pool",
};
const Option pokemon_type_option = {
    .name = "type",
    .value = "TYPE",
    .help = "keep only Pokémon of this type in the pool",
};
const Option pokemon_no_legendaries_option = {
    .name = "no-legendaries",
    .help = "leave legendary and mythical Pokémon out of the pool",
};
const Option pokemon_fully_evolved_option = {
    .name = "fully-evolved",
    .help = "keep only fully evolved Pokémon in the pool",
};
const Option pokemon_forms_option = {
    .name = "forms",
    .help = "add regional, Mega and other forms to the pool",
};
const Option pokemon_against_option = {
    .name = "against",
    .value = "NAMES|FILE",
    .repeats = true,
    .help = "the opponents: names between commas, or a team file",
};

static arb_status load_file(const Setting *setting, const char *path, Paste *paste,
                            Refusal *error) {
    Out bytes = {0};
    arb_status status = file_load(setting->request, path, TEXT_FILE_LIMIT, &bytes, error);
    if (status == ARB_OK) {
        status = pokemon_read_paste(&setting->dex.rules, bytes.bytes, bytes.size, paste, error);
        if (status != ARB_OK) file_blame(path, error);
    }
    out_free(&bytes);
    return status;
}

/* Such as "team.txt" or "teams/rain", and not "Mr. Mime" or "Mew, Mewtow". */
static bool looks_like_path(const char *word) {
    const char *dot = strrchr(word, '.');
    return !strchr(word, ',') &&
           ((dot && dot[1] && dot[1] != ' ') || (strchr(word, '/') && !strchr(word, ' ')));
}

arb_status paste_load(const Setting *setting, const Word *word, Paste *paste, Refusal *error) {
    const arb_pokemon_rules *rules = &setting->dex.rules;
    const char *raw = word->raw;
    if (strchr(raw, '\n')) return pokemon_read_paste(rules, raw, strlen(raw), paste, error);
    bool exists = strcmp(raw, "-") == 0 || file_exists(setting->request, raw);
    if (exists && looks_like_path(raw)) return load_file(setting, raw, paste, error);
    arb_status status = pokemon_read_names(rules, word->text, paste, error);
    if (status == ARB_OK || !(exists || looks_like_path(raw))) return status;
    return load_file(setting, raw, paste, error);
}

static arb_status add_team(const Dex *dex, const Team *team, Roster *roster, Refusal *error) {
    if (team->member_count > ARB_POKEMON_LIST_LIMIT - roster->count)
        return REFUSE(error, ARB_LIMIT, "list-too-long", "a list holds at most {most} Pokémon",
                      ARB_POKEMON_LIST_LIMIT);
    for (size_t i = 0; i < team->member_count; i++)
        roster->ids[roster->count++] = pokemon_settle(dex, team->members[i].battler).pokemon;
    return ARB_OK;
}

static arb_status add_word(const Setting *setting, const Word *word, Roster *roster,
                           Refusal *error) {
    Paste paste;
    TRY(paste_load(setting, word, &paste, error));
    arb_status status = ARB_OK;
    for (size_t i = 0; i < paste.team_count && status == ARB_OK; i++)
        status = add_team(&setting->dex, &paste.teams[i], roster, error);
    for (size_t i = 0; i < paste.note_count && status == ARB_OK; i++)
        reply_note(setting->reply, "--%s: %s", word->option->name, paste.notes[i].message);
    arb_pokemon_free_paste(&paste);
    return status;
}

arb_status roster_read(const Setting *setting, const Option *option, Roster *roster,
                       Refusal *error) {
    roster->count = 0;
    for (const Word *word = NULL; (word = request_next(setting->request, option, word));) {
        arb_status status = add_word(setting, word, roster, error);
        if (status != ARB_OK) refusal_in_option(error, option->name);
        TRY(status);
    }
    return ARB_OK;
}

/* Under --forms, a base form brings the species' other forms with it. */
static void mark(const Request *request, bool marks[FORM_END], Id pokemon) {
    marks[pokemon] = true;
    if (pokemon >= SPECIES_END || !request_has(request, &pokemon_forms_option)) return;
    for (Id form = pokemon; form; form = pokemon_forms[form].next)
        if (pokemon_forms[form].flags & FORM_DISTINCT) marks[form] = true;
}

static arb_status read_marks(const Setting *setting, const Option *option, Roster *room,
                             bool marks[FORM_END], Refusal *error) {
    TRY(roster_read(setting, option, room, error));
    memset(marks, 0, FORM_END * sizeof *marks);
    for (size_t i = 0; i < room->count; i++) mark(setting->request, marks, room->ids[i]);
    return ARB_OK;
}

static bool passes_filters(const Setting *setting, Id id, Type type) {
    const Request *request = setting->request;
    const Dex *dex = &setting->dex;
    if (!pokemon_exists(dex, ARB_POKEMON_SPECIES, id)) return false;
    if (type && !typing_has(pokemon_typing(dex, id), type)) return false;
    if (request_has(request, &pokemon_no_legendaries_option) &&
        (pokemon_forms[id].flags & FORM_LEGENDARY))
        return false;
    return !request_has(request, &pokemon_fully_evolved_option) || pokemon_fully_evolved(dex, id);
}

arb_status field_resolve(const Setting *setting, Field *field, Refusal *error) {
    Type type = ARB_POKEMON_NO_TYPE;
    const Word *type_word = request_find(setting->request, &pokemon_type_option);
    if (type_word)
        TRY(at_option(pokemon_find_chart_type(&setting->dex, type_word->text, &type, error),
                      &pokemon_type_option, error));
    Pool *pool = &field->pool;
    pool->count = 0;
    for (Id id = 1; id < FORM_END; id++)
        if (field->wanted[id] && !field->left_out[id] && passes_filters(setting, id, type))
            pool->ids[pool->count++] = id;

    if (!request_has(setting->request, &pokemon_against_option)) {
        field->opponents.count = setting->dex.species_count;
        for (Id id = 1; id <= setting->dex.species_count; id++) field->opponents.ids[id - 1] = id;
    }
    return pool->count
               ? ARB_OK
               : REFUSE(error, ARB_ILLEGAL, "pool-filtered-out", "no Pokémon is left in the pool");
}

arb_status field_read(const Setting *setting, Field *field, Refusal *error) {
    Roster *room = &field->opponents;
    TRY(read_marks(setting, &pokemon_pool_option, room, field->wanted, error));
    for (Id id = 1; room->count == 0 && id < SPECIES_END; id++)
        mark(setting->request, field->wanted, id);
    TRY(read_marks(setting, &pokemon_without_option, room, field->left_out, error));
    TRY(roster_read(setting, &pokemon_against_option, &field->opponents, error));
    return field_resolve(setting, field, error);
}
