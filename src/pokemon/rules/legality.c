#include "pokemon/rules/legality.h"

#include "pokemon/model/training.h"
#include "pokemon/rules/forms.h"

bool may_join(const Format *format, IdList others, Id newcomer) {
    if (!format) return true;
    int restricted = 0;
    for (size_t i = 0; i < others.count; i++) {
        if (format->species_clause && pokemon_number(others.ids[i]) == pokemon_number(newcomer))
            return false;
        restricted += format_restricts(format, others.ids[i]);
    }
    return format_allows(format, ARB_POKEMON_SPECIES, newcomer) &&
           (!format_restricts(format, newcomer) || restricted < format->restricted_limit);
}

static bool is_held_by_another(const Team *team, size_t out, Id item) {
    for (size_t i = 0; i < team->member_count; i++)
        if (i != out && team->members[i].set.item == item) return true;
    return false;
}

/* If its form needs an item, whether one is to be had. */
static bool has_item_for_form(const Team *team, size_t out, Id form) {
    const Format *format = team->dex.rules.format;
    bool needs_one = false;
    for (size_t i = 0; format->item_clause && i < FORM_CHANGE_COUNT; i++) {
        const FormChange *change = &pokemon_form_changes[i];
        if (change->to != form || !format_allows(format, ARB_POKEMON_ITEM, change->item)) continue;
        if (!is_held_by_another(team, out, change->item)) return true;
        needs_one = true;
    }
    return !needs_one;
}

bool swap_is_legal(const Team *team, size_t out, Id newcomer) {
    if (!team->dex.rules.format) return true;
    Id kept[ARB_POKEMON_MEMBER_LIMIT];
    size_t count = 0;
    for (size_t i = 0; i < team->member_count; i++)
        if (i != out) kept[count++] = team->members[i].set.species;
    return may_join(team->dex.rules.format, (IdList){kept, count}, newcomer) &&
           has_item_for_form(team, out, newcomer);
}

static const char *name_of(const Set *set) {
    return pokemon_name(ARB_POKEMON_SPECIES, set->species);
}

static void add_excess(const Dex *dex, const Set *set, Warnings *breaches) {
    int total = set_total_evs(set), most = training_allowance(dex).total;
    if (dex->generation > 2 && total > most)
        REFUSAL_SET(warnings_add(breaches), ARB_OK, "too-many-evs",
                    "{name} has {total} {unit}s, where {most} are allowed", name_of(set), total,
                    training_unit(dex), most);
}

void set_breaches(const Dex *dex, const Set *set, Warnings *breaches) {
    const Format *format = dex->rules.format;
    add_excess(dex, set, breaches);
    if (!format) return;
    BattleForms forms = pokemon_battle_forms(dex, set, ARB_POKEMON_NO_TYPE);
    const Battler *last = &forms.at[forms.count - 1];
    if (!format_allows(format, ARB_POKEMON_SPECIES, last->species)) {
        REFUSAL_SET(warnings_add(breaches), ARB_OK, "species-not-legal",
                    "{name} is not allowed in {format}",
                    pokemon_name(ARB_POKEMON_SPECIES, last->species), format->id);
        return;
    }
    const struct {
        Kind kind;
        Id id;
    } parts[] = {{ARB_POKEMON_ITEM, set->item}, {ARB_POKEMON_ABILITY, forms.at[0].ability}};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!format_allows(format, parts[i].kind, parts[i].id))
            REFUSAL_SET(warnings_add(breaches), ARB_OK, "part-not-legal",
                        "{name} has {part}, which is not allowed in {format}", name_of(set),
                        pokemon_name(parts[i].kind, parts[i].id), format->id);
}

static void add_repeats(const Team *team, size_t member, Warnings *breaches) {
    const Format *format = team->dex.rules.format;
    const Set *set = &team->members[member].set;
    for (size_t i = 0; i < member; i++) {
        const Set *earlier = &team->members[i].set;
        if (format->species_clause &&
            pokemon_number(earlier->species) == pokemon_number(set->species))
            REFUSAL_SET(warnings_add(breaches), ARB_OK, "species-clause",
                        "{first} and {second} are of one species", name_of(earlier), name_of(set));
        if (format->item_clause && set->item && earlier->item == set->item)
            REFUSAL_SET(warnings_add(breaches), ARB_OK, "item-clause",
                        "{first} and {second} both hold {item}", name_of(earlier), name_of(set),
                        pokemon_name(ARB_POKEMON_ITEM, set->item));
    }
}

void team_breaches(const Team *team, Warnings *breaches) {
    const Format *format = team->dex.rules.format;
    int restricted = 0;
    for (size_t i = 0; format && i < team->member_count; i++) {
        set_breaches(&team->dex, &team->members[i].set, breaches);
        add_repeats(team, i, breaches);
        restricted += format_restricts(format, team->members[i].set.species);
    }
    if (format && team->member_count > format->team_size)
        REFUSAL_SET(warnings_add(breaches), ARB_OK, "too-many-for-format",
                    "it has {count} members, and {format} allows {most}", team->member_count,
                    format->id, format->team_size);
    if (format && restricted > format->restricted_limit)
        REFUSAL_SET(warnings_add(breaches), ARB_OK, "too-many-restricted",
                    "it has {count} restricted Pokémon, and {format} allows {most}", restricted,
                    format->id, format->restricted_limit);
}
