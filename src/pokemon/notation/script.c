#include "pokemon/notation/script.h"

#include "pokemon/notation/lookup.h"

arb_status script_read(const Dex *dex, const Set *set, Text text, Script *script, Refusal *error) {
    script->count = 0;
    while (!text_empty(text)) {
        Text name = scan_field(&text, ",");
        Attack attack;
        if (text_empty(name)) continue;
        TRY(pokemon_find_move(dex, name, &attack, error));
        unsigned slot = slot_of(set, attack.move);
        if (slot == SLOT_COUNT)
            return REFUSE(error, ARB_ILLEGAL, "move-not-in-set", "{name} does not have {move}",
                          pokemon_name(ARB_POKEMON_SPECIES, set->species), name);
        if (script->count == SCRIPT_LIMIT)
            return REFUSE(error, ARB_LIMIT, "too-many-fixed-moves",
                          "at most {most} moves can be fixed", SCRIPT_LIMIT);
        script->slots[script->count++] = (uint8_t)slot;
    }
    return script->count ? ARB_OK : REFUSE(error, ARB_SYNTAX, "no-fixed-moves", "no move is named");
}
