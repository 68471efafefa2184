#include "magic/notation/text/grammar.h"

static const Test *read_sources(Parser *parser) {
    Tallying tallying;
    if (sentence_has(parser, "source of your choice")) return NULL;
    const Test *test = read_party(parser, &tallying), *more;
    for (Parser ahead = *parser;
         test && take(&ahead, "and") && (more = read_party(&ahead, &tallying)); *parser = ahead)
        test = test_or(&ahead, test, more);
    return test;
}

static Ability *replacement_of(Parser *parser, const Cue *cue, Replacement replacement,
                               const Amount *amount) {
    return NEW(parser, Ability, ABILITY_REPLACEMENT, .cues = parser_keep(parser, cue, sizeof *cue),
               .replacement = replacement, .amount = amount);
}

/* "Prevent all combat damage that would be dealt to and dealt by this creature". */
static Ability *prevents_all(Parser *parser) {
    Cue cue = {ON_DAMAGES};
    if (!take(parser, "prevent all")) return NULL;
    cue.damage = read_damage_kind(parser);
    if (!take(parser, "damage")) return NULL;
    if (!take(parser, "that would be dealt")) {
        take(parser, "that");
        if (!(cue.subject = read_sources(parser)) || !take(parser, "would deal")) return NULL;
    }
    if (parser->on) read_duration(parser);
    if (take(parser, "to and dealt by")) {
        const Test *both = cue.other = read_sources(parser);
        cue.next = NEW(parser, Cue, ON_DAMAGES, both, .damage = cue.damage);
        return both ? replacement_of(parser, &cue, REPLACE_PREVENT_ALL, NULL) : NULL;
    }
    if (take(parser, "to") && !(cue.other = read_sources(parser))) return NULL;
    if (parser->on) read_duration(parser);
    if (take(parser, "by") && !(cue.subject = read_sources(parser))) return NULL;
    return replacement_of(parser, &cue, REPLACE_PREVENT_ALL, NULL);
}

/* For a time, it is given to one creature as an ability of its own. */
static Action *prevents_for_a_turn(Parser *parser) {
    DamageKind kind = take(parser, "prevent all") ? read_damage_kind(parser) : NONCOMBAT_DAMAGE;
    if (kind == NONCOMBAT_DAMAGE || !take(parser, "damage")) return NULL;
    bool is_passive = take(parser, "that would be dealt this? turn?");
    bool to = is_passive && take(parser, "to"), by = !is_passive || take(parser, "and dealt by|by");
    const Noun *noun = to || by ? read_permanent(parser) : NULL;

    if (!noun || !(is_passive || take(parser, "would deal")) ||
        !(read_duration(parser) || at_sentence_end(parser)))
        return NULL;
    const Test *self =
        test_about(parser, TEST_IS, NEW(parser, Noun, NOUN_SELF, .sorts = SORT_CREATURE));
    Cue cue = {ON_DAMAGES, to ? NULL : self, to ? self : NULL, .damage = kind};
    if (to && by) cue.next = NEW(parser, Cue, ON_DAMAGES, self, .damage = kind);
    Permanent *traits = NEW(parser, Permanent, 0);
    abilities_add(traits, replacement_of(parser, &cue, REPLACE_PREVENT_ALL, NULL),
                  parser->line->text);
    return NEW(parser, Action, ACT_CHANGE, noun,
               .changes = NEW(parser, Change, CHANGE_GAIN, traits));
}

/* A fog, which holds for whatever comes to fit it (611.2c). */
static Action *prevents_for_all(Parser *parser) {
    if (sentence_has(parser, "it|that creature|them|those")) return NULL;
    uint32_t slots = parser->slot_count;
    Ability *replacement = prevents_all(parser);
    read_duration(parser);
    if (!replacement || !parser->has_duration || parser->duration != UNTIL_END_OF_TURN ||
        parser->slot_count > slots)
        return NULL;
    Permanent *traits = NEW(parser, Permanent, 0);
    abilities_add(traits, replacement, parser->line->text);
    return NEW(parser, Action, ACT_REPLACE, .token = traits);
}

/* Where a trick may change who is in a group, the group is not fixed as this resolves. */
static Action *prevents_for_a_group(Parser *parser) {
    bool fits = parser->on & ON_PRIORITY && parser->slot_count == 0 &&
                !sentence_has(parser, "this creature|~|enchanted|equipped");
    return fits ? prevents_for_all(parser) : NULL;
}

FIRST_OF(Action, read_prevention, prevents_for_a_group, prevents_for_a_turn, prevents_for_all);

static bool read_damage_cue(Parser *parser, Cue *cue) {
    *cue = (Cue){ON_DAMAGES, .tallying = FOR_EACH_PAIR};
    Parser ahead = *parser;
    cue->damage = read_damage_kind(&ahead);
    if (take(&ahead, "damage would be dealt to")) {
        *parser = ahead;
        /* What else is done about it is done once for all the sources of one moment. */
        cue->tallying = ONCE_FOR_ALL;
        if (!(cue->other = read_sources(parser))) return false;
        if (take(parser, "while") && !(cue->condition = read_condition(parser))) return false;
        return !take(parser, "by") || (cue->subject = read_sources(parser));
    }
    if (!(cue->subject = read_sources(parser)) || !take(parser, "would deal")) return false;
    cue->damage = read_damage_kind(parser);
    return take(parser, "damage") && (!take(parser, "to") || (cue->other = read_sources(parser)));
}

static Ability *changes_damage(Parser *parser, const Cue *cue) {
    const Amount *amount;
    if (take(parser, "prevent that damage|prevent it|prevent all that damage"))
        return replacement_of(parser, cue, REPLACE_PREVENT_ALL, NULL);
    if (take(parser, "prevent half that damage , rounded up")) {
        amount = amount_sum(parser, NEW(parser, Amount, AMOUNT_THAT_MUCH), number_of(parser, 1));
        return replacement_of(parser, cue, REPLACE_PREVENT,
                              NEW(parser, Amount, AMOUNT_HALF, .first = amount));
    }
    if (take(parser, "prevent"))
        return (amount = read_quantity(parser)) && take(parser, "of that damage")
                   ? replacement_of(parser, cue, REPLACE_PREVENT, amount)
                   : NULL;
    take(parser, "instead");
    if (!take(parser, "it deals|that source deals|that creature deals")) return NULL;
    bool triples = take(parser, "triple that damage"),
         multiplies = triples || take(parser, "double that damage|twice that much damage");
    if (!multiplies && !take(parser, "that much damage plus|that much damage minus")) return NULL;
    Replacement replacement = multiplies                                ? REPLACE_MULTIPLY
                              : word_is_among(parser->word - 1, "plus") ? REPLACE_ADD
                                                                        : REPLACE_PREVENT;
    amount = multiplies ? number_of(parser, triples ? 3 : 2) : read_quantity(parser);
    if (take(parser, "to"))
        while (!peek(parser, "instead") && skip_word(parser))
            if (!word_is_among(parser->word - 1, "that permanent player creature or it you"))
                return NULL;
    take(parser, "instead");
    return amount ? replacement_of(parser, cue, replacement, amount) : NULL;
}

/* Only counters, life and tokens may follow, since those cannot set off more damage at once. */
static bool read_what_follows(Parser *parser, Ability *ability) {
    bool goes_on = take(parser, ",? and|, then") || !at_sentence_end(parser) ||
                   (end_sentence(parser) && !at_line_end(parser));
    if (!goes_on) return true;
    if (take(parser, "for each 1 damage prevented this way ,")) return false;
    const Action *actions = read_effect(parser);
    for (const Action *action = actions; action; action = action->next)
        if (action->kind != ACT_COUNTERS && action->kind != ACT_GAIN_LIFE &&
            action->kind != ACT_CREATE && action->kind != ACT_OFF_BOARD && action->kind != ACT_DRAW)
            return false;
    ability->modes = NEW(parser, Mode, NULL, actions);
    return actions && parser->slot_count == 0;
}

static Ability *if_damage(Parser *parser) {
    Cue cue;
    if (!take(parser, "if") || !read_damage_cue(parser, &cue) || !take(parser, ",")) return NULL;
    parser->on = ON_DAMAGES;
    bool has_one_recipient = cue.other && cue.other->kind == TEST_IS;
    if (!has_one_recipient) cue.tallying = FOR_EACH_PAIR;
    parser->it = parser->that = noun_of(parser, NOUN_OTHER);
    Ability *ability = changes_damage(parser, &cue);
    if (!ability && peek(parser, "put that many")) {
        const Action *instead = read_action(parser);
        ability = instead && take(parser, "instead")
                      ? replacement_of(parser, &cue, REPLACE_WITH_NOTHING, NULL)
                      : NULL;
        if (ability) ability->modes = NEW(parser, Mode, NULL, instead);
        return ability;
    }
    read_where_x(parser);
    return ability && read_what_follows(parser, ability) ? ability : NULL;
}

/* "If a source would deal an amount of damage less than N to ..., it deals N instead". */
static Ability *if_less_damage(Parser *parser) {
    Cue cue = {ON_DAMAGES, take(parser, "if") ? read_sources(parser) : NULL,
               .tallying = FOR_EACH_PAIR};
    if (!cue.subject || !take(parser, "would deal an amount of")) return NULL;
    cue.damage = read_damage_kind(parser);
    const Word *first = take(parser, "damage less than") ? parser->word : NULL;
    const Amount *least = first ? read_amount(parser) : NULL;
    const Word *end = parser->word;
    if (!least || (take(parser, "to") && !(cue.other = read_sources(parser))) ||
        !take(parser, ", that source deals damage equal to|, it deals damage equal to"))
        return NULL;
    for (; first < end; first++)
        if (strcmp(first->text, parser->word->text) != 0 || !skip_word(parser)) return NULL;
    return take(parser, "instead") ? replacement_of(parser, &cue, REPLACE_AT_LEAST, least) : NULL;
}

/* "twice that many", or "that much life plus 1". */
static Ability *more_of_it(Parser *parser, const Cue *cue) {
    const Amount *amount = NULL;
    Replacement replacement = REPLACE_ADD;
    while (!take(parser, "instead")) {
        if (take(parser, "twice that|three times that")) {
            amount = number_of(parser, word_is_among(parser->word - 2, "twice") ? 2 : 3);
            replacement = REPLACE_MULTIPLY;
        } else if (take(parser, "plus")) {
            if (peek(parser, "a|an|that") || !(amount = read_quantity(parser))) return NULL;
        } else if (!word_is_among(parser->word,
                                  "you they it that much many life gain* create* created of those "
                                  "tokens are put on permanent creature +1/+1 counters ~ this") ||
                   !skip_word(parser)) {
            return NULL;
        }
    }
    return amount ? replacement_of(parser, cue, replacement, amount) : NULL;
}

static Ability *if_more(Parser *parser) {
    Cue cue = {ON_ENTERS, test_is(parser, NOUN_YOU)};
    if (take(parser, "if an effect would create one or more tokens under your control ,|if one or "
                     "more tokens would be created under your control ,|if you would create one or "
                     "more tokens ,"))
        return more_of_it(parser, &cue);
    if (take(parser, "if one or more")) {
        cue = (Cue){ON_COUNTERS, .counter = read_counter_kind(parser)};
        return cue.counter && take(parser, "would be put on") &&
                       (cue.subject = read_sources(parser)) && take(parser, ",")
                   ? more_of_it(parser, &cue)
                   : NULL;
    }
    cue = (Cue){ON_GAINS_LIFE, take(parser, "if") ? read_sources(parser) : NULL};
    if (!cue.subject || !take(parser, "would gain life ,")) return NULL;
    return take(parser, "that player gains no life instead")
               ? replacement_of(parser, &cue, REPLACE_WITH_NOTHING, NULL)
               : more_of_it(parser, &cue);
}

static Ability *doubles_all(Parser *parser) {
    Cue cue = {ON_DAMAGES, take(parser, "double all damage that?") ? read_sources(parser) : NULL,
               .tallying = FOR_EACH_PAIR};
    return cue.subject && take(parser, "would deal")
               ? replacement_of(parser, &cue, REPLACE_MULTIPLY, number_of(parser, 2))
               : NULL;
}

static Ability *cannot_gain(Parser *parser) {
    Cue cue = {ON_GAINS_LIFE, read_sources(parser)};
    return cue.subject && take(parser, "can't gain life")
               ? replacement_of(parser, &cue, REPLACE_WITH_NOTHING, NULL)
               : NULL;
}

/* Of the cards that it speaks of, only those on the battlefield can come into a combat. */
static const Test *read_doomed(Parser *parser) {
    Description cards;
    Parser ahead = *parser;
    if (!take(&ahead, "a|an") || !read_description(&ahead, &cards) || !cards.is_card)
        return read_sources(parser);
    bool with_tokens = word_is_among(ahead.word - 1, "token") || take(&ahead, "or token");
    *parser = ahead;
    return test_and(parser, cards.test,
                    with_tokens ? NULL
                                : test_not(parser, test_with(parser, TEST_STATE, ARB_MAGIC_TOKEN)));
}

static Ability *if_dies(Parser *parser) {
    Cue cue = {ON_DIES, take(parser, "if") ? read_doomed(parser) : NULL, .tallying = FOR_EACH_PAIR};
    if (!cue.subject) return NULL;
    if (take(parser, "would be put into")) {
        const Noun *owner = take(parser, "a") ? NULL : read_player_owner(parser);
        if (owner)
            cue.subject =
                test_and(parser, cue.subject, test_about(parser, TEST_CONTROLLED_BY, owner));
        if (!take(parser, "graveyard from anywhere|graveyard from the battlefield")) return NULL;
    } else if (!take(parser, "would die|would leave the battlefield")) {
        return NULL;
    }
    if (take(parser, "or a creature card not on the battlefield"))
        while (!peek(parser, ",") && skip_word(parser)) continue;
    if (!take(
            parser,
            ", instead? exile it|, instead? exile that card|, instead? exile that creature|, "
            "reveal ~ and shuffle it into its owner 's library|, reveal this creature and shuffle "
            "it into its owner 's library|, put it on the bottom of its owner 's library"))
        return NULL;
    take(parser, "instead of putting it anywhere else|instead");
    parser->on = ON_DIES;
    Ability *ability = replacement_of(parser, &cue, REPLACE_WITH_NOTHING, NULL);
    return read_what_follows(parser, ability) ? ability : NULL;
}

static FIRST_OF(Ability, read_any_replacement, prevents_all, if_damage, if_less_damage, doubles_all,
                if_more, cannot_gain, if_dies);

static Ability *whole_replacement(Parser *parser) {
    const Test *condition = take(parser, "as long as") ? read_condition(parser) : read_turn(parser);
    Ability *ability = !condition || take(parser, ",") ? read_any_replacement(parser) : NULL;
    if (!ability) return NULL;
    ability->condition = test_and(
        parser, condition, take(parser, "as long as") ? read_condition(parser) : read_turn(parser));
    return end_sentence(parser) && at_line_end(parser) && parser->uses_x == parser->defines_x
               ? ability
               : NULL;
}

FIRST_OF(Ability, read_replacement, whole_replacement);
