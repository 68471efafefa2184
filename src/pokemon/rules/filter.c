#include "pokemon/rules/filter.h"

static void mark(bool marks[FORM_END], Id pokemon, bool with_forms) {
    marks[pokemon] = true;
    if (pokemon >= SPECIES_END || !with_forms) return;
    for (Id form = pokemon; form; form = pokemon_forms[form].next)
        if (pokemon_forms[form].flags & FORM_DISTINCT) marks[form] = true;
}

void filter_want(Filter *filter, IdList list) {
    filter->is_whole = list.count == 0;
    for (size_t i = 0; i < list.count; i++) mark(filter->wanted, list.ids[i], filter->forms);
    for (Id id = 1; list.count == 0 && id < SPECIES_END; id++)
        mark(filter->wanted, id, filter->forms);
}

void filter_leave_out(Filter *filter, IdList list) {
    for (size_t i = 0; i < list.count; i++) mark(filter->left_out, list.ids[i], filter->forms);
}

/* Such as a regional form, and not one that a battle brings about. */
static bool is_chosen_form(Id id) {
    for (size_t i = 0; i < FORM_CHANGE_COUNT; i++)
        if (pokemon_form_changes[i].to == id && pokemon_form_changes[i].in_battle) return false;
    return (pokemon_forms[id].flags & (FORM_DISTINCT | FORM_MEGA | FORM_PASSING)) == FORM_DISTINCT;
}

static bool is_wanted(const Dex *dex, const Filter *filter, Id id) {
    const Format *format = dex->rules.format;
    if (!format || !format_allows(format, ARB_POKEMON_SPECIES, id))
        return !format && filter->wanted[id];
    if (!filter->is_whole) return filter->wanted[id];
    return is_chosen_form(id) || (filter->wanted[id] && !(pokemon_forms[id].flags & FORM_PASSING));
}

static bool passes(const Dex *dex, const Filter *filter, Id id) {
    if (!is_wanted(dex, filter, id) || filter->left_out[id]) return false;
    if (!pokemon_exists(dex, ARB_POKEMON_SPECIES, id)) return false;
    if (filter->type && !typing_has(pokemon_typing(dex, id), filter->type)) return false;
    if (filter->no_legendaries && pokemon_legendary(id)) return false;
    return !filter->fully_evolved || pokemon_fully_evolved(dex, id);
}

arb_status filter_apply(const Dex *dex, const Filter *filter, Pool *pool, Refusal *error) {
    pool->count = 0;
    for (Id id = 1; id < FORM_END; id++)
        if (passes(dex, filter, id)) pool->ids[pool->count++] = id;
    if (pool->count) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "pool-filtered-out", "no Pokémon is left in the pool");
}

IdList filter_whole_format(const Dex *dex, Id *ids) {
    size_t count = 0;
    for (Id id = 1; id < FORM_END; id++)
        if (format_allows(dex->rules.format, ARB_POKEMON_SPECIES, id) && is_chosen_form(id))
            ids[count++] = id;
    return (IdList){ids, count};
}

IdList filter_opponents_of_format(const Dex *dex, Id *ids) {
    enum { LITTLE_CUP_LEVEL = 5 };
    IdList all = filter_whole_format(dex, ids);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++)
        if (dex->rules.format->level == LITTLE_CUP_LEVEL || pokemon_fully_evolved(dex, ids[i]))
            ids[count++] = ids[i];
    return (IdList){ids, count};
}
