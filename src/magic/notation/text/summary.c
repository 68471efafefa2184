#include "magic/notation/text/summary.h"

#include "magic/model/creature_types.h"
#include "magic/model/keywords.h"
#include "magic/model/qualities.h"
#include "magic/notation/attributes.h"
#include "magic/notation/describe.h"

static void test_write(Out *out, const Test *test);
static void amount_write(Out *out, const Amount *amount);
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

static void noun_write(Out *out, const Noun *noun) {
    static const char *const names[] = {[NOUN_SELF] = "this",
                                        [NOUN_BEARER] = "its bearer",
                                        [NOUN_SUBJECT] = "that one",
                                        [NOUN_OTHER] = "the other",
                                        [NOUN_AFFECTED] = "each one",
                                        [NOUN_CANDIDATE] = "it",
                                        [NOUN_CHOSEN] = "choice ",
                                        [NOUN_YOU] = "you",
                                        [NOUN_OPPONENT] = "the opponent",
                                        [NOUN_ACTIVE_PLAYER] = "the attacking player",
                                        [NOUN_DEFENDING_PLAYER] = "the defender",
                                        [NOUN_CHOOSER] = "the chooser",
                                        [NOUN_CONTROLLER] = "the controller of ",
                                        [NOUN_ALL] = "each [",
                                        [NOUN_MADE] = "the new tokens",
                                        [NOUN_BOTH] = ""};
    out_string(out, names[noun->kind]);
    if (noun->kind == NOUN_CHOSEN) out_integer(out, noun->slot + 1);
    if (noun->of) noun_write(out, noun->of);
    if (noun->also) out_string(out, " and ");
    if (noun->also) noun_write(out, noun->also);
    if (noun->kind != NOUN_ALL) return;
    test_write(out, noun->test);
    out_char(out, ']');
}

static void write_value(Out *out, const Test *test) {
    const char *joint = "";
    if (test->kind == TEST_TYPE) out_string(out, magic_types[test->value]);
    if (test->kind == TEST_KEYWORD) out_format(out, "with %s", magic_keywords[test->value].name);
    if (test->kind == TEST_KIND && !test->value) out_string(out, "never on the battlefield");
    for (unsigned bit = 0; test->kind != TEST_TYPE && test->kind != TEST_KEYWORD && bit < 64;
         bit++) {
        if (!(test->value >> bit & 1)) continue;
        out_format(out, "%s%s", joint,
                   test->kind == TEST_KIND      ? magic_kinds[bit]
                   : test->kind == TEST_QUALITY ? magic_qualities[bit].name
                   : test->kind == TEST_LAND    ? magic_kinds_of_land[bit].name
                                                : creature_state_name(1U << bit));
        joint = " or ";
    }
}

static void write_grouped(Out *out, const Test *test, TestKind within) {
    bool groups = test && test->kind <= TEST_OR && test->kind != within;
    if (groups) out_char(out, '(');
    test_write(out, test);
    if (groups) out_char(out, ')');
}

static void test_write(Out *out, const Test *test) {
    static const char *const words[] = {[TEST_NOT] = "not ",
                                        [TEST_OF] = "",
                                        [TEST_DONE] = "that was done",
                                        [TEST_HIDDEN] = "the cards allow",
                                        [TEST_IS] = "",
                                        [TEST_CONTROLLED_BY] = "of ",
                                        [TEST_PLAYER] = "player",
                                        [TEST_ACTIVE] = "in their turn",
                                        [TEST_PERMANENT] = "permanent",
                                        [TEST_NAMED] = "named ",
                                        [TEST_CHOSEN_COLOUR] = "of the chosen color",
                                        [TEST_CHOSEN_TYPE] = "of the chosen type",
                                        [TEST_SHARES_COLOUR] = "sharing a color with ",
                                        [TEST_SHARES_TYPE] = "sharing a type with ",
                                        [TEST_ATTACKING] = "attacking",
                                        [TEST_BLOCKING] = "blocking",
                                        [TEST_BLOCKED] = "blocked",
                                        [TEST_UNBLOCKED] = "unblocked",
                                        [TEST_FIGHTS] = "fighting ",
                                        [TEST_BEARS] = "bearing ",
                                        [TEST_ATTACHED_TO] = "attached to ",
                                        [TEST_DAMAGED] = "damaged",
                                        [TEST_HAS_DAMAGED] = "that damaged ",
                                        [TEST_DAMAGED_BY] = "damaged by "};
    if (!test) {
        out_string(out, "any");
    } else if (test->kind <= TEST_OR) {
        write_grouped(out, test->first, test->kind);
        out_string(out, test->kind == TEST_AND ? ", " : " or ");
        write_grouped(out, test->second, test->kind);
    } else if (test->kind == TEST_AT_LEAST) {
        amount_write(out, test->amount);
        out_string(out, " >= ");
        amount_write(out, test->than);
    } else if (test->kind == TEST_HIDDEN && test->amount) {
        out_string(out, "it is so, which is not followed");
    } else if (!words[test->kind]) {
        write_value(out, test);
    } else {
        out_string(out, words[test->kind]);
        if (test->name) out_untrusted(out, text_of(test->name));
        if (test->noun) noun_write(out, test->noun);
        if (test->kind == TEST_OF) out_string(out, " is ");
        if (test->first || test->kind <= TEST_OF) write_grouped(out, test->first, TEST_NOT);
    }
}

static void amount_write(Out *out, const Amount *amount) {
    static const char *const words[] = {[AMOUNT_HALF] = "half ",
                                        [AMOUNT_THAT_MUCH] = "that much",
                                        [AMOUNT_KEYWORD_N] = "N",
                                        [AMOUNT_COUNT] = "count of ",
                                        [AMOUNT_POWER] = "power of ",
                                        [AMOUNT_TOUGHNESS] = "toughness of ",
                                        [AMOUNT_MANA_VALUE] = "mana value of ",
                                        [AMOUNT_DEVOTION] = "devotion of ",
                                        [AMOUNT_COUNTERS] = "counters on ",
                                        [AMOUNT_LIFE] = "life of ",
                                        [AMOUNT_POISON] = "poison of ",
                                        [AMOUNT_LIFE_GAINED] = "life gained in combat by ",
                                        [AMOUNT_LIFE_LOST] = "life lost in combat by ",
                                        [AMOUNT_FACT] = "(a fact) of ",
                                        [AMOUNT_COLOURS] = "colors of ",
                                        [AMOUNT_LAND_TYPES] = "basic land types of ",
                                        [AMOUNT_DEAD] = "deaths of "};
    if (amount->kind == AMOUNT_NUMBER) {
        out_integer(out, amount->number);
    } else if (amount->kind == AMOUNT_PRODUCT && amount->first->kind == AMOUNT_NUMBER &&
               amount->first->number == 1) {
        amount_write(out, amount->second);
    } else if (amount->second) {
        out_char(out, '(');
        amount_write(out, amount->first);
        out_string(out, amount->kind == AMOUNT_SUM ? " + " : " x ");
        amount_write(out, amount->second);
        out_char(out, ')');
    } else {
        out_string(out, amount->greatest ? "greatest " : amount->least ? "least " : "");
        if (amount->name) out_untrusted(out, text_of(amount->name));
        out_format(out, "%s%s", amount->name ? " " : "", words[amount->kind]);
        if (amount->first) amount_write(out, amount->first);
        if (amount->noun) noun_write(out, amount->noun);
    }
}

static void write_size(Out *out, const Change *change) {
    const Amount *parts[] = {change->power, change->toughness};
    for (size_t at = 0; at < COUNT_OF(parts); at++) {
        if (at > 0) out_char(out, '/');
        if (parts[at] && change->kind == CHANGE_SIZE &&
            (parts[at]->kind != AMOUNT_NUMBER || parts[at]->number >= 0))
            out_char(out, '+');
        if (parts[at]) amount_write(out, parts[at]);
        if (!parts[at]) out_char(out, '-');
    }
}

static void write_limit(Out *out, const char *words, unsigned number) {
    if (number) out_format(out, " %s %u", words, number);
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
                                                  "stays attached"};
    creature_write_attributes(out, traits, groups, " ");
    if (groups & DESCRIBE_TYPES && traits->kinds & KIND_ANIMATED) out_string(out, " creature");
    if (traits->rules) out_char(out, ' ');
    write_bits(out, traits->rules, rules, RULE_COUNT, ", ");
    write_limit(out, "more blocks:", traits->more_blocks);
    write_limit(out, "least blockers:", traits->least_blockers);
    write_limit(out, "most blockers:", traits->most_blockers);
    write_limit(out, "mana to attack:", traits->attack_cost);
    write_limit(out, "mana to block:", traits->block_cost);
    write_limit(out, "more power to crew:", traits->crew_bonus);
    for (const Ability *ability = traits->abilities; ability; ability = ability->next) {
        out_string(out, " \"");
        ability_write(out, ability);
        out_char(out, '"');
    }
}

void change_write(Out *out, const Change *change) {
    static const char *const verbs[] = {"is also",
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
                                        "is bound by:",
                                        "can't be blocked by ",
                                        "can't block ",
                                        "must block this"};
    bool of_colour = change->kind == CHANGE_ADD_COLOURS || change->kind == CHANGE_SET_COLOURS;
    out_string(out, verbs[change->kind]);
    if (change->traits)
        traits_write(out, change->traits,
                     of_colour
                         ? DESCRIBE_COLOURS
                         : DESCRIBE_KEYWORDS | (change->kind < CHANGE_GAIN ? DESCRIBE_TYPES : 0U));
    if (change->kind == CHANGE_ADD_TYPES && !change->traits) out_string(out, " the chosen type");
    if (change->power || change->toughness) write_size(out, change);
    if (change->kind == CHANGE_PROTECT)
        out_string(out, change->noun ? "the colors of " : "the chosen color");
    if (change->noun) noun_write(out, change->noun);
    if (!change->test) return;
    out_char(out, '[');
    test_write(out, change->test);
    out_char(out, ']');
}

static void changes_write(Out *out, const Noun *noun, const Change *change) {
    noun_write(out, noun);
    for (const char *joint = " "; change; change = change->next, joint = ", ") {
        out_string(out, joint);
        change_write(out, change);
    }
}

static void selections_write(Out *out, const Selection *selection) {
    for (; selection; selection = selection->next) {
        out_format(out, "choice %u is %sa %s[", selection->slot + 1,
                   selection->is_optional ? "at most " : "", selection->is_target ? "target " : "");
        test_write(out, selection->test);
        out_string(out, "]; ");
    }
}

static void write_field(Out *out, const Action *action, char field) {
    static const char *const durations[] = {" until end of turn", " until your next turn", ""};
    switch (field) {
    case 'N': noun_write(out, action->noun); break;
    case 'S': noun_write(out, action->source); break;
    case 'A':
        amount_write(out, action->amount ? action->amount : &(Amount){AMOUNT_NUMBER, .number = 1});
        break;
    case 'K': out_untrusted(out, text_of(action->name ? action->name : "no")); break;
    case 'C':
        changes_write(out, action->noun, action->changes);
        out_string(out, durations[action->duration]);
        break;
    case 'T': test_write(out, action->test); break;
    case 'L': selections_write(out, action->selections); break;
    case 'B': actions_write(out, action->body); break;
    case 'O': actions_write(out, action->otherwise); break;
    case 'F':
        out_string(out, action->flags & STATE_FLEETING   ? " goes at the end of the turn"
                        : action->flags & STATE_RENOWNED ? " becomes renowned"
                                                         : "");
        out_format(out, "%s%s", action->flags & ARB_MAGIC_TAPPED ? ", tapped" : "",
                   action->flags & STATE_ATTACKING ? ", attacking" : "");
        break;
    default:
        if (!(action->token->kinds & KIND_NONCREATURE))
            out_format(out, "%d/%d ", (int)action->token->power, (int)action->token->toughness);
        out_untrusted(out, text_of(action->token->name));
        traits_write(out, action->token, DESCRIBE_COLOURS | DESCRIBE_KEYWORDS);
    }
}

static void actions_write(Out *out, const Action *action) {
    static const char *const sentences[] = {[ACT_CHANGE] = "%C",
                                            [ACT_COUNTERS] = "%N gets %A %K counters",
                                            [ACT_MOVE_COUNTERS] = "%N gets the counters of %S",
                                            [ACT_PROLIFERATE] = "proliferate",
                                            [ACT_STATE] = "%N%F",
                                            [ACT_DAMAGE] = "%S deals %A damage to %N",
                                            [ACT_FIGHT] = "%S fights %N",
                                            [ACT_GAIN_LIFE] = "%N: gain %A life",
                                            [ACT_LOSE_LIFE] = "%N: lose %A life",
                                            [ACT_POISON] = "%N: get %A poison",
                                            [ACT_DESTROY] = "destroy %N",
                                            [ACT_SACRIFICE] = "sacrifice %N",
                                            [ACT_EXILE] = "exile %N",
                                            [ACT_BOUNCE] = "return %N to hand",
                                            [ACT_RETURN] = "%N comes back%F, with %K counters",
                                            [ACT_TAP] = "tap %N",
                                            [ACT_UNTAP] = "untap %N",
                                            [ACT_REMOVE_FROM_COMBAT] = "remove %N from combat",
                                            [ACT_CREATE] = "%N: create %A of %M%F",
                                            [ACT_DRAW] = "%N: draw %A",
                                            [ACT_OFF_BOARD] = "something off the battlefield",
                                            [ACT_CHOOSE] = "%N, %A x: (%L%B)",
                                            [ACT_MAY] = "%N may (%B), or else (%O)",
                                            [ACT_IF] = "if %T (%B), or else (%O)",
                                            [ACT_AT_END_OF_COMBAT] = "at end of combat (%B)",
                                            [ACT_AFTER_COMBAT] = "something after this combat",
                                            [ACT_UNREAD] = "not read"};
    if (!action) out_string(out, "nothing");
    for (; action; action = action->next) {
        for (const char *at = sentences[action->kind];
             *at && (action->otherwise || strcmp(at, ", or else (%O)") != 0); at++) {
            if (*at == '%')
                write_field(out, action, *++at);
            else
                out_char(out, *at);
        }
        if (action->next) out_string(out, "; ");
    }
}

static void cue_write(Out *out, const Cue *cue) {
    static const char *const verbs[] = {"combat begins",
                                        "attacks",
                                        "blocks",
                                        "is blocked",
                                        "is unblocked",
                                        "deals damage",
                                        "is dealt damage",
                                        "dies",
                                        "leaves",
                                        "is tapped",
                                        "gains life",
                                        "loses life",
                                        "combat ends",
                                        "enters",
                                        "is sacrificed",
                                        "is untapped",
                                        "is targeted",
                                        "gets counters",
                                        "draws",
                                        "crews",
                                        "cards move",
                                        "a land enters",
                                        "another action is taken",
                                        "another step comes",
                                        "a spell or ability is played"};
    if (cue->subject) {
        out_string(out, cue->tallying == ONCE_FOR_ALL ? "one or more [" : "[");
        test_write(out, cue->subject);
        out_string(out, "] ");
    }
    write_bits(out, cue->on, verbs, COUNT_OF(verbs), " or ");
    if (cue->counter) out_string(out, " of the kind ");
    if (cue->counter) out_untrusted(out, text_of(cue->counter));
    if (cue->damage)
        out_string(out, cue->damage == COMBAT_DAMAGE ? " in combat" : " outside combat");
    if (cue->other) {
        out_string(out, ", the other being [");
        test_write(out, cue->other);
        out_char(out, ']');
    }
    if (cue->condition) out_string(out, ", while ");
    if (cue->condition) test_write(out, cue->condition);
}

void ability_write(Out *out, const Ability *ability) {
    static const char *const replacements[] = {
        "it does not happen", "prevent it", "prevent ",
        "multiply it by ",    "add ",       "make it at least "};
    for (const Cue *cue = ability->cues; cue; cue = cue->next) {
        out_string(out, cue != ability->cues                 ? "; or when "
                        : ability->kind == ABILITY_TRIGGERED ? "when "
                                                             : "just before ");
        cue_write(out, cue);
    }
    if (ability->once_each_turn) out_string(out, ", once a turn");
    if (ability->condition) out_string(out, ability->cues ? ", if " : "as long as ");
    if (ability->condition) test_write(out, ability->condition);
    if (ability->cues || ability->condition) out_string(out, ": ");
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
