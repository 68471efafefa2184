#include "magic/notation/text/grammar.h"

static bool helps(const Action *action) {
    switch (action->kind) {
    case ACT_CHANGE:
        return !actions_footprint(&(Action){ACT_CHANGE, action->noun, .changes = action->changes})
                    .harms &&
               action->changes->kind != CHANGE_RULES &&
               !(action->changes->power && action->changes->power->number < 0);
    case ACT_COUNTERS:
        return !action->name || (*action->name != '-' && strcmp(action->name, "stun") != 0);
    case ACT_MOVE_COUNTERS:
    case ACT_GAIN_LIFE:
    case ACT_UNTAP:
    case ACT_REGENERATE:
    case ACT_DRAW:
    case ACT_CREATE: return true;
    default: return false;
    }
}

static bool means_slot(const Noun *noun, uint32_t slot) {
    return noun &&
           (noun->kind == NOUN_CHOSEN ? noun->slot == slot
                                      : means_slot(noun->of, slot) || means_slot(noun->also, slot));
}

/* Counts the actions on the selection, and those of them that only change a life total. */
static void note_uses(const Action *action, Selection *selection, size_t *uses, size_t *of_life) {
    for (; action; action = action->next) {
        if (means_slot(action->noun, selection->slot)) {
            if ((*uses)++ == 0) selection->is_helped = helps(action);
            *of_life += action->kind == ACT_DAMAGE || action->kind == ACT_LOSE_LIFE ||
                        action->kind == ACT_GAIN_LIFE;
        }
        note_uses(action->body, selection, uses, of_life);
        note_uses(action->otherwise, selection, uses, of_life);
    }
}

const Selection *selections_since(Parser *parser, uint32_t first_slot, const Action *actions) {
    const Selection *list = NULL;
    for (uint32_t slot = parser->slot_count; slot-- > first_slot;) {
        if (parser->listed_slots >> slot & 1) continue;
        parser->listed_slots |= 1U << slot;
        Selection selection = parser->selections[slot];
        size_t uses = 0, of_life = 0;
        note_uses(actions, &selection, &uses, &of_life);
        selection.is_of_life = uses == 1 && of_life == 1;
        selection.next = list;
        list = parser_keep(parser, &selection, sizeof selection);
    }
    return list;
}

static bool shows_on_the_board(const Action *actions) {
    return actions_footprint(actions).writes & (ASPECTS_OF_COMBAT | ASPECT_MARKS);
}

/* By another ability, such as one that waits for a draw or counts Treasures. */
static bool may_be_noticed(const Action *actions) {
    Footprint print = actions_footprint(actions);
    return print.writes || print.causes & ON_DRAWS;
}

static Action *conditional(Parser *parser, const Test *test, Action *body, Action *otherwise) {
    bool is_hidden =
        test_reads(test) & ASPECT_HIDDEN || (parser->done_is_hidden && test->kind == TEST_DONE);
    if (is_hidden && (shows_on_the_board(body) || shows_on_the_board(otherwise))) return NULL;
    if (is_hidden && (may_be_noticed(body) || may_be_noticed(otherwise)))
        test = test_in_doubt(parser, test, "hidden cards", ON_CARDS_MOVE);
    return NEW(parser, Action, ACT_IF, .test = test, .body = body, .otherwise = otherwise);
}

static Action *read_clauses(Parser *parser);

/* What a player must have in order to do it. */
static const Test *means_for(Parser *parser, const Word *verb, const Noun *player) {
    if (!word_is_among(verb, "discard*") || !word_is_among(verb + 1, "a") ||
        !word_is_among(verb + 2, "card"))
        return NULL;
    parser->done_is_hidden = false;
    return test_at_least(parser, fact_of(parser, player, HAND_FACT, ON_DRAWS),
                         number_of(parser, 1));
}

static Action *optional(Parser *parser) {
    const Noun *chooser = parser->actor;
    const Word *verb = parser->word;
    Parser ahead = *parser;
    if (take(&ahead, "have") && (ahead.actor = read_player(&ahead))) {
        *parser = ahead;
        mention(parser, parser->actor);
    } else {
        take(parser, "have");
    }
    parser->is_optional = true;
    Action *body = read_clauses(parser);
    parser->is_optional = false;
    if (!body) return NULL;
    if (parser->needs_mana)
        return NEW(parser, Action, ACT_IF, .flags = 1, .test = test_never(parser));
    if (!noun_is_single(chooser)) return may_be_noticed(body) ? NULL : body;
    return NEW(parser, Action, ACT_MAY, chooser, .test = means_for(parser, verb, chooser),
               .body = body);
}

/* A token that goes at the next end step is gone before it can matter again. */
static Action *delayed(Parser *parser, Action *action, bool ends_combat) {
    if (ends_combat) return NEW(parser, Action, ACT_AT_END_OF_COMBAT, .body = action);
    bool takes_it = action->kind == ACT_SACRIFICE || action->kind == ACT_EXILE;
    if (takes_it && !action->next)
        return NEW(parser, Action, ACT_STATE, action->noun, .flags = STATE_FLEETING);
    return NEW(parser, Action, shows_on_the_board(action) ? ACT_AFTER_COMBAT : ACT_OFF_BOARD);
}

static bool take_later_step(Parser *parser) {
    Parser ahead = *parser;
    if (!take(&ahead, "at the beginning of")) return false;
    while (!take(&ahead, "upkeep|end step|draw step|main phase|cleanup step"))
        if (peek(&ahead, "combat") || !skip_word(&ahead)) return false;
    *parser = ahead;
    return true;
}

static Action *unless(Parser *parser, Action *action) {
    Parser ahead = *parser;
    const Test *condition = read_condition(&ahead);
    if (condition) {
        *parser = ahead;
        return conditional(parser, condition, NULL, action);
    }
    const Noun *payer = parser->actor = read_player(parser);
    const Word *verb = parser->word;
    if (payer) take(parser, "has|have");
    if (payer) mention(parser, payer);
    parser->they = NULL;
    parser->has_named_group = false;
    Action *price = payer ? read_action(parser) : NULL;
    if (!price || parser->needs_mana) {
        parser->needs_mana = false;
        return price ? actions_join(action, price) : NULL;
    }
    const Test *means = means_for(parser, verb, payer);
    if (parser->done_is_hidden && shows_on_the_board(action)) return NULL;
    Action *failing = price->kind == ACT_CHOOSE
                          ? NEW(parser, Action, ACT_IF, .test = test_with(parser, TEST_DONE, 0),
                                .otherwise = action)
                          : NULL;
    return NEW(parser, Action, ACT_MAY, payer, .test = means, .body = actions_join(price, failing),
               .otherwise = action);
}

static Action *with_endings(Parser *parser, Action *action) {
    if (take(parser, "at end of combat")) action = delayed(parser, action, true);
    if (take_later_step(parser)) action = delayed(parser, action, false);
    if (take(parser, "unless")) return unless(parser, action);
    if (!take(parser, "if")) return action;
    const Test *condition = read_condition(parser);
    return condition ? conditional(parser, condition, action, NULL) : NULL;
}

/* Whatever waits for a later step cannot change this combat. */
static Action *any_later_clause(Parser *parser) {
    while (!take_later_step(parser))
        if (peek(parser, ",|and|then") || !skip_word(parser)) return NULL;
    skip_sentence(parser);
    return NEW(parser, Action, ACT_AFTER_COMBAT);
}

/* In "that player discards a card and loses 1 life", unlike in "... and draw a card". */
static bool keeps_its_subject(const Parser *parser) {
    size_t size = strlen(parser->word->text);
    return parser->actor &&
           (parser->is_optional || parser->actor_is_plural || peek(parser, "may") ||
            (size > 0 && parser->word->text[size - 1] == 's'));
}

static Action *clause(Parser *parser) {
    Parser ahead = *parser;
    Parts parts = {0};
    const Noun *player = read_combat_rule(&ahead, &parts) ? NULL : read_player(&ahead);
    if (player && !peek(&ahead, "'s|control*")) {
        *parser = ahead;
        parser->actor = player;
        mention(parser, player);
        parser->actor_is_plural = word_is_among(parser->word - 1, "they");
    } else if (!keeps_its_subject(parser)) {
        parser->actor = noun_of(parser, NOUN_YOU);
    }
    take(parser, "also|then");
    Action *action = take(parser, "may") ? optional(parser) : read_action(parser);
    if (action && action->kind != ACT_CHANGE && action->kind != ACT_MAY &&
        !(action->amount && action->amount->kind == AMOUNT_THAT_MUCH))
        parser->has_acted = true;
    return action ? with_endings(parser, action) : NULL;
}

static Action *whole_clause(Parser *parser) {
    Action *action = clause(parser);
    return action && (at_sentence_end(parser) ||
                      word_is_among(parser->word, ", and then instead where ;"))
               ? action
               : NULL;
}

FIRST_OF(Action, read_clause, whole_clause, any_later_clause);

static Action *read_clauses(Parser *parser) {
    Action *actions = read_clause(parser), *more;
    for (Parser ahead = *parser; actions; *parser = ahead) {
        if (read_where_x(&ahead)) continue;
        if (!take(&ahead, ", and then|, and|, then|and then|and|then|,") ||
            !(more = read_clause(&ahead)))
            break;
        actions_join(actions, more);
    }
    return actions;
}

/* It triggers apart, and so has its targets chosen then (603.12). */
static Action *reflexive(Parser *parser) {
    uint32_t first_slot = parser->slot_count;
    bool needed_a_card = parser->needs_a_card;
    const Test *condition = take(parser, "if") ? read_condition(parser) : NULL;
    Action *body = !condition || take(parser, ",") ? read_clauses(parser) : NULL;
    if (!body || (parser->needs_a_card && may_be_noticed(body))) return NULL;
    parser->needs_a_card = needed_a_card;
    body = NEW(parser, Action, ACT_CHOOSE, noun_of(parser, NOUN_YOU),
               .selections = selections_since(parser, first_slot, body), .body = body);
    return condition ? conditional(parser, condition, body, NULL) : body;
}

/* The sentences of an effect so far. */
typedef struct {
    Action *first;
    Action **last; /* the link to the last sentence */
} Effect;

static bool effect_add(Effect *effect, Action *sentence) {
    while (*effect->last) effect->last = (Action **)&(*effect->last)->next;
    return (*effect->last = sentence) != NULL;
}

static bool refers_back(Parser ahead) {
    while (!word_is_among(ahead.word, "it its that those they them way") ||
           peek(&ahead, "that player"))
        if (!skip_word(&ahead)) return false;
    return true;
}

/* What follows from paying mana is passed over, with the sentences that speak of it. */
static bool skip_what_is_paid_for(Parser *parser) {
    do {
        skip_sentence(parser);
        Parser ahead = *parser;
        if (!end_sentence(&ahead) || at_line_end(&ahead) ||
            peek(&ahead, "if you don't|otherwise") || !refers_back(ahead))
            break;
        *parser = ahead;
    } while (true);
    return true;
}

static bool read_consequence(Parser *parser, Effect *effect) {
    bool is_reflexive = word_is_among(parser->word - 1, "when");
    if (!take(parser, "you|they|the player|that player|a player")) return false;
    if (!word_is_among(parser->word - 1, "you")) {
        parser->they = NULL;
        parser->has_named_group = false;
    }
    bool undone = take(parser, "don't ,|doesn't ,|can't ,");
    if (!undone && !take(parser, "do ,|does ,")) return false;
    if (parser->needs_mana && !undone) return skip_what_is_paid_for(parser);
    bool was_hidden = parser->done_is_hidden;
    parser->needs_mana = false;
    Action *body = is_reflexive ? reflexive(parser) : read_clauses(parser);
    parser->done_is_hidden = was_hidden;
    return body && effect_add(effect, conditional(parser, test_with(parser, TEST_DONE, 0),
                                                  undone ? NULL : body, undone ? body : NULL));
}

static bool read_conditional(Parser *parser, Effect *effect) {
    const Test *condition = read_condition(parser);
    if (!condition || !take(parser, ",")) return false;
    bool instead = take(parser, "instead");
    Action *body = read_clauses(parser), *replaced = NULL;
    if (body && (instead || take(parser, "instead"))) {
        if (!(replaced = *effect->last)) return false;
        *effect->last = NULL;
    }
    return body && effect_add(effect, conditional(parser, condition, body, replaced));
}

static bool read_otherwise(Parser *parser, Effect *effect) {
    Action *last = *effect->last, *body = read_clauses(parser);
    if (!body || !last || last->kind != ACT_IF || last->otherwise ||
        !conditional(parser, last->test, NULL, body))
        return false;
    last->otherwise = body;
    return true;
}

/* A sentence about a token that was made only if something was done depends on that too. */
static bool read_plain_sentence(Parser *parser, Effect *effect) {
    Action *last = *effect->last;
    bool depends = last && last->kind == ACT_IF && last->body && !last->otherwise &&
                   refers_back(*parser) && (last->test->kind == TEST_DONE || parser->has_made);
    bool ends_combat = take(parser, "at end of combat ,");
    if (!ends_combat && take_later_step(parser)) {
        Parser ahead = *parser;
        Action *known = take(&ahead, ",") ? read_clauses(&ahead) : NULL;
        if (known) *parser = ahead;
        skip_sentence(parser);
        return effect_add(effect, known ? delayed(parser, known, false)
                                        : NEW(parser, Action, ACT_AFTER_COMBAT));
    }
    if (read_duration(parser) && !take(parser, ",")) return false;
    if (take(parser, "for each opponent ,")) parser->that_player = noun_of(parser, NOUN_OPPONENT);
    Action *actions = read_clauses(parser);
    if (actions && ends_combat) actions = delayed(parser, actions, true);
    if (!actions || !depends) return effect_add(effect, actions);
    return conditional(parser, last->test, actions, NULL) &&
           actions_join((Action *)last->body, actions);
}

/* It sets an end to what the last sentence has put off until after this combat. */
static bool is_about_a_later_time(const Parser *parser, const Action *last) {
    return last && last->kind == ACT_AFTER_COMBAT && parser->on == ON_DIES &&
           (sentence_has(parser, "when you lose control") ||
            peek(parser, "that token|that creature is|it 's a"));
}

static bool is_about_nobody(const Parser *parser) {
    Parser ahead = *parser;
    const Noun *players = read_player(&ahead);
    return players && players->kind == NOUN_ALL && players->test->kind == TEST_AND &&
           take(&ahead, "does the same") && at_sentence_end(&ahead);
}

static bool read_sentence(Parser *parser, Effect *effect) {
    parser->actor = NULL;
    parser->actor_is_plural = false;
    parser->has_duration = false;
    if (take(parser, "this ability triggers only once each turn"))
        return parser->once_each_turn = true;
    /* It can be declined until a better time, which a single trigger cannot show. */
    if (take(parser, "do this only once each turn"))
        return parser->once_each_turn = !shows_on_the_board(effect->first);
    if (is_about_a_later_time(parser, *effect->last) || is_about_nobody(parser)) {
        skip_sentence(parser);
        return true;
    }
    if (take(parser, "spend this mana|until end of turn , you don't lose this mana|this mana "
                     "can't|until end of combat , you don't lose this mana"))
        return skip_what_is_paid_for(parser);
    take(parser, "then");
    Parser start = *parser;
    if (take(parser, "if|when") && read_consequence(parser, effect)) return true;
    *parser = start;
    parser->needs_mana = false;
    if (take(parser, "if")) return read_conditional(parser, effect);
    return take(parser, "otherwise ,") ? read_otherwise(parser, effect)
                                       : read_plain_sentence(parser, effect);
}

static bool holds_x(const Amount *amount, const Amount *x) {
    return amount && (amount == x || holds_x(amount->first, x) || holds_x(amount->second, x));
}

static bool action_uses_x(const Action *action, const Amount *x) {
    for (const Change *change = action->changes; change; change = change->next)
        if (holds_x(change->power, x) || holds_x(change->toughness, x)) return true;
    return holds_x(action->amount, x);
}

/* X is worked out afresh for each action, though the rules settle it once (608.2h). So what uses it
 * first must not change it. */
static bool x_stays_the_same(const Action *action, const Amount *x, uint32_t *written) {
    Footprint of_x = actions_footprint(&(Action){ACT_OFF_BOARD, .amount = x});
    for (; action; action = action->next) {
        uint32_t otherwise = *written;
        bool uses_x = action_uses_x(action, x);
        if ((uses_x && *written & of_x.reads) || !x_stays_the_same(action->body, x, written) ||
            !x_stays_the_same(action->otherwise, x, &otherwise))
            return false;
        *written |= otherwise;
        bool sizes_token = action->kind == ACT_CREATE && action->next &&
                           action->next->kind == ACT_CHANGE && action_uses_x(action->next, x);
        if (action->body || !(uses_x || sizes_token)) continue;
        Action alone = *action;
        alone.next = NULL;
        uint32_t lasting = action->kind == ACT_DAMAGE ? ASPECT_LIFE
                           : action->kind == ACT_CREATE && !of_x.counts_lands
                               ? ASPECT_CREATURES | ASPECT_NONCREATURES
                               : ASPECT_SIZE | ASPECT_COUNTERS | ASPECT_MARKS | ASPECT_LIFE;
        *written |= actions_footprint(&alone).writes & lasting;
    }
    return true;
}

static Action *sentences(Parser *parser) {
    Effect effect = {0};
    effect.last = &effect.first;
    do {
        if (!read_sentence(parser, &effect) || !end_sentence(parser)) return NULL;
    } while (!at_line_end(parser) && !peek(parser, "•"));
    if (!parser->uses_x) return effect.first;
    uint32_t written = 0;
    return parser->defines_x && x_stays_the_same(effect.first, parser->x, &written) ? effect.first
                                                                                    : NULL;
}

FIRST_OF(Action, read_effect, sentences);
