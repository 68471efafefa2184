#include "magic/notation/text/grammar.h"

Action *actions_join(Action *first, Action *second) {
    Action *last = first;
    while (last && last->next) last = (Action *)last->next;
    if (last) last->next = second;
    return first ? first : second;
}

static Action *on_object(Parser *parser, ActionKind kind, const Noun *object) {
    if (!object) return NULL;
    if ((kind == ACT_COUNTERS || kind == ACT_TAP || kind == ACT_UNTAP) &&
        noun_is_gone(parser, object))
        return NULL;
    if (kind >= ACT_SACRIFICE && kind <= ACT_BOUNCE && object->kind == NOUN_CHOSEN)
        parser->gone = object;
    if (kind == ACT_SACRIFICE && object->kind == NOUN_CHOSEN) parser->sacrificed = object;
    mention(parser, object);
    return NEW(parser, Action, kind, object,
               .flags = kind == ACT_DESTROY && line_has(parser, "can't be regenerated"));
}

static const Noun *read_permanents(Parser *parser) {
    const Noun *noun = read_object(parser);
    return noun && noun_sorts(parser, noun) != SORT_PLAYER ? noun : NULL;
}

/* "a creature you control", which the actor picks as the ability resolves. */
typedef struct {
    const Noun *noun;
    const Amount *times;
    uint32_t slot;
} Pick;

static bool read_pick(Parser *parser, bool of_own, Pick *pick) {
    Description description, also;
    *pick = (Pick){.slot = parser->slot_count};
    bool other = take(parser, "another");
    if (!other && !(pick->times = read_quantity(parser))) return false;
    other |= take(parser, "other");
    if (!read_description(parser, &description) || description.is_card) return false;
    for (Parser ahead = *parser; take(&ahead, "or a|or an") && read_description(&ahead, &also);
         *parser = ahead)
        description.test = test_or(&ahead, description.test, also.test);
    const Test *test = test_and(parser, description.test,
                                other ? test_not(parser, test_is(parser, NOUN_SELF)) : NULL);
    if (of_own) test = test_and(parser, test, test_controlled_by(parser, NOUN_CHOOSER));
    return (pick->noun = select_one(parser, test, false, false)) != NULL;
}

static Action *with_pick(Parser *parser, const Pick *pick, Action *body) {
    if (!body) return NULL;
    return NEW(parser, Action, ACT_CHOOSE, parser->actor, .amount = pick->times,
               .selections = selections_since(parser, pick->slot, body), .body = body);
}

static Action *on_permanents(Parser *parser, ActionKind kind) {
    Pick pick;
    Parser ahead = *parser;
    bool picks = read_pick(&ahead, kind == ACT_SACRIFICE, &pick);
    if (!picks) return on_object(parser, kind, read_permanents(parser));
    *parser = ahead;
    return with_pick(parser, &pick, on_object(parser, kind, pick.noun));
}

static Action *destroys(Parser *parser) {
    if (take(parser, "destroy*")) return on_permanents(parser, ACT_DESTROY);
    if (take(parser, "regenerate")) return on_permanents(parser, ACT_REGENERATE);
    if (take(parser, "sacrifice*")) return on_permanents(parser, ACT_SACRIFICE);
    if (take(parser, "tap or untap")) {
        Action *tap = on_object(parser, ACT_TAP, read_permanents(parser));
        Action *untap = tap ? NEW(parser, Action, ACT_UNTAP, tap->noun) : NULL;
        return tap ? NEW(parser, Action, ACT_MAY, parser->actor, .body = tap, .otherwise = untap)
                   : NULL;
    }
    if (take(parser, "tap*")) return on_permanents(parser, ACT_TAP);
    if (take(parser, "untap*")) return on_permanents(parser, ACT_UNTAP);
    if (take(parser, "remove*")) {
        Action *action = on_object(parser, ACT_REMOVE_FROM_COMBAT, read_permanents(parser));
        return take(parser, "from combat") ? action : NULL;
    }
    Action *action = take(parser, "exile*") ? on_permanents(parser, ACT_EXILE) : NULL;
    take(parser, "from your graveyard|from its owner 's graveyard");
    if (action) parser->has_exiled = true;
    return action;
}

static const char *read_counters(Parser *parser, const Amount **amount) {
    *amount = take(parser, "another") ? number_of(parser, 1) : read_quantity(parser);
    take(parser, "additional");
    /* The rules give these a meaning that is not modelled. */
    return *amount && !peek(parser, "hone|rad") ? read_counter_kind(parser) : NULL;
}

/* A counter that is a keyword or a size stands for that change (122.1a, 122.1b). NULL for others.
 */
static Action *change_by_counters(Parser *parser, const Action *counters) {
    Word words[5] = {0};
    Parser inner = {parser->line, words + 1};
    Permanent traits = {0};
    const Amount *power, *toughness;
    Change *change = NULL;
    if (counter_is_modelled(counters->name) ||
        !words_split(text_of(counters->name), "~", false, words + 1, COUNT_OF(words) - 1))
        return NULL;
    if (read_size(&inner, &power, &toughness)) {
        change =
            NEW(parser, Change, CHANGE_SIZE, .power = amount_times(parser, power, counters->amount),
                .toughness = amount_times(parser, toughness, counters->amount));
    } else if (read_keyword(&inner, &traits) == KEYWORD_OF_TABLE || traits.rules) {
        change = NEW(parser, Change, CHANGE_GAIN, parser_keep(parser, &traits, sizeof traits));
    }
    return change ? NEW(parser, Action, ACT_CHANGE, counters->noun, .changes = change,
                        .duration = FOR_GOOD)
                  : NULL;
}

static Action *comes_back(Parser *parser, Action *action) {
    /* An Aura would need something to enchant. */
    if (action->noun->kind == NOUN_SELF && action->noun->sorts != SORT_CREATURE &&
        !noun_is_gone(parser, action->noun) && !parser->has_exiled)
        return NULL;
    action->kind = ACT_RETURN;
    parser->gone = NULL;
    action->source = parser->has_exiled ? action->noun : NULL;
    action->flags = take(parser, "tapped") ? ARB_MAGIC_TAPPED : 0;
    bool is_own = action->noun->kind == NOUN_SELF || parser->subject_is_own;
    if (!take(parser, "under its owner 's control|under their owners 's control") &&
        take(parser, "under your control") && !is_own)
        return NULL;
    action->flags |= take(parser, "tapped") ? ARB_MAGIC_TAPPED : 0;
    if (take(parser, "with")) {
        if (!(action->name = read_counters(parser, &action->amount))) return NULL;
        action->next = change_by_counters(parser, action);
        if (!take(parser, "on it")) return NULL;
    }
    return noun_is_single(action->noun) ? action : NULL;
}

static Action *moves(Parser *parser) {
    bool returns = take(parser, "return*");
    Action *action =
        returns || take(parser, "put*|shuffle*") ? on_permanents(parser, ACT_BOUNCE) : NULL;
    if (!action) return NULL;
    Action *moving = action->body ? (Action *)action->body : action;
    if (parser->on & ON_DIES) take(parser, "from your graveyard|from its owner 's graveyard");
    if (take(parser, "to the battlefield|onto the battlefield"))
        return action == moving ? comes_back(parser, action) : NULL;
    if (take(parser, "to its owner 's hand|to their owner* 's hand*|to your hand|into its owner 's "
                     "hand|into your hand"))
        return action;
    if (take(parser, "on top of its owner 's library|on top of your library")) return action;
    moving->kind = ACT_EXILE;
    return take(parser, "into its owner 's library|on the bottom of its owner 's library|into your "
                        "library|into their library")
               ? action
               : NULL;
}

static Action *counters_for(Parser *parser, const Noun *noun, const char *name,
                            const Amount *amount) {
    Action *action = NEW(parser, Action, ACT_COUNTERS, noun, .amount = amount, .name = name);
    action->next = change_by_counters(parser, action);
    return action;
}

static Action *puts_counters(Parser *parser) {
    if (!take(parser, "put*")) return NULL;
    const Noun *source = take(parser, "those counters") ? parser->it : read_owner(parser);
    if (source) {
        take(parser, "counters");
        Action *action = take(parser, "on")
                             ? on_object(parser, ACT_MOVE_COUNTERS, read_permanents(parser))
                             : NULL;
        if (action) action->source = source;
        return action;
    }
    bool is_counted_later = take(parser, "a number of");
    const Amount *amount = NULL;
    const char *name =
        is_counted_later ? read_counter_kind(parser) : read_counters(parser, &amount);
    if (!name) return NULL;

    if (is_counted_later && take(parser, "equal to")) amount = read_amount(parser);
    if (!take(parser, "on")) return NULL;
    parser->it_is_unclear = false;
    Action *placed = on_permanents(parser, ACT_COUNTERS);
    if (!placed) return NULL;
    amount = amount                     ? read_for_each(parser, amount)
             : take(parser, "equal to") ? read_amount(parser)
                                        : NULL;
    if (!amount) return NULL;
    if (!placed->body) return counters_for(parser, placed->noun, name, amount);
    placed->body = counters_for(parser, placed->body->noun, name, amount);
    return placed;
}

static Action *removes_counters(Parser *parser) {
    const Amount *amount = NULL;
    const char *name = !take(parser, "remove*") ? NULL
                       : take(parser, "all")    ? read_counter_kind(parser)
                                                : read_counters(parser, &amount);
    Action *action = name && take(parser, "from")
                         ? on_object(parser, ACT_COUNTERS, read_permanents(parser))
                         : NULL;
    if (!action) return NULL;
    action->name = name;
    action->amount = amount_times(parser, number_of(parser, -1),
                                  amount ? amount : number_of(parser, AMOUNT_LIMIT));
    return change_by_counters(parser, action) ? NULL : action;
}

static Action *doubles(Parser *parser) {
    if (!take(parser, "double*")) return NULL;
    const Noun *affected = noun_of(parser, NOUN_AFFECTED), *noun;
    if (take(parser, "the number of")) {
        const char *name = read_counter_kind(parser);
        noun = name && take(parser, "on") ? read_permanents(parser) : NULL;
        if (noun) mention(parser, noun);
        return noun ? NEW(parser, Action, ACT_COUNTERS, noun, .name = name,
                          .amount =
                              NEW(parser, Amount, AMOUNT_COUNTERS, .name = name, .noun = affected))
                    : NULL;
    }
    noun = take(parser, "the") ? NULL : read_owner(parser);
    if (!take(parser, "power")) return NULL;
    const Amount *toughness = take(parser, "and toughness")
                                  ? amount_over(parser, AMOUNT_TOUGHNESS, affected)
                                  : number_of(parser, 0);
    if (!noun && take(parser, "of")) noun = read_permanents(parser);
    if (noun) mention(parser, noun);
    Change *change =
        NEW(parser, Change, CHANGE_SIZE, .power = amount_over(parser, AMOUNT_POWER, affected),
            .toughness = toughness);
    return noun && read_duration(parser) ? NEW(parser, Action, ACT_CHANGE, noun, .changes = change,
                                               .duration = parser->duration)
                                         : NULL;
}

static const Amount *read_life(Parser *parser) {
    Parser ahead = *parser;
    const Amount *amount = read_quantity(&ahead);
    if (amount && take(&ahead, "life")) {
        *parser = ahead;
        return read_for_each(parser, amount);
    }
    if (peek(parser, "half")) {
        parser->that_player = noun_of(parser, NOUN_AFFECTED);
        amount = read_amount(parser);
        parser->that_player = parser->actor;
        return amount;
    }
    return take(parser, "an? amount? of? life equal to") ? read_amount(parser) : NULL;
}

static Action *of_a_player(Parser *parser) {
    Action *action = NEW(parser, Action, ACT_GAIN_LIFE, parser->actor);
    if (take(parser, "create*")) return read_creation(parser);
    if (take(parser, "gain*|lose*|pay*")) {
        action->kind = word_is_among(parser->word - 1, "gain*") ? ACT_GAIN_LIFE : ACT_LOSE_LIFE;
        action->amount = read_life(parser);
    } else if (take(parser, "get*")) {
        action->kind = ACT_POISON;
        action->amount = read_quantity(parser);
        if (!take(parser, "poison counter*")) return NULL;
    } else if (take(parser, "draw*")) {
        action->kind = ACT_DRAW;
        action->amount =
            take(parser, "cards equal to") ? read_amount(parser) : read_quantity(parser);
        if (action->amount && take(parser, "additional? card*"))
            action->amount = read_for_each(parser, action->amount);
        else if (word_is_among(parser->word - 1, "a x much many"))
            return NULL;
    }
    return action->amount ? action : NULL;
}

/* Unlike energy, Phyrexian mana, and a cost that can come to nothing. */
static bool takes_mana(Text symbols) {
    bool any = false;
    for (const char *at = symbols.at; at < symbols.end; at++) {
        if (*at == 'E' || *at == 'P') return false;
        any |= *at && strchr("123456789WUBRGCS", *at);
    }
    return any;
}

/* Mana is paid only for tricks. */
static Action *pays_mana(Parser *parser) {
    if (!take(parser, "pay* {}|waterbend {}") || !takes_mana(parser->word[-1].printed) ||
        peek(parser, "for each"))
        return NULL;
    while (!peek(parser, "if|or") && skip_word(parser)) continue;
    parser->needs_mana = true;
    return at_sentence_end(parser)
               ? NEW(parser, Action, ACT_IF, .flags = 1, .test = test_never(parser))
               : NULL;
}

/* These bear only on later turns. */
static Action *later(Parser *parser) {
    if (take(parser, "goad"))
        return !(parser->on & ON_COMBAT) && read_permanents(parser)
                   ? NEW(parser, Action, ACT_AFTER_COMBAT)
                   : NULL;
    if (take(parser, "become* the monarch|skip* your next|skip* their next|take* an extra turn "
                     "after this one")) {
        if (word_is_among(parser->word - 1, "next")) skip_sentence(parser);
        return NEW(parser, Action, ACT_OFF_BOARD, .flags = ON_OTHER_ACTION,
                   .next = NEW(parser, Action, ACT_AFTER_COMBAT));
    }
    bool is_after_blocks = !(parser->on & (ON_COMBAT | ON_ATTACKS | ON_TAPPED));
    return is_after_blocks && take(parser, "the ring tempts you")
               ? NEW(parser, Action, ACT_OFF_BOARD, .flags = ON_OTHER_ACTION,
                     .next = NEW(parser, Action, ACT_AFTER_COMBAT))
               : NULL;
}

static Action *one_damage(Parser *parser, const Noun *source) {
    const Noun *it = parser->it;
    const Amount *amount = read_quantity(parser);
    if (!take(parser, "damage")) return NULL;
    for (size_t pass = 0; pass < 2; pass++) {
        parser->it = source;
        if (!amount && take(parser, "equal to") && !(amount = read_amount(parser))) return NULL;
        parser->it = peek(parser, "to itself") ? source : it;
        if (pass == 0 && !(take(parser, "to") && (parser->object = read_object(parser))))
            return NULL;
        if (noun_sorts(parser, parser->object) == SORT_PLAYER)
            parser->that_player =
                noun_is_single(parser->object) ? parser->object : noun_of(parser, NOUN_AFFECTED);
    }
    const Noun *object = parser->object;
    if (!amount) return NULL;
    if (noun_is_single(object)) mention(parser, object);
    amount = read_for_each(parser, amount);
    if (!noun_is_single(object)) mention(parser, object);
    return NEW(parser, Action, ACT_DAMAGE, object, source, amount);
}

static Action *deals(Parser *parser, const Noun *source) {
    if (!noun_is_single(source)) return NULL;
    Action *first = one_damage(parser, source), *more;
    for (Parser ahead = *parser;
         first && take(&ahead, ", and|and|,") && (more = one_damage(&ahead, source));
         *parser = ahead)
        actions_join(first, more);
    return first;
}

/* A bonus lasts as long as the rest of its sentence says. All that is done to a group is one
 * action, since the first change could alter who is in it (611.2c). */
static Action *changes_of(Parser *parser, Parts *parts) {
    Action *actions = NULL, *last = NULL;
    for (size_t at = 0; at < parts->count; at++) {
        const struct Part *part = &parts->items[at];
        if (part->condition || noun_is_gone(parser, part->noun) ||
            (part->change->kind == CHANGE_LOSE_ALL && part->change->is_relative))
            return NULL;
        if (!parser->has_duration && sentence_has(parser, "until end of turn|this turn")) {
            if (part->change->kind != CHANGE_SIZE) return NULL;
            parser->has_duration = true;
            parser->duration = UNTIL_END_OF_TURN;
        }
        if (last && last->noun == part->noun && part->noun->kind == NOUN_ALL) {
            changes_join((Change *)last->changes, part->change);
            continue;
        }
        last = NEW(parser, Action, ACT_CHANGE, part->noun, .changes = part->change,
                   .duration = parser->has_duration ? parser->duration : FOR_GOOD);
        actions = actions_join(actions, last);
        mention(parser, part->noun);
    }
    return actions;
}

static Action *by_a_permanent(Parser *parser) {
    Parts parts = {0};
    if (read_combat_rule(parser, &parts)) return changes_of(parser, &parts);
    const Noun *subject = read_subject(parser), *other;
    if (!subject) return NULL;
    if (take(parser, "deal*")) return deals(parser, subject);
    if (take(parser, "fight*"))
        return noun_is_single(subject) && (other = read_permanent(parser))
                   ? NEW(parser, Action, ACT_FIGHT, other, subject)
                   : NULL;
    if (take(parser, "becomes renowned|becomes monstrous"))
        return NEW(parser, Action, ACT_STATE, subject,
                   .flags = word_is_among(parser->word - 1, "renowned") ? STATE_RENOWNED
                                                                        : STATE_MONSTROUS);
    if (take(parser, "doesn't untap during|don't untap during")) {
        while (!take(parser, "next untap step*"))
            if (!skip_word(parser)) return NULL;
        return NEW(parser, Action, ACT_AFTER_COMBAT);
    }
    if (take(parser, "can't be regenerated this turn"))
        return NEW(parser, Action, ACT_REGENERATE, subject, .flags = 1);
    if (take(parser, "can't be regenerated")) return NEW(parser, Action, ACT_OFF_BOARD);
    if (peek(parser, "endure*|connive*|explore*")) {
        parser->it = subject;
        return (Action *)read_keyword_action(parser);
    }
    return read_predicates(parser, subject, &parts) ? changes_of(parser, &parts) : NULL;
}

/* Later sentences say what is done to it. */
static Action *names_target(Parser *parser) {
    const Noun *target =
        take(parser, "choose") && sentence_has(parser, "target") ? read_object(parser) : NULL;
    if (!target || target->kind != NOUN_CHOSEN) return NULL;
    mention(parser, target);
    return NEW(parser, Action, ACT_OFF_BOARD);
}

static Action *keyword_action(Parser *parser) { return (Action *)read_keyword_action(parser); }

/* What is taken as one action must not stop short of a word that changes its meaning. */
#define WHOLE(name, rule)                                                                          \
    static Action *name(Parser *parser) {                                                          \
        Action *action = rule(parser);                                                             \
        return action && at_clause_end(parser) ? action : NULL;                                    \
    }

static bool at_clause_end(const Parser *parser) {
    return at_sentence_end(parser) ||
           word_is_among(parser->word, ", : and then at if unless instead or where");
}

WHOLE(whole_removal, destroys)
WHOLE(whole_move, moves)
WHOLE(whole_counters, puts_counters)
WHOLE(whole_of_a_player, of_a_player)

FIRST_OF(Action, read_action, whole_counters, removes_counters, whole_removal, whole_move, doubles,
         whole_of_a_player, pays_mana, later, names_target, keyword_action, read_prevention,
         by_a_permanent, read_off_board);
