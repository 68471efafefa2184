#include "commands/pokemon/lists.h"

#include "commands/files.h"
#include "pokemon/notation/paste/paste.h"
#include "pokemon/rules/effects.h"
#include "pokemon/rules/forms.h"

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

static arb_status load_file(const Setting *setting, const char *path, size_t wanted, Paste *paste,
                            Refusal *error) {
    Out bytes = {0};
    arb_status status = file_load(setting->request, path, TEXT_FILE_LIMIT, &bytes, error);
    if (status == ARB_OK) {
        status = pokemon_read_paste(setting->dex.rules, out_contents(&bytes), wanted, paste, error);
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

bool word_names_file(const Setting *setting, const Word *word) {
    return !strchr(word->raw, '\n') && looks_like_path(word->raw) &&
           file_exists(setting->request, word->raw);
}

arb_status paste_load(const Setting *setting, const Word *word, size_t wanted, Paste *paste,
                      Refusal *error) {
    Rules rules = setting->dex.rules;
    const char *raw = word->raw;
    if (strchr(raw, '\n')) return pokemon_read_paste(rules, text_of(raw), wanted, paste, error);
    bool exists = strcmp(raw, "-") == 0 || file_exists(setting->request, raw);
    if (exists && looks_like_path(raw)) return load_file(setting, raw, wanted, paste, error);
    arb_status status = pokemon_read_names(rules, word->text, wanted, paste, error);
    if (status == ARB_OK || !(exists || looks_like_path(raw))) return status;
    return load_file(setting, raw, wanted, paste, error);
}

Refusal *warn_of_note(const Setting *setting, const Refusal *note) {
    Refusal *warning = warnings_add(setting->request->warnings);
    if (!warning) return NULL;
    *warning = *note;
    warning->status = ARB_OK;
    return warning;
}

arb_status paste_load_option(const Setting *setting, const Word *word, size_t wanted, Paste *paste,
                             Refusal *error) {
    TRY(paste_load(setting, word, wanted, paste, error));
    for (size_t i = 0; i < paste->note_count; i++)
        refusal_in_option(warn_of_note(setting, &paste->notes[i]), word->option->name);
    return ARB_OK;
}

Generations generation_named(const Team *team) {
    return (Generations)(team->member_count && dex_is_chosen(&team->dex))
           << team->dex.form_generation;
}

void warn_of_generations(const Setting *setting, Generations named) {
    int used = setting->dex.form_generation;
    for (int generation = 1; generation <= ARB_POKEMON_LATEST_GENERATION; generation++) {
        if (generation == used || !(named >> generation & 1)) continue;
        Refusal *warning = warnings_add(setting->request->warnings);
        REFUSAL_SET(
            warning, ARB_OK, "opponents-of-another-generation",
            "opponents from generation {named} are met as they are in generation {generation}",
            generation, used);
        refusal_in_option(warning, pokemon_against_option.name);
    }
}

arb_status check_team_number(const Option *option, int64_t number, size_t count, Refusal *error) {
    if ((size_t)number <= count) return ARB_OK;
    REFUSAL_SET(error, ARB_LIMIT, "no-such-team", "there is no team {number} among {count}", number,
                count);
    refusal_in_option(error, option->name);
    return ARB_LIMIT;
}

static bool has_sets(const Paste *paste) {
    for (const Team *team = paste->teams; team < paste->teams + paste->team_count; team++) {
        for (size_t i = 0; i < team->member_count; i++) {
            const Set *set = &team->members[i].set;
            if (set->ability || set->item || set->tera_type) return true;
        }
    }
    return false;
}

static void warn_of_sets(const Setting *setting, const Word *word, const Paste *paste) {
    if (word->option == &pokemon_without_option || !has_sets(paste)) return;
    Refusal *warning = warnings_add(setting->request->warnings);
    REFUSAL_SET(
        warning, ARB_OK, "sets-read-as-species",
        "here each Pokémon duels as its species, without its pasted ability, item or Tera type");
    refusal_in_option(warning, word->option->name);
}

static void add_megas(const Team *team, Pool *megas) {
    for (size_t i = 0; i < team->member_count; i++) {
        const Set *set = &team->members[i].set;
        if (pokemon_takes_mega_place(&team->dex, set) && !list_has(pool_view(megas), set->species))
            megas->ids[megas->count++] = set->species;
    }
}

static arb_status add_word(const Setting *setting, const Word *word, SpeciesList *list, Pool *megas,
                           Refusal *error) {
    Paste paste;
    TRY(paste_load_option(setting, word, EVERY_TEAM, &paste, error));
    warn_of_sets(setting, word, &paste);
    arb_status status = ARB_OK;
    Generations named = 0;
    for (size_t i = 0; i < paste.team_count && status == ARB_OK; i++) {
        status = pokemon_list_members(&setting->dex, &paste.teams[i], list, error);
        if (megas) add_megas(&paste.teams[i], megas);
        named |= generation_named(&paste.teams[i]);
    }
    if (word->option == &pokemon_against_option) warn_of_generations(setting, named);
    paste_free(&paste);
    return status;
}

arb_status list_read(const Setting *setting, const Option *option, SpeciesList *list, Pool *megas,
                     Refusal *error) {
    list->count = 0;
    if (megas) megas->count = 0;
    for (const Word *word = NULL; (word = request_next(setting->request, option, word));) {
        arb_status status = add_word(setting, word, list, megas, error);
        if (status != ARB_OK) refusal_in_option(error, option->name);
        TRY(status);
    }
    return ARB_OK;
}

void warn_of_sole_abilities(const Setting *setting, const Option *option, IdList list) {
    enum { NAMED = 6 }; /* a usual team's worth */
    Warnings *warnings = setting->request->warnings;
    Pool distinct;
    pool_of_list(list, &distinct);
    size_t count = 0;
    for (size_t i = 0; i < distinct.count; i++) {
        Id ability = pokemon_sole_ability(&setting->dex, distinct.ids[i]);
        if (!pokemon_bears_on_types(ARB_POKEMON_ABILITY, ability) || ++count > NAMED) continue;
        Refusal *warning = warnings_add(warnings);
        REFUSAL_SET(warning, ARB_OK, "ability-not-counted",
                    "{name} has {ability}, which is not counted here; a team's report against "
                    "opponents counts it",
                    pokemon_name(ARB_POKEMON_SPECIES, distinct.ids[i]), ability_name(ability));
        refusal_in_option(warning, option->name);
    }
    if (count <= NAMED) return;
    Refusal *warning = warnings_add(warnings);
    REFUSAL_SET(warning, ARB_OK, "more-abilities-not-counted",
                "the ability of {count} more Pokémon is not counted either", count - NAMED);
    refusal_in_option(warning, option->name);
}

static arb_status read_type(const Setting *setting, Type *type, Refusal *error) {
    const Word *word = request_find(setting->request, &pokemon_type_option);
    if (!word) return ARB_OK;
    arb_status status = pokemon_find_chart_type(&setting->dex, word->text, type, error);
    return blame_option(&pokemon_type_option, status, error);
}

arb_status lists_resolve(const Setting *setting, Lists *lists, Refusal *error) {
    const Dex *dex = &setting->dex;
    TRY(read_type(setting, &lists->filter.type, error));
    bool of_format = request_has(setting->request, &pokemon_format_option);
    Dex unlimited = *dex;
    if (!of_format) unlimited.rules.format = NULL;
    /* A header that allows none of the pool leaves its team with no swap, but still with a report.
     */
    if (filter_apply(dex, &lists->filter, &lists->pool, NULL) != ARB_OK)
        TRY(filter_apply(&unlimited, &lists->filter, &lists->pool, error));
    if (request_has(setting->request, &pokemon_against_option)) {
        arb_status status = pokemon_check_list(dex, species_view(&lists->opponents), error);
        if (status != ARB_OK) refusal_in_option(error, pokemon_against_option.name);
        return status;
    }
    lists->opponents.count = (of_format ? filter_opponents_of_format(dex, lists->opponents.ids)
                                        : pokemon_whole_dex(dex, lists->opponents.ids))
                                 .count;
    return ARB_OK;
}

static Filter filter_of_flags(const Request *request) {
    return (Filter){
        .forms = request_has(request, &pokemon_forms_option),
        .no_legendaries = request_has(request, &pokemon_no_legendaries_option),
        .fully_evolved = request_has(request, &pokemon_fully_evolved_option),
    };
}

arb_status filter_read(const Setting *setting, Filter *filter, Refusal *error) {
    *filter = filter_of_flags(setting->request);
    return read_type(setting, &filter->type, error);
}

arb_status lists_read_filter(const Setting *setting, Lists *lists, Refusal *error) {
    lists->filter = filter_of_flags(setting->request);
    SpeciesList *room = &lists->opponents;
    TRY(list_read(setting, &pokemon_pool_option, room, NULL, error));
    filter_want(&lists->filter, species_view(room));
    TRY(list_read(setting, &pokemon_without_option, room, NULL, error));
    filter_leave_out(&lists->filter, species_view(room));
    room->count = 0;
    return ARB_OK;
}

arb_status lists_read(const Setting *setting, Lists *lists, Refusal *error) {
    TRY(lists_read_filter(setting, lists, error));
    TRY(list_read(setting, &pokemon_against_option, &lists->opponents, NULL, error));
    TRY(lists_resolve(setting, lists, error));
    if (request_has(setting->request, &pokemon_against_option))
        warn_of_sole_abilities(setting, &pokemon_against_option, species_view(&lists->opponents));
    return ARB_OK;
}
