#include "pokemon/model/usual.h"

#include "pokemon/model/training.h"

Set plain_set_of(const Dex *dex, Id form) {
    Set set = set_of(form);
    set.level = (uint8_t)training_level(dex);
    if (dex->generation <= 2) memset(set.evs, FULL_EVS, sizeof set.evs);
    return set;
}

/* The last format is the whole of Champions. */
static const Format *format_in_force(const Dex *dex) {
    if (dex->rules.format || !dex->rules.champions) return dex->rules.format;
    return &pokemon_formats[FORMAT_COUNT - 1];
}

/* Generation 8 did away with Z-Moves, Megas and Hidden Power. */
static bool has_item(const Dex *dex, const UsualSource *source, Id item) {
    bool is_gone = source->generation < 8 && dex->generation >= 8 && !dex->rules.format &&
                   pokemon_item_facts[item].flags & ITEM_IS_Z_CRYSTAL;
    return !is_gone && format_allows(format_in_force(dex), ARB_POKEMON_ITEM, item);
}

/* At level 50 the first point is worth 4 EVs, and each other 8. */
static uint8_t trained(const Dex *dex, uint8_t evs) {
    return (uint8_t)(dex->rules.champions ? (evs + 4) / 8 : evs);
}

static Set fitted(const Dex *dex, const UsualSource *source, const UsualSet *usual) {
    Set set = plain_set_of(dex, usual->species);
    set.item = has_item(dex, source, usual->item) ? usual->item : 0;
    set.ability = pokemon_may_have(dex, usual->species, usual->ability) ? usual->ability : 0;
    set.nature = usual->nature;
    set.tera_type = pokemon_has_tera(dex) ? usual->tera_type : 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) set.evs[stat] = trained(dex, usual->evs[stat]);
    if (!dex->rules.champions) memcpy(set.ivs, usual->ivs, sizeof set.ivs);
    for (const Attack *move = usual->moves; move < usual->moves + USUAL_MOVES; move++) {
        bool is_gone = (move->move == MOVE_HIDDEN_POWER && dex->generation >= 8) ||
                       (move->move == MOVE_TERA_BLAST && !pokemon_has_tera(dex));
        if (move->move && !is_gone) set.moves[set.move_count++] = *move;
    }
    return set;
}

static bool has_wished(const UsualSet *usual, UsualWish wish) {
    return (!wish.item || usual->item == wish.item) &&
           (!wish.ability || usual->ability == wish.ability) &&
           (!wish.nature || usual->nature == wish.nature);
}

static const UsualSet *first_of(const UsualSource *source, UsualWish wish) {
    for (const UsualSet *each = pokemon_usual_sets + source->start;
         each < pokemon_usual_sets + source->end; each++)
        if (each->species == wish.form && has_wished(each, wish)) return each;
    return NULL;
}

static const UsualSource *find_wished(const Dex *dex, UsualWish wish, Set *set) {
    const Format *format = format_in_force(dex);
    size_t own = format ? strlen((const char *)format->usual_sources) : 0;
    for (size_t place = 0; place + 1 < own + USUAL_SOURCE_END; place++) {
        const UsualSource *source =
            &pokemon_usual_sources[place < own ? format->usual_sources[place] : place - own + 1];
        const UsualSet *usual =
            source->generation <= dex->generation ? first_of(source, wish) : NULL;
        if (!usual) continue;
        *set = fitted(dex, source, usual);
        return source;
    }
    return NULL;
}

const UsualSource *usual_set_of(const Dex *dex, UsualWish wish, Set *set) {
    *set = plain_set_of(dex, wish.form);
    const UsualSource *source = find_wished(dex, wish, set);
    return source ? source : find_wished(dex, (UsualWish){wish.form}, set);
}

static uint8_t source_at(const Dex *dex, size_t place) {
    const Format *format = format_in_force(dex);
    if (format) return format->usual_sources[place];
    for (uint8_t id = 1; place == 0 && id < USUAL_SOURCE_END; id++)
        if (pokemon_usual_sources[id].generation == dex->generation) return id;
    return 0;
}

static bool is_legal(const Dex *dex, const UsualSet *usual) {
    const Format *format = format_in_force(dex);
    return format_allows(format, ARB_POKEMON_SPECIES, usual->species) &&
           format_allows(format, ARB_POKEMON_ABILITY, usual->ability);
}

bool usual_next(UsualSets *sets, Set *set) {
    const Dex *dex = sets->dex;
    for (uint8_t id; (id = source_at(dex, sets->source_place)); sets->source_place++) {
        const UsualSource *source = &pokemon_usual_sources[id];
        while (source->start + sets->next < source->end) {
            const UsualSet *usual = &pokemon_usual_sets[source->start + sets->next++];
            uint8_t *from = &sets->source_of[usual->species];
            if ((*from && *from != id) || !is_legal(dex, usual)) continue;
            *from = id;
            *set = fitted(dex, source, usual);
            return true;
        }
        sets->next = 0;
    }
    return false;
}

void borrow_moves(const Dex *dex, Set *set) {
    Set usual;
    if (set->move_count || !usual_set_of(dex, (UsualWish){set->species, set->item}, &usual)) return;
    set->move_count = usual.move_count;
    memcpy(set->moves, usual.moves, sizeof usual.moves);
}
