#include "magic/notation/summary.h"

#include "magic/notation/describe.h"
#include "magic/notation/summary_terms.h"

#include <stdlib.h>

static void actions_write(Out *out, const Action *action);

/* Writes the names of the bits that are set. */
static void write_bits(Out *out, uint64_t bits, const char *const *names, size_t count,
                       const char *joint) {
    const char *before = "";
    for (size_t bit = 0; bit < count; bit++) {
        if (!(bits >> bit & 1) || !names[bit]) continue;
        out_format(out, "%s%s", before, names[bit]);
        before = joint;
    }
}

/* Anything but a number or one bracket is put in brackets. */
static void write_quantity(Out *out, const Amount *amount) {
    bool is_bare = amount->kind == AMOUNT_NUMBER || amount->kind == AMOUNT_SUM ||
                   amount->kind == AMOUNT_THAT_MUCH;
    out_string(out, is_bare ? "" : "(");
    amount_write(out, amount);
    out_string(out, is_bare ? "" : ")");
}

static void write_size(Out *out, const Change *change) {
    const Amount *parts[] = {change->power, change->toughness};
    for (size_t at = 0; at < COUNT_OF(parts); at++) {
        if (at > 0) out_char(out, '/');
        if (parts[at] && change->kind == CHANGE_SIZE &&
            (parts[at]->kind != AMOUNT_NUMBER || parts[at]->number >= 0))
            out_char(out, '+');
        if (parts[at]) write_quantity(out, parts[at]);
        if (!parts[at]) out_string(out, "as printed");
    }
}

static void write_limit(Out *out, const char *before, unsigned number, const char *after) {
    if (number) out_format(out, "%s%u%s", before, number, after);
}

static void traits_write(Out *out, const Permanent *traits, unsigned groups) {
    static const char *const rules[RULE_COUNT] = {"hexproof",
                                                  "shroud",
                                                  "ward",
                                                  "ward",
                                                  "umbra armor",
                                                  "can't be sacrificed",
                                                  "doesn't untap",
                                                  "can attack with defender",
                                                  "can't attack alone",
                                                  "can't block alone",
                                                  "damage by toughness",
                                                  "may deal damage as if unblocked",
                                                  "no combat damage",
                                                  "its damage can't be prevented",
                                                  "triggers nothing by entering",
                                                  "can't lose",
                                                  "stays attached",
                                                  "its combat damage can't be prevented",
                                                  "activates no ability"};
    creature_write_attributes(out, traits, groups, " ");
    if (groups & DESCRIBE_TYPES && traits->kinds & KIND_ANIMATED) out_string(out, " creature");
    if (traits->rules) out_string(out, traits->keywords ? ", " : " ");
    write_bits(out, traits->rules, rules, RULE_COUNT, ", ");
    if (traits->more_blocks == ANY_NUMBER_OF_BLOCKS) {
        out_string(out, " can block any number");
    } else {
        write_limit(out, " can block ", traits->more_blocks, " more");
    }
    write_limit(out, " can't be blocked by fewer than ", traits->least_blockers, "");
    write_limit(out, " can't be blocked by more than ", traits->most_blockers, "");
    write_limit(out, " needs ", traits->attack_cost, " mana to attack");
    write_limit(out, " needs ", traits->block_cost, " mana to block");
    write_limit(out, " crews with ", traits->crew_bonus, " more power");
    for (const Ability *ability = traits->abilities; ability; ability = ability->next) {
        out_string(out, " \"");
        ability_write(out, ability);
        out_char(out, '"');
    }
}

void change_write(Out *out, const Change *change) {
    static const char *const openings[] = {"is also",
                                           "is",
                                           "is not a creature",
                                           "is also",
                                           "is",
                                           "has",
                                           "has protection from ",
                                           "loses",
                                           "loses all abilities",
                                           "can't have",
                                           "has the size ",
                                           "has the base size ",
                                           "gets ",
                                           "has the rule:",
                                           "can't be blocked by ",
                                           "can't block ",
                                           "must block this card"};
    bool of_colour = change->kind == CHANGE_ADD_COLOURS || change->kind == CHANGE_SET_COLOURS;
    out_string(out, openings[change->kind]);
    size_t size = out->size;
    if (change->traits)
        traits_write(out, change->traits,
                     of_colour
                         ? DESCRIBE_COLOURS
                         : DESCRIBE_KEYWORDS | (change->kind < CHANGE_GAIN ? DESCRIBE_TYPES : 0U));
    if ((change->kind == CHANGE_GAIN || change->kind == CHANGE_RULES) && out->size == size)
        out_string(out, " something with no effect in combat");
    if (change->kind == CHANGE_ADD_TYPES && !change->traits) out_string(out, " the chosen type");
    if (change->power || change->toughness) write_size(out, change);
    if (change->kind == CHANGE_PROTECT)
        out_string(out, change->noun ? "the colors of " : "the chosen color");
    if (change->noun) noun_write(out, change->noun);
    if (change->test) description_write(out, "a", change->test);
}

static void changes_write(Out *out, const Noun *noun, const Change *change) {
    noun_write(out, noun);
    for (const char *joint = " "; change; change = change->next, joint = " and ") {
        out_string(out, joint);
        change_write(out, change);
    }
}

static void selections_write(Out *out, const Selection *selection) {
    for (; selection; selection = selection->next) {
        out_string(out, selection->is_target ? "target " : "choose ");
        description_write(out, selection->is_optional ? "up to one" : "a", selection->test);
        if (selection->chooser) out_string(out, ", as picked by ");
        if (selection->chooser) noun_write(out, selection->chooser);
        out_string(out, "; ");
    }
}

static void write_states(Out *out, uint32_t states) {
    out_string(out, states & STATE_FLEETING   ? " is gone by the end of the turn"
                    : states & STATE_RENOWNED ? " becomes renowned"
                                              : "");
    out_format(out, "%s%s", states & ARB_MAGIC_TAPPED ? ", tapped" : "",
               states & STATE_ATTACKING ? ", attacking" : "");
}

static void write_token(Out *out, const Permanent *token) {
    if (!(token->kinds & KIND_NONCREATURE))
        out_format(out, "%d/%d ", (int)token->power, (int)token->toughness);
    out_untrusted(out, text_of(token->name));
    traits_write(out, token, DESCRIBE_KEYWORDS);
}

static void write_counters(Out *out, const Action *action) {
    const Amount *amount = action->amount ? action->amount : &(Amount){AMOUNT_NUMBER, .number = 1};
    bool is_number = amount->kind == AMOUNT_NUMBER, loses = is_number && amount->number < 0;
    out_string(out, loses ? " loses " : " gets ");
    if (loses && amount->number == -AMOUNT_LIMIT) {
        out_string(out, "all");
    } else {
        write_quantity(out, loses ? &(Amount){AMOUNT_NUMBER, .number = -amount->number} : amount);
    }
    out_char(out, ' ');
    out_untrusted(out, text_of(action->name));
    out_string(out, is_number && llabs(amount->number) == 1 ? " counter" : " counters");
}

static void write_field(Out *out, const Action *action, char field) {
    static const char *const durations[] = {" until end of turn", " until your next turn", ""};
    switch (field) {
    case 'N': noun_write(out, action->noun); break;
    case 's': out_string(out, noun_is_you(action->noun) ? "" : "s"); break;
    case 'S': noun_write(out, action->source); break;
    case 'A':
        write_quantity(out,
                       action->amount ? action->amount : &(Amount){AMOUNT_NUMBER, .number = 1});
        break;
    case 'R':
        if (action->amount) write_quantity(out, action->amount);
        out_string(out, action->amount ? " times, " : "");
        break;
    case 'K':
        if (action->kind == ACT_RETURN && action->name) out_string(out, " and");
        if (action->name) write_counters(out, action);
        break;
    case 'C':
        changes_write(out, action->noun, action->changes);
        out_string(out, durations[action->duration]);
        break;
    case 'T': condition_write(out, action->test); break;
    case 'L': selections_write(out, action->selections); break;
    case 'B': actions_write(out, action->body); break;
    case 'O':
        if (!action->otherwise) break;
        out_string(out, ", or else (");
        actions_write(out, action->otherwise);
        out_char(out, ')');
        break;
    case 'G':
        noun_write(out, action->noun);
        out_string(out, action->flags ? " can't be regenerated"
                                      : " regenerates if it would be destroyed");
        break;
    case 'E': ability_write(out, action->token->abilities); break;
    case 'F': write_states(out, action->flags); break;
    default: write_token(out, action->token);
    }
}

static bool needs_mana(const Action *action) { return action->kind == ACT_IF && action->flags; }

static void actions_write(Out *out, const Action *action) {
    static const char *const sentences[] = {[ACT_CHANGE] = "%C",
                                            [ACT_COUNTERS] = "%N%K",
                                            [ACT_MOVE_COUNTERS] = "%N gets the counters of %S",
                                            [ACT_PROLIFERATE] = "proliferate",
                                            [ACT_STATE] = "%N%F",
                                            [ACT_DAMAGE] = "%S deals %A damage to %N",
                                            [ACT_FIGHT] = "%S fights %N",
                                            [ACT_GAIN_LIFE] = "%N gain%s %A life",
                                            [ACT_LOSE_LIFE] = "%N lose%s %A life",
                                            [ACT_POISON] = "%N get%s %A poison",
                                            [ACT_DESTROY] = "destroy %N",
                                            [ACT_SACRIFICE] = "sacrifice %N",
                                            [ACT_EXILE] = "exile %N",
                                            [ACT_BOUNCE] = "return %N to its owner's hand",
                                            [ACT_RETURN] = "%N comes back%F%K",
                                            [ACT_TAP] = "tap %N",
                                            [ACT_UNTAP] = "untap %N",
                                            [ACT_REMOVE_FROM_COMBAT] = "remove %N from combat",
                                            [ACT_REGENERATE] = "%G",
                                            [ACT_REPLACE] = "for this turn, %E",
                                            [ACT_CREATE] = "%N create%s %A x %M%F",
                                            [ACT_DRAW] = "%N draw%s %A",
                                            [ACT_OFF_BOARD] = "something off the battlefield",
                                            [ACT_CHOOSE] = "%N must (%R%L%B)",
                                            [ACT_MAY] = "%N may (%B)%O",
                                            [ACT_IF] = "if %T (%B)%O",
                                            [ACT_AT_END_OF_COMBAT] = "at end of combat (%B)",
                                            [ACT_AFTER_COMBAT] = "something after this combat",
                                            [ACT_UNREAD] = "something that was not read"};
    if (!action) out_string(out, "nothing");
    for (; action; action = action->next) {
        if (action->kind == ACT_OFF_BOARD && action->next && action->next->kind == ACT_OFF_BOARD)
            continue;
        const char *at = needs_mana(action) ? "no mana is paid%O" : sentences[action->kind];
        for (; *at; at++) {
            if (*at == '%') {
                write_field(out, action, *++at);
            } else {
                out_char(out, *at);
            }
        }
        if (action->next) out_string(out, "; ");
    }
}

/* What the subject does, as said of one and of "you" or several; and what comes before the other.
 */
static const struct {
    const char *of_one, *of_many, *before_other;
} verbs[] = {{"begins its combat", "begin your combat"},
             {"attacks", "attack", " "},
             {"blocks", "block", " "},
             {"is blocked", "are blocked", " by "},
             {"is unblocked", "are unblocked"},
             {"deals damage", "deal damage", " to "},
             {"is dealt damage", "are dealt damage", " by "},
             {"dies", "die"},
             {"leaves", "leave"},
             {"is tapped", "are tapped", " by "},
             {"gains life", "gain life"},
             {"loses life", "lose life"},
             {"ends its combat", "end your combat"},
             {"enters", "enter"},
             {"is sacrificed", "are sacrificed"},
             {"is untapped", "are untapped", " by "},
             {"is targeted", "are targeted", " by "},
             {"gets counters", "get counters", " from "},
             {"draws", "draw"},
             {"crews", "crew", " "},
             {"moves cards", "move cards"},
             {"gets a land", "get a land"},
             {"takes some other action", "take some other action"},
             {"comes to another step", "come to another step"},
             {"casts or activates something", "cast or activate something"},
             {"deals early damage", "deal early damage"},
             {"casts", "cast", " "},
             {"activates an ability", "activate an ability"},
             {"is targeted by a spell", "are targeted by a spell", " from "}};

static void write_happenings(Out *out, const Cue *cue, bool is_many) {
    const char *joint = " ";
    for (size_t bit = 0; bit < COUNT_OF(verbs); bit++) {
        if (!(cue->on >> bit & 1)) continue;
        out_format(out, "%s%s", joint, is_many ? verbs[bit].of_many : verbs[bit].of_one);
        joint = " or ";
        if (!cue->other) continue;
        out_string(out, verbs[bit].before_other ? verbs[bit].before_other : " with ");
        description_write(out, "a", cue->other);
    }
}

static void cue_write(Out *out, const Cue *cue) {
    bool is_named = cue->subject && cue->subject->kind == TEST_IS,
         is_group = cue->subject && !is_named && cue->tallying == ONCE_FOR_ALL;
    if (!cue->subject)
        out_string(out, cue->on & (ON_COMBAT | ON_END_OF_COMBAT) ? "a player" : "anything");
    if (is_group) out_string(out, "one or more ");
    if (cue->subject) description_write(out, is_group ? NULL : "a", cue->subject);
    write_happenings(out, cue, is_group || (is_named && noun_is_you(cue->subject->noun)));
    if (cue->counter) out_string(out, " of the kind ");
    if (cue->counter) out_untrusted(out, text_of(cue->counter));
    if (cue->damage)
        out_string(out, cue->damage == COMBAT_DAMAGE ? " in combat" : " outside combat");
    if (cue->condition) out_string(out, " while ");
    if (cue->condition) condition_write(out, cue->condition);
}

static void cost_write(Out *out, const Ability *trick) {
    const Cost *cost = trick->cost;
    out_format(out, "%s for %u%s mana",
               trick->is_spell                  ? "cast"
               : trick->kind == ABILITY_OF_HAND ? "from a hand"
                                                : "activate",
               (unsigned)mana_total(&cost->mana), cost->x_count ? " and X" : "");
    if (cost->other) out_string(out, ", or life for some of it");
    if (cost->taps || cost->untaps)
        out_string(out, cost->taps ? ", tapping this card" : ", untapping this card");
    write_limit(out, ", ", (unsigned)cost->life, " life");
    write_limit(out, ", discarding ", cost->discards, "");
    if (!cost->actions) return;
    out_string(out, ", and (");
    actions_write(out, cost->actions);
    out_char(out, ')');
}

void ability_write(Out *out, const Ability *ability) {
    static const char *const replacements[] = {
        "it does not happen", "prevent it", "prevent ",
        "multiply it by ",    "add ",       "make it at least "};
    if (ability_is_trick(ability)) cost_write(out, ability);
    for (const Cue *cue = ability->cues; cue; cue = cue->next) {
        out_string(out, cue != ability->cues                 ? "; or when "
                        : ability->kind == ABILITY_TRIGGERED ? "when "
                                                             : "just before ");
        cue_write(out, cue);
    }
    if (ability->once_each_turn) out_string(out, ", once a turn");
    if (ability->condition)
        out_string(out, ability->cues || ability->cost ? ", if " : "as long as ");
    if (ability->condition) condition_write(out, ability->condition);
    if (ability->cues || ability->cost || ability->condition) out_string(out, ": ");
    if (ability->kind == ABILITY_STATIC) changes_write(out, ability->noun, ability->changes);
    if (ability->kind == ABILITY_REPLACEMENT) out_string(out, replacements[ability->replacement]);
    if (ability->kind >= ABILITY_CREW)
        out_string(out, ability->kind == ABILITY_CREW      ? "crew "
                        : ability->kind == ABILITY_BETWEEN ? "in another step"
                                                           : "not read");
    if (ability->amount) amount_write(out, ability->amount);
    for (const Mode *mode = ability->modes; mode; mode = mode->next) {
        out_string(out, mode != ability->modes                 ? "; or, as another mode, "
                        : ability->kind == ABILITY_REPLACEMENT ? "; "
                                                               : "");
        selections_write(out, mode->targets);
        actions_write(out, mode->actions);
    }
}
