#include "pokemon/notation/calculator/goal_reader.h"

#include "pokemon/notation/calculator/line.h"
#include "pokemon/rules/battle/knockouts.h"
#include "pokemon/rules/battle/plays.h"

static bool is_count_of_uses(Text text, uint64_t *uses) {
    *uses = 2;
    if (text_is(text, "twice")) return true;
    bool has_in = scan_phrase(&text, "in");
    scan_spaces(&text);
    if (!scan_digits(&text, uses)) return false;
    if (!has_in) return text_is(text, "times") || text_is(text, "hko");
    return text_is(text, "hits") || text_is(text, "hit") || text_is(text, "uses") ||
           text_is(text, "use");
}

static arb_status cut_uses(Text *text, int *uses, Refusal *error) {
    *uses = 1;
    for (const char *at = text->at; at < text->end; at++) {
        uint64_t count;
        if (!is_space(*at) || !is_count_of_uses((Text){at, text->end}, &count)) continue;
        if (count < 1 || count > MOST_USES)
            return REFUSE(error, ARB_LIMIT, "too-many-uses",
                          "a goal has from 1 to {most} uses of its move", MOST_USES);
        *uses = (int)count;
        text->end = at;
        break;
    }
    return ARB_OK;
}

/* Its own side of the line may name it again, as a line that was pasted does. */
static arb_status read_own_side(const Dex *dex, Text text, bool with_move, Mention *own,
                                Refusal *error) {
    Phrase *phrase = &own->phrase;
    if (phrase_read_more(dex, text, with_move, phrase, NULL) == ARB_OK) return ARB_OK;
    if (phrase_read(dex, text, with_move, phrase, NULL) != ARB_OK) {
        *phrase = (Phrase){0};
        return phrase_read_more(dex, text, with_move, phrase, error);
    }
    Id named = phrase->species;
    phrase->species = phrase->trained = 0;
    if (pokemon_number(named) == pokemon_number(own->set.species)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "goal-of-another",
                  "this goal is for {named}, and the spread for {name}",
                  pokemon_name(ARB_POKEMON_SPECIES, named),
                  pokemon_name(ARB_POKEMON_SPECIES, own->set.species));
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
    participant->set = own->set;
    participant->conditions |= own->conditions;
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

static arb_status read_race(const Dex *dex, Text text, const Participant *own, Encounter *encounter,
                            Warnings *warnings, Refusal *error) {
    Mention ours = mention_of_set(&own->set), other;
    Text own_side = {text.at, text.at};
    line_split(text, &own_side, &text);
    TRY(read_own_side(dex, own_side, false, &ours, error));
    TRY(mention_read(dex, text, &other, warnings, error));
    *encounter = (Encounter){*dex,
                             {participant_at_speed(dex, &ours), participant_at_speed(dex, &other)},
                             field_joined(ours.phrase.field, other.phrase.field)};
    return ARB_OK;
}

arb_status goal_read(const Dex *dex, GoalKind kind, Text text, const Participant *own,
                     const Standing *standing, Goal *goal, Warnings *warnings, Refusal *error) {
    Encounter *encounter = &goal->encounter;
    goal->kind = kind;
    Role role = goal_role(goal);
    TRY(line_check_size(text, error));
    text = line_without_result(text);
    TRY(cut_uses(&text, &goal->uses, error));
    if (kind == GOAL_OUTSPEED) {
        TRY(read_race(dex, text, own, encounter, warnings, error));
    } else {
        Mention mentions[ROLE_COUNT] = {0};
        mentions[role].set = own->set;
        TRY(read_mentions(dex, kind, text, mentions, error));
        encounter_of_mentions(dex, mentions, encounter, warnings);
    }
    inherit(own, &encounter->sides[role]);
    standing_apply_side(dex, &standing->sides[DEFENDING], &encounter->sides[role_other(role)]);
    encounter->field = field_joined(standing->field, encounter->field);
    encounter->on_entry = standing->on_entry;
    /* HP in points can be checked only once there are EVs. */
    if (encounter->sides[role].hp)
        return REFUSE(error, ARB_USAGE, "hp-in-points",
                      "its own HP must be a share, such as 75%, since EVs change the points");
    TRY(encounter_check_standing(encounter, error));
    return kind == GOAL_OUTSPEED ? ARB_OK : encounter_settle_play(encounter, error);
}
