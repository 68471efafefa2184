#include "magic/notation/text/grammar.h"

static bool add_part(Parts *parts, const Noun *noun, Change *change) {
    if (!noun || parts->count == PART_LIMIT) return false;
    parts->items[parts->count++] = (struct Part){noun, change};
    return true;
}

static Change *with_rules(Parser *parser, ChangeKind kind, uint32_t rules, uint64_t keywords) {
    return NEW(parser, Change, kind, NEW(parser, Permanent, .rules = rules, .keywords = keywords));
}

/* "Its power is equal to ..., and its toughness is equal to that number plus 1" (604.3). */
static bool defines_size(Parser *parser, Parts *parts) {
    const Noun *noun = read_owner(parser);
    bool of_power = take(parser, "power"), of_both = of_power && take(parser, "and toughness");
    if (!noun || !(of_power || take(parser, "toughness")) ||
        !take(parser, "are each equal? to?|is equal? to?"))
        return false;
    parser->it = noun;
    const Amount *first = read_amount(parser), *second = of_both ? first : NULL, *more;
    if (first && !of_both && take(parser, ",? and its toughness is equal to")) {
        second = !take(parser, "that number") ? read_amount(parser)
                 : take(parser, "plus") && (more = read_quantity(parser))
                     ? amount_sum(parser, first, more)
                     : first;
        if (!second) return false;
    }
    return first &&
           add_part(parts, noun,
                    NEW(parser, Change,
                        noun->kind == NOUN_SELF && !parser->is_quoted ? CHANGE_DEFINE_SIZE
                                                                      : CHANGE_SET_SIZE,
                        .power = of_power ? first : NULL, .toughness = of_power ? second : first));
}

bool read_combat_rule(Parser *parser, Parts *parts) {
    Parser ahead = *parser;
    const Noun *noun = NULL;
    Change *change = NULL;
    if (take(&ahead, "all creatures able to block") && (noun = read_permanent(&ahead))) {
        read_duration(&ahead);
        if (take(&ahead, "do so"))
            change = with_rules(&ahead, CHANGE_RULES, 0, ARB_MAGIC_BIT(ARB_MAGIC_LURE));
    } else if (take(&ahead, "you may have|enchanted creature 's controller may have|for each "
                            "creature you control , you may have")) {
        ahead.it = noun_of(&ahead, NOUN_BEARER);
        ahead.that =
            noun_all(&ahead, test_and(&ahead, test_with(&ahead, TEST_QUALITY, ARB_MAGIC_CREATURES),
                                      test_controlled_by(&ahead, NOUN_YOU)));
        if ((noun = read_permanent(&ahead)) &&
            take(&ahead, "assign its? their? combat damage as though it weren't blocked|assign "
                         "their combat damage as though they weren't blocked"))
            change = with_rules(&ahead, CHANGE_RULES, RULE_DAMAGE_AS_UNBLOCKED, 0);
    } else if (take(&ahead, "damage can't be prevented")) {
        noun = noun_all(&ahead, test_with(&ahead, TEST_PERMANENT, 0));
        change = with_rules(&ahead, CHANGE_RULES, RULE_NO_PREVENTION, 0);
    } else if (take(&ahead, "combat? damage that would be dealt by") &&
               (noun = read_permanent(&ahead)) && take(&ahead, "can't be prevented")) {
        change =
            with_rules(&ahead, CHANGE_RULES,
                       peek(parser, "combat") ? RULE_NO_COMBAT_PREVENTION : RULE_NO_PREVENTION, 0);
    }
    if (!change || !add_part(parts, noun, change)) return false;
    *parser = ahead;
    return true;
}

static bool of_players(Parser *parser, Parts *parts) {
    const Noun *player = read_player(parser);
    Permanent *traits = NEW(parser, Permanent, 0);
    if (player && take(parser, "can't lose the game")) {
        take(parser, "and your opponents can't win the game");
        return add_part(parts, player, with_rules(parser, CHANGE_RULES, RULE_CANT_LOSE, 0));
    }
    if (!player || !take(parser, "has|have") || !read_abilities(parser, traits)) return false;
    return traits_compare(traits, &(Permanent){.rules = traits->rules & RULES_OF_TARGETING}) == 0 &&
           !traits->abilities && add_part(parts, player, NEW(parser, Change, CHANGE_GAIN, traits));
}

static bool of_permanents(Parser *parser, Parts *parts) {
    const Noun *subject = read_subject(parser);
    if (subject && take(parser, "entering don't cause abilities to trigger"))
        return add_part(parts, subject,
                        with_rules(parser, CHANGE_RULES, RULE_NO_ENTERS_TRIGGERS, 0));
    /* In "Creatures with power less than this creature's power can't block it". */
    if (subject && !noun_is_single(subject) && !parser->it && peek(parser, "can't block it")) {
        parser->word += 3;
        return add_part(parts, noun_of(parser, NOUN_SELF),
                        NEW(parser, Change, CHANGE_NOT_BLOCKED_BY,
                            .test = test_about(parser, TEST_IS, subject), .is_relative = true));
    }
    return subject && read_predicates(parser, subject, parts);
}

static bool of_activation(Parser *parser, Parts *parts) {
    if (parts->count == 0 || parts->count == PART_LIMIT ||
        !take(parser, "its activated abilities can't be activated unless? they're? mana? "
                      "abilities?|their activated abilities can't be activated"))
        return false;
    struct Part *part = &parts->items[parts->count++];
    *part = part[-1];
    part->change =
        NEW(parser, Change, CHANGE_RULES, NEW(parser, Permanent, .rules = RULE_NO_ACTIVATION));
    return true;
}

static bool read_statement(Parser *parser, Parts *parts) {
    static bool (*const rules[])(Parser *, Parts *) = {defines_size, read_combat_rule, of_players,
                                                       of_activation, of_permanents};
    Parser start = *parser;
    size_t count = parts->count;
    for (size_t at = 0; at < COUNT_OF(rules); at++) {
        if (rules[at](parser, parts)) return true;
        *parser = start;
        parts->count = count;
    }
    return false;
}

static bool names_itself(Parser end, const Word *first) {
    for (Parser ahead = end; first < end.word; first++) {
        ahead.word = first;
        if (read_self(&ahead)) return true;
    }
    return false;
}

/* `last` is the condition of the sentence before, for "Otherwise". */
static bool read_sentence(Parser *parser, Parts *parts, const Test **last) {
    size_t first = parts->count;
    const Test *condition = NULL, *more;
    if (take(parser, "this effect doesn't remove")) {
        skip_sentence(parser);
        return add_part(parts, noun_of(parser, NOUN_SELF),
                        with_rules(parser, CHANGE_RULES, RULE_STAYS_ATTACHED, 0));
    }
    if (take(parser, "otherwise ,")) {
        if (!*last) return false;
        condition = test_not(parser, *last);
    }
    while ((more = read_turn(parser)) || take(parser, "as long as|if")) {
        const Word *start = parser->word;
        if (!(more || (more = read_condition(parser))) || !take(parser, ",")) return false;
        if (!parser->it && names_itself(*parser, start)) parser->it = noun_of(parser, NOUN_SELF);
        condition = test_and(parser, condition, more);
    }
    do {
        if (!read_statement(parser, parts)) return false;
    } while (!at_sentence_end(parser) && take(parser, ", and|and|,"));
    read_where_x(parser);
    for (size_t at = first; at < parts->count; at++)
        *last = parts->items[at].condition =
            test_and(parser, condition, parts->items[at].condition);
    return true;
}

/* "Loses all other abilities" comes after what it spares. */
static Change *in_order(Change *first, Change *second) {
    Change **ends[] = {&first, &second};
    if (second->kind == CHANGE_LOSE_ALL && second->is_relative) ends[0] = &second, ends[1] = &first;
    Change *last = *ends[0];
    while (last->next) last = (Change *)last->next;
    last->next = *ends[1];
    return *ends[0];
}

static Ability *abilities_of(Parser *parser, Parts *parts) {
    Ability *abilities = NULL;
    for (size_t end = parts->count, first; end > 0; end = first) {
        struct Part *last = &parts->items[end - 1];
        for (first = end - 1; first > 0 && parts->items[first - 1].noun == last->noun &&
                              parts->items[first - 1].condition == last->condition;)
            first--;
        Change *changes = parts->items[first].change;
        for (size_t at = first + 1; at < end; at++)
            changes = in_order(changes, parts->items[at].change);
        abilities = NEW(parser, Ability, ABILITY_STATIC, .condition = last->condition,
                        .noun = last->noun, .changes = changes,
                        .defines_size = changes->kind == CHANGE_DEFINE_SIZE, .next = abilities);
    }
    return abilities;
}

static Ability *statics(Parser *parser) {
    /* It begins to work as the permanent dies, and abilities of the dead are not followed. */
    if (line_has(parser, "~ is in your graveyard|this card is in your graveyard|this creature is "
                         "in your graveyard") &&
        peek(parser, "as long as")) {
        skip_line(parser);
        return unread_ability(parser, ON_DIES, test_is(parser, NOUN_SELF));
    }
    Parts parts = {0};
    const Test *last = NULL;
    do {
        if (parts.count > 0 &&
            take(parser, "it 's still a|they're still|the same is true for creature spells you "
                         "control and creature cards you own that aren't on the battlefield")) {
            skip_sentence(parser);
        } else if (!read_sentence(parser, &parts, &last)) {
            return NULL;
        }
    } while (end_sentence(parser) && !at_line_end(parser));
    bool is_whole = at_line_end(parser) && !parser->has_duration && parser->slot_count == 0 &&
                    parser->uses_x == parser->defines_x;
    return is_whole ? abilities_of(parser, &parts) : NULL;
}

FIRST_OF(Ability, read_static, statics);
