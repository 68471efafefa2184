#include "magic/notation/text/grammar.h"

static const Test *one_party(Parser *parser, Tallying *tallying, int64_t *least) {
    Description description;
    const Noun *noun;
    if (take(parser, "a player or planeswalker|a player or battle|a player|one or more players"))
        return test_with(parser, TEST_PLAYER, 0);
    if (take(parser, "a permanent or player|one or more permanents and/or players|any target"))
        return test_not(parser, test_never(parser));
    if (take(parser, "opponent|one or more of your opponents|one or more opponents"))
        return test_is(parser, NOUN_OPPONENT);
    if (take(parser, "player")) return test_with(parser, TEST_PLAYER, 0);
    if (take(parser, "your commander"))
        return test_and(parser, test_with(parser, TEST_STATE, ARB_MAGIC_COMMANDER),
                        test_controlled_by(parser, NOUN_YOU));
    Parser ahead = *parser;
    ahead.slot_count = SLOT_COUNT;
    if ((noun = read_player(&ahead)) || (noun = read_permanent(&ahead))) {
        ahead.slot_count = parser->slot_count;
        *parser = ahead;
        if (noun->kind <= NOUN_BEARER && !parser->it) parser->it = noun;
        return noun->kind == NOUN_ALL ? noun->test : test_about(parser, TEST_IS, noun);
    }
    bool other = take(parser, "another");
    if (!other && !take(parser, "a|an")) {
        if (!take_number(parser, least) || !take(parser, "or more")) return NULL;
        *tallying = ONCE_FOR_ALL;
        other = take(parser, "other");
    }
    if (!read_description(parser, &description) || description.is_card) return NULL;
    return test_and(parser, description.test,
                    other ? test_not(parser, test_is(parser, NOUN_SELF)) : NULL);
}

/* In "a creature or planeswalker you control" the last words describe both, as they do here. */
static const Test *parties(Parser *parser, Tallying *tallying, int64_t *least) {
    const Test *test = one_party(parser, tallying, least), *more;
    for (Parser ahead = *parser;
         test && take(&ahead, ", or|or|and/or") && (more = one_party(&ahead, tallying, least));
         *parser = ahead)
        test = test_or(&ahead, test, more);
    return test;
}

const Test *read_party(Parser *parser, Tallying *tallying) {
    Parser ahead = *parser;
    int64_t least = 1;
    const Test *test = parties(&ahead, tallying, &least);
    if (!test || least != 1) return NULL;
    *parser = ahead;
    return test;
}

static const Test *attackers_at_least(Parser *parser, const Test *which, int64_t least) {
    const Noun *attackers =
        noun_all(parser, test_and(parser, test_with(parser, TEST_ATTACKING, 0), which));
    return test_at_least(parser, amount_over(parser, AMOUNT_COUNT, attackers),
                         number_of(parser, least));
}

static const Test *controlled_by(Parser *parser, const Test *player) {
    return test_about(parser, TEST_CONTROLLED_BY,
                      player->kind == TEST_IS ? player->noun : noun_all(parser, player));
}

/* Whom it attacks says whose creature it is. */
static void read_attacked(Parser *parser, Cue *cue) {
    NounKind controller =
        take(parser, "you or a planeswalker you control|you and/or one or more planeswalkers you "
                     "control|you")
            ? NOUN_OPPONENT
        : take(parser, "one of your opponents or a planeswalker an opponent controls|one of your "
                       "opponents|an opponent or a planeswalker an opponent controls|an "
                       "opponent|enchanted player")
            ? NOUN_YOU
            : NOUN_SELF;
    if (controller != NOUN_SELF)
        cue->subject = test_and(parser, cue->subject, test_controlled_by(parser, controller));
    bool names_defender = take(parser, "a player or planeswalker|a player or battle|a player") ||
                          controller == NOUN_YOU;
    if (names_defender && !parser->that_player)
        parser->that_player = noun_of(parser, NOUN_DEFENDING_PLAYER);
}

static bool attacks(Parser *parser, Cue *cue) {
    if (!take(parser, "attack*")) return false;
    cue->on = ON_ATTACKS;
    read_attacked(parser, cue);
    if (take(parser, "the player with the most life or tied for most life"))
        cue->condition = test_at_least(
            parser, amount_over(parser, AMOUNT_LIFE, noun_of(parser, NOUN_DEFENDING_PLAYER)),
            amount_over(parser, AMOUNT_LIFE, noun_of(parser, NOUN_ACTIVE_PLAYER)));
    else if (take(parser, "and isn't blocked|and aren't blocked"))
        cue->on = ON_UNBLOCKED;
    else if (take(parser, "alone"))
        cue->condition = test_not(parser, attackers_at_least(parser, NULL, 2));
    return true;
}

static bool blocks(Parser *parser, Cue *cue) {
    bool both = take(parser, "block* or become* blocked");
    cue->on = both                              ? ON_BLOCKS | ON_BLOCKED
              : take(parser, "block*")          ? ON_BLOCKS
              : take(parser, "become* blocked") ? ON_BLOCKED
                                                : 0;
    Parser ahead = *parser;
    Tallying tallying = FOR_EACH_PAIR;
    if (!cue->on) return false;
    if (!ahead.it) ahead.it = noun_of(&ahead, NOUN_SUBJECT); /* for "with lesser power" */
    if ((cue->on == ON_BLOCKS || take(&ahead, "by")) &&
        (cue->other = read_party(&ahead, &tallying))) {
        *parser = ahead;
        if (tallying == FOR_EACH_PAIR) cue->tallying = FOR_EACH_PAIR;
    }
    return true;
}

DamageKind read_damage_kind(Parser *parser) {
    return take(parser, "combat")      ? COMBAT_DAMAGE
           : take(parser, "noncombat") ? NONCOMBAT_DAMAGE
                                       : ANY_DAMAGE;
}

static bool damages(Parser *parser, Cue *cue) {
    cue->on = take(parser, "deal*")                         ? ON_DAMAGES
              : take(parser, "is dealt|are dealt|'s dealt") ? ON_DAMAGED
                                                            : 0;
    cue->damage = read_damage_kind(parser);
    Tallying tallying = FOR_EACH_PAIR;
    if (!cue->on || !take(parser, "damage")) return false;
    if (!take(parser, cue->on == ON_DAMAGES ? "to" : "by")) return true;
    cue->other = read_party(parser, &tallying);
    if (tallying == FOR_EACH_PAIR && cue->tallying == FOR_EACH_SUBJECT)
        cue->tallying = FOR_EACH_PAIR;
    return cue->other != NULL;
}

static bool becomes_target(Parser *parser, Cue *cue) {
    if (!take(parser, "become* the target of a|become* the target of an")) return false;
    cue->on = take(parser, "spell or ability|ability")         ? ON_TARGETED
              : take(parser, "instant or sorcery spell|spell") ? ON_SPELL_TARGETS
                                                               : 0;
    const Noun *controller = read_player(parser);
    if (controller && !take(parser, "control*")) return false;
    if (controller) cue->other = test_about(parser, TEST_CONTROLLED_BY, controller);
    return cue->on != 0;
}

static bool gets_counters(Parser *parser, Cue *cue) {
    if (!take(parser, "put* one or more|put* a") || !(cue->counter = read_counter_kind(parser)) ||
        !take(parser, "on"))
        return false;
    cue->other = cue->subject;
    cue->on = ON_COUNTERS;
    return (cue->subject = read_party(parser, &cue->tallying)) != NULL;
}

static bool simple_happening(Parser *parser, Cue *cue) {
    static const struct {
        const char *words;
        uint32_t on;
    } rows[] = {
        {"die*|is put into a graveyard from the battlefield|are put into a graveyard from the "
         "battlefield|is put into your graveyard from the battlefield",
         ON_DIES},
        {"leave* the battlefield", ON_LEAVES},
        {"enter*", ON_ENTERS},
        {"become* tapped", ON_TAPPED},
        {"become* untapped", ON_UNTAPPED | ON_OTHER_STEP},
        {"gain* or lose* life", ON_GAINS_LIFE | ON_LOSES_LIFE},
        {"gain* life", ON_GAINS_LIFE},
        {"lose* life", ON_LOSES_LIFE},
        {"draw* a card", ON_DRAWS},
        {"is turned face up|mutates|become* monstrous|transforms into ~|exploits a "
         "creature|saddles a mount|specializes",
         ON_PLAY},
        {"crews a vehicle", ON_CREWS},
    };
    for (size_t row = 0; row < COUNT_OF(rows) && !cue->on; row++)
        if (take(parser, rows[row].words)) cue->on = rows[row].on;
    bool is_yours =
        cue->on == ON_DIES
            ? word_is_among(parser->word - 5 * word_is_among(parser->word - 1, "battlefield"),
                            "your")
            : cue->on == ON_ENTERS && take(parser, "under your control");
    if (is_yours || (cue->on == ON_ENTERS && take(parser, "under an opponent 's control")))
        cue->subject = test_and(parser, cue->subject,
                                test_controlled_by(parser, is_yours ? NOUN_YOU : NOUN_OPPONENT));
    return cue->on != 0;
}

/* Only instants and creatures are cast in a combat. */
static bool casts(Parser *parser, Cue *cue) {
    const Test *player = cue->subject, *instant = test_with(parser, TEST_STATE, STATE_INSTANT);
    if (!take(parser, "a|an")) return false;
    const Test *which = take(parser, "noncreature|instant or sorcery|instant") ? instant
                        : take(parser, "creature") ? test_not(parser, instant)
                        : peek(parser, "white|blue|black|red|green|multicolored")
                            ? word_test(parser, parser->word++)
                            : NULL;
    if (!take(parser, "spell")) return false;
    *cue = (Cue){ON_CASTS, player, which};
    if (!take(parser, "that targets")) return true;
    *cue = (Cue){ON_SPELL_TARGETS, test_is(parser, NOUN_SELF),
                 test_and(parser, which, controlled_by(parser, player))};
    return read_self(parser) != NULL;
}

/* The subject so far is a player, and what happens is to that player's permanents. */
static bool by_a_player(Parser *parser, Cue *cue) {
    const Test *player = cue->subject, *which = NULL;
    int64_t least = 1;
    if (test_sorts(player) != SORT_PLAYER) return false;
    if (take(parser, "is attacked|are attacked")) {
        *cue = (Cue){ON_ATTACKS, .other = player, .tallying = ONCE_FOR_ALL};
        return true;
    }
    if (take(parser, "cycle this card|cycle ~|cast this spell|cast ~")) {
        *cue = (Cue){ON_PLAY, test_is(parser, NOUN_SELF)};
        parser->it = noun_of(parser, NOUN_SELF);
        return true;
    }
    if (take(parser, "cast or copy|cast*")) return casts(parser, cue);
    if (take(parser, "sacrifice*")) {
        cue->on = ON_SACRIFICED;
        which = read_party(parser, &cue->tallying);
        cue->subject = test_and(parser, which, controlled_by(parser, player));
        return which != NULL;
    }
    if (take(parser, "tap* an untapped")) {
        Description description;
        *cue = (Cue){ON_TAPPED, read_description(parser, &description) ? description.test : NULL,
                     player};
        return cue->subject != NULL;
    }
    if (!take(parser, "attack*")) return gets_counters(parser, cue);
    *cue = (Cue){ON_ATTACKS, controlled_by(parser, player), .tallying = ONCE_FOR_ALL};
    if (player->kind == TEST_PLAYER || player->noun->kind != NOUN_YOU)
        parser->that_player = noun_of(parser, NOUN_ACTIVE_PLAYER);
    read_attacked(parser, cue);
    if (take(parser, "with") && !(which = parties(parser, &cue->tallying, &least))) return false;
    cue->subject = test_and(parser, cue->subject, which);
    if (least > 1) cue->condition = attackers_at_least(parser, which, least);
    return true;
}

/* Only from the battlefield can the permanent itself get there in a combat. */
static bool goes_to_graveyard(Parser *parser, Cue *cue) {
    cue->on = ON_DIES;
    return cue->subject->kind == TEST_IS && cue->subject->noun->kind == NOUN_SELF &&
           take(parser,
                "is put into a graveyard from anywhere|is put into your graveyard from anywhere");
}

static bool read_happening(Parser *parser, Cue *cue) {
    static bool (*const rules[])(Parser *, Cue *) = {
        by_a_player, attacks, blocks, damages, becomes_target, simple_happening, goes_to_graveyard};
    const Parser start = *parser;
    const Cue before = *cue;
    for (size_t at = 0; at < COUNT_OF(rules); at++) {
        if (rules[at](parser, cue)) return true;
        *parser = start;
        *cue = before;
    }
    return false;
}

/* Life may have changed hands earlier in the turn, so that is asked for. */
static void read_first_time(Parser *parser, Cue *cue) {
    if (!take(parser, "for the first time each turn") &&
        !(peek(parser, "for the first time during") && take(parser, "for the first time")))
        return;
    parser->once_each_turn = true;
    if (cue->on & (ON_GAINS_LIFE | ON_LOSES_LIFE)) {
        const Noun *player =
            cue->subject->kind == TEST_IS ? cue->subject->noun : noun_of(parser, NOUN_SUBJECT);
        const Amount *earlier =
            fact_of(parser, player, cue->on & ON_GAINS_LIFE ? "life gained" : "life lost", 0);
        cue->condition = test_at_least(parser, number_of(parser, 0), earlier);
        parser->is_vague |= cue->on == (ON_GAINS_LIFE | ON_LOSES_LIFE);
    }
}

/* It holds for all the happenings of a list, as in "attacks or blocks while ...". */
static bool read_circumstance(Parser *parser, Cue *cues) {
    const Test *condition = read_turn(parser);
    if (take(parser, "while")) {
        Parser ahead = *parser;
        const Test *state = peek(parser, "saddled") ? read_adjective(&ahead) : NULL;
        if (state) *parser = ahead;
        condition =
            state ? test_of(parser, noun_of(parser, NOUN_SUBJECT), state) : read_condition(parser);
        if (!condition) return false;
    }
    for (Cue *cue = cues; cue; cue = (Cue *)cue->next)
        cue->condition = test_and(parser, cue->condition, condition);
    return true;
}

/* "This creature and at least two other creatures attack". */
static bool read_company(Parser *parser, Cue *cue) {
    Description others;
    int64_t least = 1;
    if (!take(parser, "and")) return true;
    if (!(take(parser, "another") ||
          (take(parser, "at least") && take_number(parser, &least) && take(parser, "other"))) ||
        !read_description(parser, &others) || !peek(parser, "attack"))
        return false;
    cue->condition = attackers_at_least(
        parser, test_and(parser, others.test, test_not(parser, cue->subject)), least);
    return true;
}

static Cue *counters_are_put(Parser *parser) {
    Cue cue = {ON_COUNTERS, .tallying = FOR_EACH_SUBJECT};
    return take(parser, "one or more") && (cue.counter = read_counter_kind(parser)) &&
                   take(parser, "are put on") && (cue.subject = read_party(parser, &cue.tallying))
               ? parser_keep(parser, &cue, sizeof cue)
               : NULL;
}

static Cue *you_are_damaged(Parser *parser) {
    if (!take(parser, "you're dealt")) return NULL;
    Cue cue = {ON_DAMAGED, test_is(parser, NOUN_YOU), .damage = read_damage_kind(parser),
               .tallying = FOR_EACH_SUBJECT};
    return take(parser, "damage") ? parser_keep(parser, &cue, sizeof cue) : NULL;
}

/* "A creature card is put into your graveyard from anywhere". */
static Cue *card_is_buried(Parser *parser) {
    Description cards;
    if (!take(parser, "a|an") || !read_description(parser, &cards) || !cards.is_card ||
        !take(parser, "is put into"))
        return NULL;
    bool is_anyones = take(parser, "a");
    const Noun *owner = is_anyones ? NULL : read_player_owner(parser);
    if (!(owner || is_anyones) || !take(parser, "graveyard from anywhere")) return NULL;
    const Test *test = test_and(parser, cards.test,
                                test_not(parser, test_with(parser, TEST_STATE, ARB_MAGIC_TOKEN)));
    if (owner) test = test_and(parser, test, test_about(parser, TEST_CONTROLLED_BY, owner));
    parser->also_on |= ON_CARDS_MOVE;
    /* It does not look back in time, so a creature that dies with the other misses it (603.6c). */
    parser->state = test_of(parser, noun_all(parser, test_is(parser, NOUN_SELF)), NULL);
    return NEW(parser, Cue, ON_DIES, test, .tallying = FOR_EACH_SUBJECT);
}

/* A bare comma joins two happenings only if an "or" comes later. Otherwise the effect has begun, as
 * in "whenever you gain life, draw a card". */
static Cue *one_subject(Parser *parser) {
    Cue first = {.tallying = FOR_EACH_SUBJECT}, *cues = NULL;
    int64_t least = 1;
    if (peek(parser, "all") || !(first.subject = parties(parser, &first.tallying, &least)) ||
        !read_company(parser, &first))
        return NULL;
    Parser ahead = *parser;
    Cue *listed = NULL;
    for (bool is_bare = false, goes_on = true; goes_on;) {
        Cue cue = first;
        cue.condition = NULL;
        if (!read_happening(&ahead, &cue) || (least > 1 && cue.on != ON_ATTACKS)) break;
        read_first_time(&ahead, &cue);
        cue.condition =
            test_and(&ahead, cue.condition,
                     least > 1 ? attackers_at_least(&ahead, cue.subject, least) : first.condition);
        cue.next = listed;
        listed = parser_keep(&ahead, &cue, sizeof cue);
        if (!is_bare) {
            if (!read_circumstance(&ahead, listed)) break;
            cues = listed;
            *parser = ahead;
        }
        is_bare = !take(&ahead, ", or|or");
        goes_on = !is_bare || take(&ahead, ",");
    }
    return cues;
}

static FIRST_OF(Cue, read_subject_cues, counters_are_put, you_are_damaged, card_is_buried,
                one_subject);

/* A comma inside a list, as in "an artifact, creature, or land spell", does not end the cue. */
void skip_cue(Parser *parser) {
    do {
        const Word *word = parser->word;
        if (*word->text != ',') continue;
        if (word_is_among(word + 1, "or and and/or")) continue;
        if (!word_describes(word + 1) ||
            !(word_is_among(word + 2, ",") ||
              (*word[2].text && word_is_among(word + 3, ",") && word_describes(word + 2)) ||
              !strncmp(word[1].text, "non", 3)))
            return;
    } while (!peek(parser, "and whenever|and when|or whenever|or when|and at the") &&
             skip_word(parser));
}

/* Of a cue that is not read, only the sorts of happening that it speaks of are known. */
static Cue *vague_cue(Parser *parser) {
    const Word *first = parser->word;
    const Test *self =
        peek(parser, "you cast this spell|you cycle this card|you cast ~|you cycle ~") ||
                !read_self(parser)
            ? NULL
            : test_is(parser, NOUN_SELF);
    if (peek(parser, "or|and")) self = NULL;
    skip_cue(parser);
    uint32_t on = happenings_among(first, parser->word);
    parser->is_vague |= (on & ~(uint32_t)(ON_PLAY | ON_OTHER_STEP)) != 0 || !on;
    if (self) on &= ~(uint32_t)ON_LANDS;
    for (const Word *word = first; word < parser->word; word++) {
        if (word_is_among(word, "cast* spell* crime") && !word_is_among(word + 1, "this ~") &&
            !word_is_among(word - 1, "this"))
            parser->also_on |= ON_CASTS;
        if (word_is_among(word, "activate* crime")) parser->also_on |= ON_ACTIVATES;
    }
    return NEW(parser, Cue, on ? on : ON_ANY_COMBAT,
               on & (ON_DIES | ON_ENTERS | ON_LEAVES | ON_ATTACKS) &&
                       !(on & ~(uint32_t)(ON_DIES | ON_ENTERS | ON_LEAVES | ON_ATTACKS |
                                          ON_CARDS_MOVE | ON_PLAY))
                   ? self
                   : NULL);
}

static bool ends_cue(const Parser *parser) {
    return peek(parser, ",|and whenever|and when|or whenever|or when|and at the");
}

/* "When you control no Islands" can only come true as one leaves. */
static Cue *state_cue(Parser *parser) {
    Description description;
    Parser ahead = *parser;
    if (!take(&ahead, "you control no other?") || !read_description(&ahead, &description) ||
        !(parser->state = read_condition(parser)))
        return NULL;
    return NEW(parser, Cue, ON_LEAVES,
               test_and(parser, description.test, test_controlled_by(parser, NOUN_YOU)),
               .tallying = ONCE_FOR_ALL);
}

static Cue *known_cues(Parser *parser) {
    Cue *cues = read_subject_cues(parser), *more;
    for (Parser ahead = *parser; cues && take(&ahead, "or") && (more = read_subject_cues(&ahead));
         *parser = ahead) {
        Cue *last = more;
        while (last->next) last = (Cue *)last->next;
        last->next = cues;
        cues = more;
    }
    return cues && ends_cue(parser) ? cues : NULL;
}

static FIRST_OF(Cue, read_when, known_cues, state_cue, vague_cue);

static Cue *read_step(Parser *parser) {
    uint32_t on = take(parser, "the beginning of each? combat") ? ON_COMBAT
                  : take(parser, "the? end of combat")          ? ON_END_OF_COMBAT
                                                                : ON_OTHER_STEP;
    Cue *cue = NEW(parser, Cue, on, .condition = read_turn(parser));
    take(parser, "on each player 's turn");
    parser->that_player = noun_of(parser, NOUN_ACTIVE_PLAYER);
    if (ends_cue(parser)) return cue;
    const Word *first = parser->word;
    skip_cue(parser);
    for (; first < parser->word; first++)
        if (word_is_among(first, "combat")) cue->on = ON_COMBAT;
    parser->is_vague |= cue->on != ON_OTHER_STEP;
    return cue;
}

Cue *read_cues(Parser *parser) {
    Cue *cues = NULL;
    do {
        Cue *more = take(parser, "when|whenever") ? read_when(parser)
                    : take(parser, "at")          ? read_step(parser)
                                                  : NULL,
            *last = more;
        if (!more) return NULL;
        while (last->next) last = (Cue *)last->next;
        last->next = cues;
        cues = more;
    } while (take(parser, "and|or"));
    return cues;
}
