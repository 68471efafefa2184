#include "pokemon/notation/calculator/mention.h"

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
                     set->tera_type || set_total_evs(set) ||
                     memcmp(set->ivs, bare.ivs, sizeof bare.ivs) != 0;
    if (says_more) return mention_of_set(set);
    return (Mention){{.species = set->species, .level = set->level == MAX_LEVEL ? 0 : set->level}};
}

/* At the rules' level, and with what an export leaves out. */
static Set set_of_export(const Dex *dex, Set set) {
    int level = training_level(dex);
    set.level = (uint8_t)(dex->rules.champions ? level : least_of(set.level, level));
    if (dex->generation <= 2 && !set_total_evs(&set)) memset(set.evs, FULL_EVS, sizeof set.evs);
    return set;
}

/* A sign shows half of a nature. The other half goes to a stat that the phrase does not give and
 * that is not in play, and first to the lesser of the attacking ones. */
static Nature nature_of_signs(const Dex *dex, const Phrase *phrase, Stat in_play) {
    Stat raised = phrase->raised, lowered = phrase->lowered;
    if (phrase->nature || (!raised && !lowered)) return phrase->nature;
    const uint8_t *base = pokemon_era(dex, phrase->species)->stats;
    Stat lesser = base[STAT_ATK] < base[STAT_SPA] ? STAT_ATK : STAT_SPA;
    const Stat spare[] = {lesser, STAT_ATK + STAT_SPA - lesser, STAT_SPD, STAT_DEF, STAT_SPE};
    size_t at = 0;
    while (at + 1 < COUNT_OF(spare) && (phrase->trained | 1U << in_play) >> spare[at] & 1) at++;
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

static Set set_of_phrase(const Dex *dex, const Phrase *phrase, Stat in_play,
                         const UsualSource **source) {
    Set set = plain_set_of(dex, phrase->species);
    UsualWish wish = {phrase->species, phrase->item, phrase->ability, phrase->nature};
    *source = phrase->trained ? NULL : usual_set_of(dex, wish, &set);
    if (phrase->trained || phrase->nature) set.nature = nature_of_signs(dex, phrase, in_play);
    if (!phrase->item && !set.item)
        set.item = item_of_form(dex, set.species, phrase->play.attack.move);
    return set;
}

static void amend_set(const Dex *dex, const Phrase *phrase, Set *set) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (phrase->trained >> stat & 1) set->evs[stat] = phrase->evs[stat];
        if (phrase->bred >> stat & 1) set->ivs[stat] = phrase->ivs[stat];
    }
    if (phrase->level && !dex->rules.champions) set->level = phrase->level;
    if (phrase->ability) set->ability = phrase->ability;
    if (phrase->item) set->item = phrase->item;
}

/* A calculator names Protosynthesis where it raises the one stat that the line gives. */
static uint8_t boosted_stat(const Phrase *phrase, Stat in_play) {
    if (phrase->ability != ABILITY_PROTOSYNTHESIS && phrase->ability != ABILITY_QUARK_DRIVE)
        return 0;
    unsigned given = phrase->trained & ~(1U << STAT_HP);
    if (!given) return in_play == STAT_SPE ? 0 : (uint8_t)in_play;
    return given & (given - 1) ? 0 : (uint8_t)__builtin_ctz(given);
}

/* But not on the field, which field_of_mention gives. */
static bool acts_on_entry(const Dex *dex, Id ability) {
    for (const Rule *rule = pokemon_ability_rules[ability]; rule && rule->hook; rule++)
        if (rule->hook == HOOK_ENTRY && rule_is_in(rule, dex->edition))
            return rule->verb != ACT_SET_FIELD;
    return false;
}

Participant participant_of(const Dex *dex, const Mention *mention, Stat in_play) {
    const Phrase *phrase = &mention->phrase;
    Phrase placed;
    if (phrase->has_bare_evs) {
        placed = *phrase;
        phrase_place_bare_evs(&placed, in_play);
        phrase = &placed;
    }
    Participant participant = {
        .given = !phrase->species  ? GIVEN_AS_EXPORT
                 : phrase->trained ? GIVEN_AS_PHRASE
                                   : GIVEN_AS_NAME,
        .conditions = phrase->own | (phrase->ability ? CONDITIONS_OF(CONDITION_ABILITY_ON) : 0),
        .boosts = phrase->boosts,
        .hp = phrase->hp,
        .hp_percent = phrase->hp_percent,
        .enters = phrase->ability && acts_on_entry(dex, phrase->ability),
        .tera = phrase->tera,
        .status = phrase->status,
        .allies_fainted = phrase->allies_fainted,
        .boosted_stat = boosted_stat(phrase, in_play),
    };
    participant.set = phrase->species ? set_of_phrase(dex, phrase, in_play, &participant.source)
                                      : set_of_export(dex, mention->set);
    amend_set(dex, phrase, &participant.set);
    if (phrase->stage) participant.boosts.at[in_play] = phrase->stage;
    if (dex->generation == 1) boosts_share_special(&participant.boosts);
    /* The boost that it shows is then the seed's. */
    if (phrase->stage &&
        row_of(dex, (Origin){FROM_ITEM, phrase->item}, HOOK_SURROUNDINGS, ACT_BOOST, -1))
        participant.set.item = 0;
    return participant;
}

arb_status mention_check_stats(const Mention *mention, Refusal *error) {
    if (mention->phrase.has_bare_evs)
        return REFUSE(error, ARB_SYNTAX, "evs-without-stat",
                      "here EVs need their stats, as in \"252 HP / 4 Def\"");
    if (!mention->phrase.stage) return ARB_OK;
    return REFUSE(error, ARB_SYNTAX, "boost-without-stat",
                  "here a boost needs its stat, as in \"+1 Atk\"");
}

Field field_of_mention(const Dex *dex, const Mention *mention) {
    return field_joined(field_of_ability(dex, mention->phrase.ability), mention->phrase.field);
}

Field field_of_mentions(const Dex *dex, const Mention mentions[ROLE_COUNT]) {
    Field field = field_joined(field_of_ability(dex, mentions[DEFENDING].phrase.ability),
                               field_of_mention(dex, &mentions[ATTACKING]));
    return field_joined(field, mentions[DEFENDING].phrase.field) | field_of_format(dex);
}
