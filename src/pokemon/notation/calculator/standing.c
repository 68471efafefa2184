#include "pokemon/notation/calculator/standing.h"

#include "core/names.h"
#include "pokemon/notation/spread.h"
#include "pokemon/rules/battle/plays.h"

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
    if (text_is(text, "none")) {
        standing->cleared |= field_rivals(FIELD_OF(first));
        return ARB_OK;
    }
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
        Conditions *own = &standing->sides[role].conditions;
        *own = conditions_joined(*own, CONDITIONS_OF(condition));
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
    side->staged |= (uint8_t)(1U << stage);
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

arb_status standing_read_evs(Text text, SideStanding *side, Refusal *error) {
    while (!text_empty(text)) {
        Text whole = scan_field(&text, ",/"), name = whole, number = scan_field(&name, " ");
        Stat stat = spread_stat_named(text_trim(name));
        if (stat == STAT_COUNT)
            return REFUSE(error, ARB_SYNTAX, "unread-evs",
                          "{text} is not a number and a stat, such as \"252 Atk\"", whole);
        TRY(spread_read_number(number, "EV", MAX_EV, &side->evs[stat], error));
        side->trained |= (uint8_t)(1U << stat);
    }
    return ARB_OK;
}

arb_status standing_read_nature(Text text, SideStanding *side, Refusal *error) {
    Set set = {0};
    TRY(spread_read_nature(text, &set, error));
    side->nature = set.nature;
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
    side->status = status ? (uint8_t)status : GIVEN_AS_NONE;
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

arb_status standing_check(const Dex *dex, const Standing *standing, Refusal *error) {
    TRY(check_terms(dex, pokemon_field_terms, standing->field, error));
    return check_terms(
        dex, pokemon_condition_terms,
        standing->sides[ATTACKING].conditions | standing->sides[DEFENDING].conditions, error);
}

static void apply_boosts(const Dex *dex, const SideStanding *side, Boosts *boosts) {
    Boosts given = side->boosts;
    if (dex->generation == 1) boosts_share_special(&given);
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
        if (given.at[stage] || side->staged >> stage & 1) boosts->at[stage] = given.at[stage];
}

static void apply_to_set(const Dex *dex, const SideStanding *side, Set *set) {
    for (Stat stat = 0; side->trained >> stat; stat++)
        if (side->trained >> stat & 1) set->evs[stat] = side->evs[stat];
    if (side->nature) set->nature = side->nature;
    if (side->ability) set->ability = side->ability;
    if (side->item) set->item = side->item == ITEM_GIVEN_AS_NONE ? 0 : side->item;
    if (side->level && !dex->rules.champions) set->level = side->level;
}

void standing_apply_side(const Dex *dex, const SideStanding *side, Participant *participant) {
    apply_to_set(dex, side, &participant->set);
    apply_boosts(dex, side, &participant->boosts);
    participant->conditions = conditions_joined(participant->conditions, side->conditions);
    participant->holds_nothing |= side->item == ITEM_GIVEN_AS_NONE;
    if (side->ability) participant->enters = false;
    if (side->hp || side->hp_percent) participant->hp = side->hp;
    if (side->hp_percent) participant->hp_percent = side->hp_percent;
    if (side->status) participant->status = side->status == GIVEN_AS_NONE ? 0 : side->status;
    if (side->allies_fainted) participant->allies_fainted = side->allies_fainted;
    if (side->tera) participant->tera = side->tera == GIVEN_AS_NONE ? 0 : side->tera;
}

void standing_apply(const Standing *standing, Encounter *encounter) {
    for (Role role = 0; role < ROLE_COUNT; role++)
        standing_apply_side(&encounter->dex, &standing->sides[role], &encounter->sides[role]);
    encounter->field = standing_field(standing, encounter->field);
    encounter->on_entry = standing->on_entry;
}
