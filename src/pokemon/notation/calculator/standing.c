#include "pokemon/notation/calculator/standing.h"

#include "core/names.h"
#include "pokemon/notation/spread.h"

static int find_term(Text text, const Term *terms, int first, int end) {
    for (int term = first; term < end; term++)
        if (names_match(text, text_of(terms[term].word)) ||
            names_match(text, text_of(terms[term].name)))
            return term;
    return -1;
}

static void offer_terms(Nearest *nearest, const Term *terms, int first, int end) {
    for (int term = first; term < end; term++) nearest_offer(nearest, text_of(terms[term].word));
}

arb_status standing_read_effect(Text text, FieldEffect first, FieldEffect end, const char *what,
                                Standing *standing, Refusal *error) {
    if (text_is(text, "none")) return ARB_OK;
    int effect = find_term(text_is(text, "sandstorm") ? text_of("sand") : text, pokemon_field_terms,
                           (int)first, (int)end);
    if (effect >= 0) {
        standing->field = field_with(standing->field, (FieldEffect)effect);
        return ARB_OK;
    }
    const char *words[FIELD_END + 1] = {NULL};
    for (FieldEffect each = first; each < end; each++)
        words[each - first] = pokemon_field_terms[each].word;
    return REFUSE(error, ARB_UNKNOWN, "unknown-field-effect", "{text} is no {what}: give {choices}",
                  text, what, (const char *const *)words);
}

static bool scan_side(Text *word, const char *side) {
    Text rest = *word;
    if (!text_is(scan_field(&rest, "- "), side) || text_empty(rest)) return false;
    *word = rest;
    return true;
}

/* ROLE_COUNT if no side is named. */
static Role scan_owner(Text *word, Sides sides) {
    if (sides == SIDES_OWN_AND_OTHER) return scan_side(word, "other") ? DEFENDING : ATTACKING;
    return scan_side(word, "attacker")   ? ATTACKING
           : scan_side(word, "defender") ? DEFENDING
                                         : ROLE_COUNT;
}

static void add_condition(Conditions *conditions, Condition condition) {
    bool is_spikes = condition >= CONDITION_SPIKES && condition <= CONDITION_SPIKES_3;
    if (is_spikes)
        *conditions &= ~(CONDITIONS_OF(CONDITION_SPIKES_3 + 1) - CONDITIONS_OF(CONDITION_SPIKES));
    *conditions |= CONDITIONS_OF(condition);
}

static arb_status take_word(Text word, Sides sides, Standing *standing, Refusal *error) {
    int effect = find_term(word, pokemon_field_terms, 0, FIELD_END);
    if (effect >= 0) {
        standing->field = field_with(standing->field, (FieldEffect)effect);
        return ARB_OK;
    }
    Role role = scan_owner(&word, sides);
    int condition = find_term(text_is(word, "spikes-1") ? text_of("spikes") : word,
                              pokemon_condition_terms, 0, NAMED_CONDITIONS);
    if (condition >= 0) {
        if (role == ROLE_COUNT) role = condition_role((Condition)condition);
        add_condition(&standing->sides[role].conditions, (Condition)condition);
        return ARB_OK;
    }
    Nearest nearest;
    nearest_start(&nearest, word);
    offer_terms(&nearest, pokemon_field_terms, 0, FIELD_END);
    offer_terms(&nearest, pokemon_condition_terms, 0, NAMED_CONDITIONS);
    return REFUSE_UNKNOWN(error, "condition", &nearest);
}

arb_status standing_read_field(Text text, Sides sides, Standing *standing, Refusal *error) {
    while (!text_empty(text)) {
        Text word = scan_field(&text, ",");
        if (!text_empty(word)) TRY(take_word(word, sides, standing, error));
    }
    return ARB_OK;
}

static int stage_named(Text name) {
    if (text_is(name, "acc") || text_is(name, "accuracy")) return STAGE_ACCURACY;
    if (text_is(name, "eva") || text_is(name, "evasion")) return STAGE_EVASION;
    Stat stat = spread_stat_named(name);
    return stat == STAT_COUNT ? STAT_HP : (int)stat;
}

/* "def-2" or "-2 Def". */
static arb_status take_boost(Text whole, SideStanding *side, Refusal *error) {
    Text number = whole;
    while (!text_empty(number) && *number.at != '+' && *number.at != '-') number.at++;
    Text before = text_trim((Text){whole.at, number.at}), after = number;
    uint64_t size = 0;
    bool has_number = !text_empty(after) && (after.at++, scan_digits(&after, &size));
    after = text_trim(after);
    int stage = text_empty(before) == text_empty(after)
                    ? STAT_HP
                    : stage_named(text_empty(before) ? after : before);
    if (!has_number || stage == STAT_HP || size > MAX_STAGE)
        return REFUSE(error, ARB_SYNTAX, "unread-boost",
                      "{text} is not a stat and a stage from -6 to +6, such as def-2 or spa+1",
                      whole);
    side->boosts.at[stage] = (int8_t)(*number.at == '-' ? -(int)size : (int)size);
    return ARB_OK;
}

arb_status standing_read_boosts(Text text, SideStanding *side, Refusal *error) {
    while (!text_empty(text)) {
        Text boost = scan_field(&text, ",/");
        if (!text_empty(boost)) TRY(take_boost(boost, side, error));
    }
    return ARB_OK;
}

arb_status standing_read_status(Text text, SideStanding *side, Refusal *error) {
    static const char *const adjectives[STATUS_END] = {
        "none", "burned", "paralyzed", "poisoned", "badly poisoned", "asleep", "frozen"};
    int status = find_term(text, pokemon_status_terms, 0, STATUS_END);
    for (int each = 0; status < 0 && each < STATUS_END; each++)
        if (names_match(text, text_of(adjectives[each]))) status = each;
    if (status < 0)
        return REFUSE(error, ARB_UNKNOWN, "unknown-status",
                      "{text} is no status: give brn, par, psn, tox, slp or frz", text);
    side->status = (uint8_t)status;
    return ARB_OK;
}

arb_status standing_read_hp(Text text, SideStanding *side, Refusal *error) {
    bool is_percent = !text_empty(text) && text.end[-1] == '%';
    int64_t value;
    text.end -= is_percent;
    TRY(text_to_integer(text_trim(text), is_percent ? "a share of HP" : "HP", 1,
                        is_percent ? 100 : UINT16_MAX, &value, error));
    if (is_percent) side->hp_percent = (uint8_t)value;
    if (!is_percent) side->hp = (uint16_t)value;
    return ARB_OK;
}

/* Generation 1 has one Special stat. */
static void apply_boosts(const Dex *dex, Boosts given, Boosts *boosts) {
    if (dex->generation == 1 && !given.at[STAT_SPA]) given.at[STAT_SPA] = given.at[STAT_SPD];
    if (dex->generation == 1 && !given.at[STAT_SPD]) given.at[STAT_SPD] = given.at[STAT_SPA];
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
        if (given.at[stage]) boosts->at[stage] = given.at[stage];
}

void standing_apply_side(const Dex *dex, const SideStanding *side, Participant *participant) {
    Set *set = &participant->set;
    participant->conditions |= side->conditions;
    apply_boosts(dex, side->boosts, &participant->boosts);
    if (side->ability) set->ability = side->ability;
    if (side->item) set->item = side->item == ITEM_GIVEN_AS_NONE ? 0 : side->item;
    if (side->item) participant->conditions &= ~CONDITIONS_OF(CONDITION_UNNAMED_ITEM);
    if (side->level && !dex->rules.champions) set->level = side->level;
    if (side->hp || side->hp_percent) participant->hp = side->hp;
    if (side->hp_percent) participant->hp_percent = side->hp_percent;
    if (side->status) participant->status = side->status;
    if (side->allies_fainted) participant->allies_fainted = side->allies_fainted;
    if (side->tera) participant->tera = side->tera;
}

void standing_apply(const Standing *standing, Role first, Encounter *encounter) {
    standing_apply_side(&encounter->dex, &standing->sides[ATTACKING], &encounter->sides[first]);
    standing_apply_side(&encounter->dex, &standing->sides[DEFENDING],
                        &encounter->sides[role_other(first)]);
    encounter->field = field_joined(encounter->field, standing->field);
    encounter->on_entry = standing->on_entry;
}
