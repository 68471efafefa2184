#include "pokemon/notation/paste/export_writer.h"

void write_type(Out *out, Type type) {
    const char *name = pokemon_name(ARB_POKEMON_TYPE, type);
    out_char(out, (char)(*name - 'a' + 'A'));
    out_string(out, name + 1);
}

void write_attack(Out *out, Attack attack) {
    out_string(out, pokemon_name(ARB_POKEMON_MOVE, attack.move));
    if (attack.move != MOVE_HIDDEN_POWER) return;
    out_char(out, ' ');
    write_type(out, attack.type);
}

static void write_stats(Out *out, const char *joint, const uint8_t values[STAT_COUNT], int usual) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (values[stat] == usual) continue;
        out_format(out, "%s%d %s", joint, values[stat], pokemon_stat_name(stat));
        joint = " / ";
    }
}

void export_write_evs(Out *out, const Set *set) { write_stats(out, "", set->evs, 0); }

void export_write(Out *out, const Set *set) {
    const char *ability = pokemon_name(ARB_POKEMON_ABILITY, set->ability);
    out_string(out, pokemon_name(ARB_POKEMON_SPECIES, set->species));
    if (set->gender) out_string(out, set->gender == GENDER_MALE ? " (M)" : " (F)");
    if (set->item) out_format(out, " @ %s", pokemon_name(ARB_POKEMON_ITEM, set->item));
    if (ability) out_format(out, "\nAbility: %s", ability);
    /* A name alone would read back as a usual set. */
    if (set->level != MAX_LEVEL || (!ability && !set->item))
        out_format(out, "\nLevel: %d", set->level);
    if (set->tera_type) out_string(out, "\nTera Type: ");
    if (set->tera_type) write_type(out, set->tera_type);
    write_stats(out, "\nEVs: ", set->evs, 0);
    if (set->nature) out_format(out, "\n%s Nature", pokemon_nature_name(set->nature));
    write_stats(out, "\nIVs: ", set->ivs, MAX_IV);
    for (size_t i = 0; i < set->move_count; i++) {
        out_string(out, "\n- ");
        write_attack(out, set->moves[i]);
    }
}
