#include "pokemon/notation/calculator/sketch.h"

#include "core/numbers.h"
#include "pokemon/model/training.h"
#include "pokemon/notation/lookup.h"
#include "pokemon/notation/paste/paste.h"
#include "pokemon/rules/battle/plays.h"

bool is_export(Text text) {
    return memchr(text.at, '@', text_size(text)) || memchr(text.at, '|', text_size(text)) ||
           memchr(text.at, '\n', text_size(text));
}

arb_status mention_of_paste(const Paste *paste, Mention *mention, Warnings *warnings,
                            Refusal *error) {
    size_t count = 0;
    *mention = (Mention){0};
    for (size_t i = 0; i < paste->team_count; i++) {
        count += paste->teams[i].member_count;
        if (paste->teams[i].member_count) mention->set = paste->teams[i].members[0].set;
    }
    if (count != 1)
        return REFUSE(error, ARB_ILLEGAL, "one-set-needed",
                      "one Pokémon is needed here, and this has {count}", count);
    for (size_t i = 0; i < paste->note_count; i++) {
        Refusal *warning = warnings_add(warnings);
        if (warning) *warning = paste->notes[i];
        if (warning) warning->status = ARB_OK;
    }
    return ARB_OK;
}

arb_status mention_read(const Dex *dex, Text text, Mention *mention, Warnings *warnings,
                        Refusal *error) {
    *mention = (Mention){0};
    if (!is_export(text)) {
        if (!pokemon_is_species(text))
            return phrase_read(dex, text, false, &mention->phrase, error);
        return pokemon_find(dex, ARB_POKEMON_SPECIES, text, &mention->phrase.species, error);
    }
    Rules rules = dex->rules;
    if (!rules.classic) rules.generation = dex->generation;
    Paste paste;
    TRY(pokemon_read_paste(rules, text, EVERY_TEAM, &paste, error));
    arb_status status = mention_of_paste(&paste, mention, warnings, error);
    paste_free(&paste);
    return status;
}

Mention mention_of_member(const Set *set) {
    Set bare = set_of(set->species);
    bool says_more = set->move_count || set->item || set->ability || set->nature ||
                     memcmp(set->evs, bare.evs, sizeof bare.evs) != 0;
    if (says_more) return mention_of_set(set);
    return (Mention){{.species = set->species, .level = set->level == MAX_LEVEL ? 0 : set->level}};
}

Participant participant_of_set(const Dex *dex, const Set *set) {
    static const uint8_t none[STAT_COUNT];
    Participant participant = {*set, GIVEN_AS_EXPORT};
    Set *own = &participant.set;
    int level = training_level(dex);
    own->level = (uint8_t)(dex->rules.champions ? level : least_of(own->level, level));
    if (dex->generation <= 2 && memcmp(own->evs, none, sizeof none) == 0)
        memset(own->evs, FULL_EVS, sizeof own->evs);
    return participant;
}

/* A sign shows half of a nature. The other half goes to a stat that the phrase does not give. */
static Nature nature_of_signs(const Phrase *phrase) {
    static const Stat spare[] = {STAT_SPA, STAT_ATK, STAT_SPD, STAT_DEF, STAT_SPE};
    Stat raised = phrase->raised, lowered = phrase->lowered;
    if (!raised && !lowered) return phrase->nature;
    if (nature_sign(phrase->nature, raised) > 0 || nature_sign(phrase->nature, lowered) < 0)
        return phrase->nature;
    size_t at = 0;
    while (at + 1 < COUNT_OF(spare) && phrase->trained >> spare[at] & 1) at++;
    return nature_of(raised ? raised : spare[at], lowered ? lowered : spare[at]);
}

/* Before generation 8 a line may mean an Arceus with a Z-Crystal, so it is taken as it stands. */
static Id item_of_form(const Dex *dex, Id form, Id move) {
    if (form < SPECIES_END ||
        (dex->generation < 8 && move != MOVE_JUDGMENT && move != MOVE_MULTI_ATTACK))
        return 0;
    for (size_t i = 0; i < FORM_CHANGE_COUNT; i++) {
        const FormChange *change = &pokemon_form_changes[i];
        if (change->to == form && !change->in_battle &&
            pokemon_exists(dex, ARB_POKEMON_ITEM, change->item))
            return change->item;
    }
    return 0;
}

static Set set_of_phrase(const Dex *dex, const Phrase *phrase, const UsualSource **source) {
    Set set = plain_set_of(dex, phrase->species);
    *source = phrase->trained ? NULL : usual_set_of(dex, phrase->species, &set);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (phrase->trained >> stat & 1) set.evs[stat] = phrase->evs[stat];
        if (phrase->bred >> stat & 1) set.ivs[stat] = phrase->ivs[stat];
    }
    if (phrase->trained || phrase->nature) set.nature = nature_of_signs(phrase);
    if (phrase->level && !dex->rules.champions) set.level = phrase->level;
    if (phrase->ability) set.ability = phrase->ability;
    if (phrase->item) set.item = phrase->item;
    if (!set.item) set.item = item_of_form(dex, set.species, phrase->play.attack.move);
    return set;
}

/* A calculator names Protosynthesis if it raises the stat in play, and otherwise leaves it out. */
static uint8_t boosted_stat(const Dex *dex, const Phrase *phrase, Stat in_play) {
    if (!phrase->species) return 0;
    Id ability = phrase->ability ? phrase->ability : pokemon_sole_ability(dex, phrase->species);
    if (ability != ABILITY_PROTOSYNTHESIS && ability != ABILITY_QUARK_DRIVE) return 0;
    if (phrase->ability) return (uint8_t)in_play;
    return phrase->trained && phrase->item != ITEM_BOOSTER_ENERGY ? STAT_COUNT : 0;
}

/* `in_play` is the stat that a bare boost is to. */
static Participant participant_of(const Dex *dex, const Mention *mention, Stat in_play) {
    const Phrase *phrase = &mention->phrase;
    Participant participant = {
        .given = phrase->trained ? GIVEN_AS_PHRASE : GIVEN_AS_NAME,
        .conditions = phrase->own,
        .boosts = phrase->boosts,
        .hp = phrase->hp,
        .hp_percent = phrase->hp_percent,
        .tera = phrase->tera,
        .status = phrase->status,
        .allies_fainted = phrase->allies_fainted,
        .boosted_stat = boosted_stat(dex, phrase, in_play),
    };
    if (phrase->species) {
        participant.set = set_of_phrase(dex, phrase, &participant.source);
    } else {
        participant.set = participant_of_set(dex, &mention->set).set;
        participant.given = GIVEN_AS_EXPORT;
    }
    if (phrase->stage) participant.boosts.at[in_play] = phrase->stage;
    if (phrase->ability) participant.conditions |= CONDITIONS_OF(CONDITION_ABILITY_ON);
    /* The boost that it shows is then the seed's. */
    if (phrase->stage &&
        row_of(dex, (Origin){FROM_ITEM, phrase->item}, HOOK_SURROUNDINGS, ACT_BOOST, -1))
        participant.set.item = 0;
    return participant;
}

arb_status mention_check_boosts(const Mention *mention, Refusal *error) {
    if (!mention->phrase.stage) return ARB_OK;
    return REFUSE(error, ARB_SYNTAX, "boost-without-stat",
                  "here a boost needs its stat, as in \"+1 Atk\"");
}

Participant participant_at_speed(const Dex *dex, const Mention *mention) {
    return participant_of(dex, mention, STAT_SPE);
}

/* ---- What the move decides ---- */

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
    if (!gives_other || phrase->trained >> in_play & 1 ||
        phrase->field & FIELD_OF(FIELD_WONDER_ROOM))
        return;
    REFUSAL_SET(warnings_add(warnings), ARB_OK, "stat-not-given",
                "{move} goes by the {stat} of {name}, which is not given and so has no EVs",
                pokemon_name(ARB_POKEMON_MOVE, move), pokemon_stat_name(in_play),
                pokemon_name(ARB_POKEMON_SPECIES, phrase->species));
}

/* What a line shows only by its move or its power. */
static void infer_from_play(Encounter *encounter, const Phrase *user, const MoveEra *era) {
    Participant *attacker = &encounter->sides[ATTACKING], *target = &encounter->sides[DEFENDING];
    Play *play = &encounter->play;
    Id move = play->attack.move;
    bool needs_item =
        move == MOVE_POLTERGEIST || (move == MOVE_KNOCK_OFF && play->power > era->power * TENTHS);
    if (needs_item && target->given != GIVEN_AS_EXPORT && !target->set.item)
        target->conditions |= CONDITIONS_OF(CONDITION_UNNAMED_ITEM);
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
    encounter->sides[ATTACKING] = participant_of(dex, &mentions[ATTACKING], attack);
    encounter->sides[DEFENDING] = participant_of(dex, &mentions[DEFENDING], defense);
    if (attack == STAT_DEF && encounter->sides[ATTACKING].boosted_stat == STAT_DEF)
        encounter->sides[ATTACKING].boosted_stat = STAT_ATK;
    encounter->sides[ATTACKING].conditions &= ~ONLY_OF_TARGETS;
    encounter->sides[DEFENDING].conditions |= user->other | (user->own & ONLY_OF_TARGETS);
    encounter->field = field_joined(user->field, target->field) | field_of_format(dex);
    infer_from_play(encounter, user, era);
}
