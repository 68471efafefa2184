#include "pokemon/notation/calculator/goal_reader.h"

#include "pokemon/notation/calculator/line.h"
#include "pokemon/rules/battle/knockouts.h"
#include "pokemon/rules/battle/plays.h"
#include "pokemon/rules/battle/race.h"
#include "pokemon/rules/forms.h"

/* After a result, "2HKO" and "in 9 uses" are its own. */
static bool is_count_of_uses(Text text, bool has_result, uint64_t *uses) {
    *uses = 2;
    if (text_is(text, "twice")) return true;
    bool has_in = scan_phrase(&text, "in");
    scan_spaces(&text);
    if (!scan_digits(&text, uses)) return false;
    if (!has_in) return text_is(text, "times") || (!has_result && text_is(text, "hko"));
    return text_is(text, "hits") || text_is(text, "hit") ||
           (!has_result && text_is(text, "uses")) || text_is(text, "use");
}

static arb_status cut_uses(Text *text, int *uses, Refusal *error) {
    bool has_result = line_without_result(*text).end != text->end;
    for (const char *at = text->at; at < text->end; at++) {
        uint64_t count;
        if (!is_space(*at) || !is_count_of_uses((Text){at, text->end}, has_result, &count))
            continue;
        if (count < 1 || count > MOST_USES)
            return REFUSE(error, ARB_LIMIT, "too-many-uses",
                          "a goal has from 1 to {most} uses of its move", MOST_USES);
        *uses = (int)count;
        text->end = at;
        break;
    }
    return ARB_OK;
}

/* "15/16", or "90% of the time". */
static bool is_share(Text text, uint64_t *times, uint64_t *of) {
    scan_spaces(&text);
    *of = 100;
    if (!scan_digits(&text, times)) return false;
    if (scan_char(&text, '%')) return text_is(text, "of the time");
    return scan_char(&text, '/') && (scan_spaces(&text), scan_digits(&text, of)) &&
           text_empty(text_trim(text));
}

static arb_status cut_share(Text *text, Goal *goal, Refusal *error) {
    enum { MOST_PARTS = 10000 };
    for (const char *at = text->at; at < text->end; at++) {
        uint64_t times, of;
        if (!is_space(*at) || !is_share((Text){at, text->end}, &times, &of)) continue;
        if (times < 1 || times > of || of > MOST_PARTS)
            return REFUSE(error, ARB_LIMIT, "unread-share", "{text} is no share such as 15/16",
                          text_trim((Text){at, text->end}));
        goal->misses = (uint16_t)(of - times);
        goal->of = (uint16_t)of;
        text->end = at;
        break;
    }
    return ARB_OK;
}

/* A share and a number of uses, in either order. */
static arb_status cut_endings(Text *text, Goal *goal, Refusal *error) {
    TRY(cut_share(text, goal, error));
    TRY(cut_uses(text, &goal->uses, error));
    if (!goal->of) TRY(cut_share(text, goal, error));
    if (goal->of && !goal->uses) goal->uses = 1;
    return ARB_OK;
}

static arb_status refuse_other(const char *named, const char *own, Refusal *error) {
    return REFUSE(error, ARB_ILLEGAL, "goal-of-another",
                  "this goal is for {named}, and the spread for {name}", named, own);
}

/* A goal may name an item or an ability that the set leaves open, and nothing that is against it.
 */
static arb_status check_own(const Dex *dex, const Phrase *phrase, const Set *set, Refusal *error) {
    BattleForms forms = pokemon_battle_forms(dex, set, ARB_POKEMON_NO_TYPE);
    const Battler *last = &forms.at[forms.count - 1];
    if (phrase->species != set->species && phrase->species != last->species &&
        !(pokemon_forms[phrase->species].flags & FORM_PASSING &&
          pokemon_number(phrase->species) == pokemon_number(set->species) &&
          !pokemon_is_mega(phrase->species)))
        return refuse_other(pokemon_name(ARB_POKEMON_SPECIES, phrase->species),
                            pokemon_name(ARB_POKEMON_SPECIES, last->species), error);
    if (phrase->item && set->item && phrase->item != set->item)
        return refuse_other(pokemon_name(ARB_POKEMON_ITEM, phrase->item),
                            pokemon_name(ARB_POKEMON_ITEM, set->item), error);
    if (phrase->ability && last->ability && phrase->ability != last->ability &&
        phrase->species == last->species)
        return refuse_other(pokemon_name(ARB_POKEMON_ABILITY, phrase->ability),
                            pokemon_name(ARB_POKEMON_ABILITY, last->ability), error);
    return ARB_OK;
}

static arb_status check_level(int level, const Set *set, Refusal *error) {
    if (!level || level == set->level) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "goal-of-another-level",
                  "this goal is for level {level}, and the spread for level {own}", level,
                  set->level);
}

/* Its own side of the line may name it again, as a line that was pasted does. Its EVs are passed
 * over. */
static arb_status read_own_side(const Dex *dex, Text text, bool with_move, Mention *own,
                                Refusal *error) {
    Phrase *phrase = &own->phrase;
    if (phrase_read_more(dex, text, with_move, phrase, NULL) != ARB_OK) {
        if (phrase_read(dex, text, with_move, phrase, NULL) != ARB_OK) {
            *phrase = (Phrase){0};
            return phrase_read_more(dex, text, with_move, phrase, error);
        }
        TRY(check_own(dex, phrase, &own->set, error));
    }
    phrase->species = phrase->trained = phrase->bred = phrase->has_bare_evs = 0;
    return check_level(phrase->level, &own->set, error);
}

static arb_status read_mentions(const Dex *dex, GoalKind kind, Text text,
                                Mention mentions[ROLE_COUNT], Refusal *error) {
    Text attacker = text, defender = {text.end, text.end};
    if (!line_split(text, &attacker, &defender) && kind == GOAL_KNOCK_OUT)
        return REFUSE(error, ARB_SYNTAX, "target-missing",
                      "{text} has no \"vs.\", as in \"Outrage vs. 0 HP / 4 Def Latios\"", text);
    if (kind == GOAL_SURVIVE) {
        TRY(phrase_read(dex, attacker, true, &mentions[ATTACKING].phrase, error));
        return read_own_side(dex, defender, false, &mentions[DEFENDING], error);
    }
    TRY(read_own_side(dex, attacker, true, &mentions[ATTACKING], error));
    return phrase_read(dex, defender, false, &mentions[DEFENDING].phrase, error);
}

/* What a goal says of the Pokémon holds over what was said for all of them. */
static void inherit(const Participant *own, Participant *participant) {
    Set named = participant->set;
    participant->set = own->set;
    if (!own->set.item) participant->set.item = named.item;
    if (!own->set.ability) participant->set.ability = named.ability;
    participant->enters |= own->enters;
    participant->conditions = conditions_joined(own->conditions, participant->conditions);
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
        if (!participant->boosts.at[stage]) participant->boosts.at[stage] = own->boosts.at[stage];
    if (!participant->hp && !participant->hp_percent) {
        participant->hp = own->hp;
        participant->hp_percent = own->hp_percent;
    }
    if (!participant->tera) participant->tera = own->tera;
    if (!participant->status) participant->status = own->status;
    if (!participant->allies_fainted) participant->allies_fainted = own->allies_fainted;
}

/* A bare number is a Speed, and not a place in the dex. */
static arb_status read_race(const Dex *dex, Text text, const Participant *own, Goal *goal,
                            Warnings *warnings, Refusal *error) {
    enum { MOST_SPEED = 10000 };
    Mention mentions[ROLE_COUNT] = {mention_of_set(&own->set), mention_of_set(&own->set)};
    Text own_side = {text.at, text.at};
    line_split(text, &own_side, &text);
    TRY(read_own_side(dex, own_side, false, &mentions[ATTACKING], error));
    int64_t speed = 0;
    Text rest = text_trim(text);
    while (is_digit(scan_peek(&rest))) rest.at++;
    TRY(text_empty(rest) ? text_to_integer(text_trim(text), "a Speed", 1, MOST_SPEED, &speed, error)
                         : mention_read(dex, text, &mentions[DEFENDING], warnings, error));
    if (mentions[DEFENDING].phrase.is_by_number)
        return REFUSE(error, ARB_SYNTAX, "speed-with-more",
                      "{text} is neither a Speed alone nor a Pokémon's name", text_trim(text));
    Participant ours = participant_of_mention(dex, &mentions[ATTACKING]);
    goal->speed = (uint16_t)speed;
    goal->encounter = encounter_alone(dex, &ours, field_of_mentions(dex, mentions));
    if (!speed)
        goal->encounter.sides[DEFENDING] = participant_of_mention(dex, &mentions[DEFENDING]);
    return ARB_OK;
}

/* A whole line with its result may show a level and a double battle by that result alone. */
static arb_status fit_to_result(const Dex *dex, Text text, const Set *own, Goal *goal,
                                Warnings *warnings, Refusal *error) {
    CalculatorLine line;
    Encounter stated;
    if (line_read(dex, text, &line, NULL) != ARB_OK || !line.has_range) return ARB_OK;
    encounter_of_line(dex, &line, &stated, NULL);
    if (encounter_check_standing(&stated, NULL) != ARB_OK ||
        encounter_settle_play(&stated, NULL) != ARB_OK)
        return ARB_OK;
    Role other = role_other(goal_role(goal));
    uint8_t level = stated.sides[other].set.level;
    encounter_fit_to_line(&line, false, &stated, warnings);
    goal->encounter.field |= stated.field & FIELD_OF(FIELD_DOUBLES);
    goal->encounter.sides[other].set = stated.sides[other].set;
    return level == stated.sides[other].set.level
               ? ARB_OK
               : check_level(stated.sides[other].set.level, own, error);
}

static arb_status read_hit(const Dex *dex, Text whole, const Participant *own, Goal *goal,
                           Warnings *warnings, Refusal *error) {
    TRY(cut_endings(&whole, goal, error));
    Text question = line_without_result(whole);
    Mention mentions[ROLE_COUNT] = {0};
    mentions[goal_role(goal)].set = own->set;
    TRY(read_mentions(dex, goal->kind, question, mentions, error));
    encounter_of_mentions(dex, mentions, &goal->encounter, warnings);
    line_take_aftermath((Text){question.end, whole.end}, &goal->encounter);
    return fit_to_result(dex, whole, &own->set, goal, warnings, error);
}

arb_status goal_read(const Dex *dex, GoalKind kind, Text text, const Participant *own,
                     const Standing *standing, Goal *goal, Warnings *warnings, Refusal *error) {
    *goal = (Goal){kind};
    Encounter *encounter = &goal->encounter;
    Role role = goal_role(goal);
    TRY(line_check_size(text, error));
    text = line_without_marks(text);
    if (kind == GOAL_OUTSPEED)
        TRY(read_race(dex, line_without_result(text), own, goal, warnings, error));
    if (kind != GOAL_OUTSPEED) TRY(read_hit(dex, text, own, goal, warnings, error));
    inherit(own, &encounter->sides[role]);
    standing_apply_side(dex, &standing->sides[DEFENDING], &encounter->sides[role_other(role)]);
    encounter->field = field_joined(standing->field, encounter->field & ~standing->cleared);
    encounter->on_entry = standing->on_entry;
    if (encounter->sides[DEFENDING].conditions & CONDITIONS_OF(CONDITION_TAILWIND))
        goal->speed *= 2;
    /* HP in points can be checked only once there are EVs. */
    if (encounter->sides[role].hp)
        return REFUSE(error, ARB_USAGE, "hp-in-points",
                      "its own HP must be a share, such as 75%, since EVs change the points");
    TRY(encounter_check_standing(encounter, error));
    return kind == GOAL_OUTSPEED ? ARB_OK : encounter_settle_play(encounter, error);
}
