#include "pokemon/notation/calculator/sketch.h"

#include "pokemon/rules/battle/plays.h"

/* Where the move leaves it open, the stat that the attacker's phrase gives decides it. */
static Category stated_category(const Dex *dex, const Phrase *user, const MoveEra *era) {
    bool is_open = era->traits & (IS_Z_MOVE | IS_MAX_MOVE) ||
                   row_of(dex, (Origin){FROM_MOVE, user->play.attack.move}, HOOK_MOVE,
                          ACT_CHOOSE_CATEGORY, -1);
    bool physical = user->trained >> STAT_ATK & 1, special = user->trained >> STAT_SPA & 1;
    if (!is_open || physical == special ||
        (user->play.attack.move == MOVE_TERA_BLAST && !user->tera))
        return 0;
    return physical ? CATEGORY_PHYSICAL : CATEGORY_SPECIAL;
}

/* In generation 3 a move's type, and so its category, may not be the usual one. */
static bool is_physical(const Dex *dex, const Phrase *user, const Play *play, const MoveEra *era) {
    bool physical = user->trained >> STAT_ATK & 1, special = user->trained >> STAT_SPA & 1;
    if (dex->generation <= 3 && era->traits & IS_VARIABLE && physical != special) return physical;
    return (play->category ? play->category : era->category) == CATEGORY_PHYSICAL;
}

/* A line for Foul Play gives the target's Attack where the user's would stand. */
static void give_attack_to_target(Phrase *user, Mention *target) {
    Phrase *theirs = &target->phrase;
    if (user->has_bare_evs) phrase_place_bare_evs(user, STAT_ATK);
    if (!theirs->trained || !(user->trained >> STAT_ATK & 1) || theirs->trained >> STAT_ATK & 1)
        return;
    theirs->evs[STAT_ATK] = user->evs[STAT_ATK];
    theirs->ivs[STAT_ATK] = user->ivs[STAT_ATK];
    theirs->trained |= 1U << STAT_ATK;
    theirs->bred |= user->bred & 1U << STAT_ATK;
    if (user->raised == STAT_ATK) theirs->raised = STAT_ATK;
    if (user->lowered == STAT_ATK) theirs->lowered = STAT_ATK;
    theirs->boosts.at[STAT_ATK] = user->stage;
    user->stage = 0;
}

static void warn_of_other_stat(const Phrase *phrase, Stat in_play, Id move, Warnings *warnings) {
    bool gives_other = phrase->trained & ~(1U << STAT_HP | 1U << STAT_SPE);
    if (!gives_other || phrase->has_bare_evs || phrase->trained >> in_play & 1 ||
        phrase->field & FIELD_OF(FIELD_WONDER_ROOM))
        return;
    REFUSAL_SET(warnings_add(warnings), ARB_OK, "stat-not-given",
                "{move} goes by the {stat} of {name}, which is not given and so has no EVs",
                pokemon_name(ARB_POKEMON_MOVE, move), pokemon_stat_name(in_play),
                pokemon_name(ARB_POKEMON_SPECIES, phrase->species));
}

/* What a line shows only by its move or its power. */
static void infer_from_play(Encounter *encounter, const Phrase *user) {
    Participant *attacker = &encounter->sides[ATTACKING], *target = &encounter->sides[DEFENDING];
    Play *play = &encounter->play;
    Id move = play->attack.move;

    if (user->rivalry) {
        attacker->set.gender =
            (uint8_t)(set_gender(&attacker->set) == GENDER_FEMALE ? GENDER_FEMALE : GENDER_MALE);
        bool is_male = (attacker->set.gender == GENDER_MALE) == (user->rivalry > 0);
        target->set.gender = is_male ? GENDER_MALE : GENDER_FEMALE;
    }
    /* The boost that a line shows for Meteor Beam includes the one that it gets as it charges. */
    const Rule *charge = row_of(&encounter->dex, (Origin){FROM_MOVE, move}, HOOK_BEFORE_USE,
                                ACT_BOOST, 1 << STAT_SPA);
    if (charge && user->stage > -MAX_STAGE && user->stage) attacker->boosts.at[STAT_SPA]--;
    if (move != MOVE_HIDDEN_POWER || play->attack.type) return;
    for (size_t i = 0; i < attacker->set.move_count; i++)
        if (attacker->set.moves[i].move == move) play->attack = attacker->set.moves[i];
}

/* These are the defender's wherever they are written, as in "Garchomp Earthquake through Reflect".
 */
#define ONLY_OF_TARGETS                                                                            \
    ((CONDITIONS_OF(CONDITION_DYNAMAX) - 1) &                                                      \
     ~(CONDITIONS_OF(CONDITION_FLOWER_GIFT) | CONDITIONS_OF(CONDITION_TAILWIND)))

#define ONLY_OF_USERS (CONDITIONS_OF(NAMED_CONDITIONS) - CONDITIONS_OF(CONDITION_HELPING_HAND))

/* A calculator names sun or Electric Terrain only for a move that it bears on. */
static Field field_that_bears(const Dex *dex, Id move, Field field) {
    const MoveEra *era = pokemon_move_era(dex, move);
    if (pokemon_move_rules[move] && era->traits & IS_VARIABLE) return field;
    if (era->type == ARB_POKEMON_FIRE || era->type == ARB_POKEMON_WATER) return field & ANY_SUN;
    return era->type == ARB_POKEMON_ELECTRIC ? field & FIELD_OF(FIELD_ELECTRIC) : 0;
}

/* Where its own weather or terrain is named, a calculator leaves Protosynthesis out only if that
 * raises another stat. */
static bool boosts_other_stat(const Dex *dex, const Phrase *phrase, Field named) {
    if (!named || !phrase->species || !phrase->trained || phrase->ability ||
        phrase->item == ITEM_BOOSTER_ENERGY)
        return false;
    Id ability = pokemon_sole_ability(dex, phrase->species);
    return ability == ABILITY_PROTOSYNTHESIS
               ? named & ANY_SUN
               : ability == ABILITY_QUARK_DRIVE && named & FIELD_OF(FIELD_ELECTRIC);
}

static void add_sides(const Mention mentions[ROLE_COUNT], Stat attack, Stat defense,
                      Encounter *encounter) {
    const Dex *dex = &encounter->dex;
    const Phrase *user = &mentions[ATTACKING].phrase, *target = &mentions[DEFENDING].phrase;
    Participant *sides = encounter->sides;
    Field shown = field_that_bears(dex, encounter->play.attack.move, encounter->field);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        sides[role] = participant_of(dex, &mentions[role], role == ATTACKING ? attack : defense);
        if (boosts_other_stat(dex, &mentions[role].phrase, shown))
            sides[role].boosted_stat = STAT_COUNT;
    }
    if (attack == STAT_DEF && sides[ATTACKING].boosted_stat == STAT_DEF)
        sides[ATTACKING].boosted_stat = STAT_ATK;
    sides[ATTACKING].conditions =
        (sides[ATTACKING].conditions & ~ONLY_OF_TARGETS) | (target->own & ONLY_OF_USERS);
    sides[DEFENDING].conditions = conditions_joined(sides[DEFENDING].conditions & ~ONLY_OF_USERS,
                                                    user->other | (user->own & ONLY_OF_TARGETS));
}

void encounter_of_mentions(const Dex *dex, const Mention given[ROLE_COUNT], Encounter *encounter,
                           Warnings *warnings) {
    Mention mentions[ROLE_COUNT] = {given[ATTACKING], given[DEFENDING]};
    Phrase *user = &mentions[ATTACKING].phrase, *target = &mentions[DEFENDING].phrase;
    Play play = user->play;
    Id move = play.attack.move;
    const MoveEra *era = pokemon_move_era(dex, move);
    play.category = (uint8_t)stated_category(dex, user, era);
    play.critical |= target->play.critical;
    bool physical = is_physical(dex, user, &play, era),
         is_foul = move_grants(dex, move, ATTACKS_WITH_TARGET);
    Stat attack = move_grants(dex, move, ATTACKS_WITH_DEFENSE) ? STAT_DEF
                  : physical                                   ? STAT_ATK
                                                               : STAT_SPA;
    Stat defense = physical || move_grants(dex, move, HITS_DEFENSE) ? STAT_DEF : STAT_SPD;
    if (is_foul) give_attack_to_target(user, &mentions[DEFENDING]);
    user->field |= target->field & FIELD_OF(FIELD_WONDER_ROOM);
    if (!(era->traits & (IS_FIXED | IS_STATUS))) {
        if (!is_foul) warn_of_other_stat(user, attack, move, warnings);
        warn_of_other_stat(target, defense, move, warnings);
    }
    encounter->dex = *dex;
    encounter->play = play;
    encounter->on_entry = false;
    encounter->field = field_of_mentions(dex, mentions);
    add_sides(mentions, attack, defense, encounter);
    infer_from_play(encounter, user);
}
