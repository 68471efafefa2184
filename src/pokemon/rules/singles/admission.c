#include "pokemon/rules/singles/admission.h"

#include "pokemon/rules/battle/plays.h"
#include "pokemon/rules/forms.h"

arb_status battle_check_rules(const Dex *dex, Refusal *error) {
    if (dex->edition == ARB_POKEMON_LATEST_GENERATION && !dex->rules.classic && !dex->rules.inverse)
        return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "battle-not-in-these-rules",
                  "a battle is played only under the usual rules of generation 9, and the "
                  "generation, the format or a paste's header names others");
}

/* A crowned form's Iron Head is its own move for the length of the battle. */
static void crown_moves(const Dex *dex, Set *set) {
    BattleForms forms = pokemon_battle_forms(dex, set, ARB_POKEMON_NO_TYPE);
    Id form = forms.at[forms.count - 1].species;
    for (Attack *each = set->moves; each < set->moves + set->move_count; each++) {
        if (each->move != MOVE_IRON_HEAD) continue;
        if (form == POKEMON_ZACIAN_CROWNED) each->move = MOVE_BEHEMOTH_BLADE;
        if (form == POKEMON_ZAMAZENTA_CROWNED) each->move = MOVE_BEHEMOTH_BASH;
    }
}

/* The set may still have a fifth move, whose slot is what slot_of gives for a missing one. */
static void drop_repeated_moves(Set *set) {
    uint8_t count = set->move_count;
    set->move_count = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_new = true;
        for (size_t kept = 0; kept < set->move_count; kept++)
            is_new &= set->moves[kept].move != set->moves[i].move;
        if (is_new) set->moves[set->move_count++] = set->moves[i];
    }
}

arb_status battle_admit(const Dex *dex, Participant *participant, Field field, Refusal *error) {
    Set *set = &participant->set;
    const char *name = pokemon_name(ARB_POKEMON_SPECIES, set->species);
    if (participant->given == GIVEN_AS_PHRASE) borrow_moves(dex, set);
    crown_moves(dex, set);
    drop_repeated_moves(set);
    TRY(participant_check(dex, participant, error));
    if (!set->move_count)
        return REFUSE(error, ARB_USAGE, "no-moves-to-battle-with",
                      "{name} has no moves; list them as in a Showdown export, or name a usual set "
                      "as in \"Choice Scarf Haxorus\"",
                      name);
    if (set->move_count > SLOT_COUNT)
        return REFUSE(error, ARB_LIMIT, "too-many-moves-to-battle-with",
                      "{name} has {count} moves, and in a battle it has at most {most}", name,
                      set->move_count, SLOT_COUNT);
    participant->conditions &= ~CONDITIONS_OF(CONDITION_UNNAMED_ITEM);
    participant->boosted_stat = 0;
    if (!participant->conditions && !field) return ARB_OK;
    return REFUSE(error, ARB_USAGE, "battle-starts-on-a-clear-field",
                  "a battle starts on a clear field, so {name} can bring only its HP, status, "
                  "boosts and Tera type",
                  name);
}
