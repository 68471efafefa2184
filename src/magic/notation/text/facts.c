#include "magic/notation/text/grammar.h"

static const struct {
    const char *verbs;
    uint32_t on;
} verbs[] = {
    {"attack* attacked attacking enlists exert trains mentors", ON_ATTACKS},
    {"block* blocked", ON_BLOCKING_STEP},
    {"deal* dealing dealt fights fight renowned poison monarch initiative",
     ON_DAMAGES | ON_DAMAGED},
    {"die* died dying destroyed destroys", ON_DIES},
    {"unattached", ON_LEAVES},
    {"leave* leaving left returned", ON_LEAVES | ON_CARDS_MOVE},
    {"graveyard* descended", ON_DIES | ON_CARDS_MOVE},
    {"sacrifice* sacrificed", ON_SACRIFICED},
    {"gain* gained", ON_GAINS_LIFE},
    {"lose* lost", ON_LOSES_LIFE},
    {"tap* tapped", ON_TAPPED},
    {"untap*", ON_UNTAPPED | ON_OTHER_STEP},
    {"enter* entered entering create* created evolves", ON_ENTERS | ON_LANDS},
    {"counters counter", ON_COUNTERS},
    {"draw* drawn drew", ON_DRAWS},
    {"crew* crewed", ON_CREWS},
    {"target", ON_TARGETED | ON_PLAY},
    {"commit* committed", ON_TARGETED | ON_PLAY | ON_CARDS_MOVE},
    {"discard* discarded mill* milled exile* exiled shuffle* search searches reveal* library hand",
     ON_CARDS_MOVE},
    {"scry scries surveil* surveilled investigate* proliferate* explore* connive* roll* rolled "
     "flip* clash tempts monarch get manifest forage* collect discover* earthbend waterbend "
     "firebend airbend venture complete* initiative vote voting amass suspect* give",
     ON_OTHER_ACTION},
    {"cast* activate* activated cycle* cycled play* played copy unlock* expend* turned exploits "
     "mutates transform* plotted foretell monstrous level kick* kicked saddle* saddled station* "
     "day night spend* spent pay* paid warped attached specializes phase* championed solve "
     "countered",
     ON_PLAY},
};

static bool is_for_mana(const Word *word, const Word *end) {
    while (word < end && !word_is_among(word, "for")) word++;
    return word + 1 < end && word_is_among(word + 1, "mana {}");
}

/* "put into your graveyard from your library" is no death. */
static bool is_from_elsewhere(const Word *graveyard, const Word *end) {
    if (graveyard + 3 >= end || !word_is_among(graveyard + 1, "from")) return false;
    return word_is_among(graveyard + 3, "library hand") && graveyard + 4 == end;
}

static uint32_t happenings_of(const Word *word, const Word *end) {
    if (word_is_among(word, "graveyard*") && is_from_elsewhere(word, end)) return ON_CARDS_MOVE;
    uint32_t on =
        word_is_among(word, "pay*") && word_is_among(word + 1, "life") ? ON_LOSES_LIFE : 0;
    for (size_t row = 0; row < COUNT_OF(verbs); row++)
        if (word_is_among(word, verbs[row].verbs)) on |= verbs[row].on;
    return on;
}

/* A word that only describes the spell, as in "cast a spell from your graveyard", adds nothing. */
uint32_t happenings_among(const Word *first, const Word *end) {
    uint32_t on = 0;
    bool in_spell = false;
    for (const Word *word = first; word < end; word++) {
        if (word_is_among(word, "tap* tapped") && is_for_mana(word, end)) return on | ON_PLAY;
        in_spell &= !word_is_among(word, "or and whenever");
        if (!in_spell) on |= happenings_of(word, end);
        in_spell |= word_is_among(word, "cast* play* activate*");
        if (word_is_among(word, "card*") && word + 1 < end &&
            word_is_among(word + 1, "leave* left")) {
            on |= ON_CARDS_MOVE;
            in_spell = true;
        }
    }
    return on;
}

const Amount *fact_of(Parser *parser, const Noun *player, const char *name, uint32_t outdated_by) {
    return NEW(parser, Amount, AMOUNT_FACT, .number = outdated_by, .name = name, .noun = player);
}

const Test *test_in_doubt(Parser *parser, const Test *test, const char *name, uint32_t happenings) {
    Test *copy = parser_keep(parser, test, sizeof *test);
    copy->amount = fact_of(parser, noun_of(parser, NOUN_YOU), name, happenings);
    return copy;
}

const Amount *life_changed(Parser *parser, const Noun *player, bool gained) {
    return amount_sum(parser, fact_of(parser, player, gained ? "life gained" : "life lost", 0),
                      amount_over(parser, gained ? AMOUNT_LIFE_GAINED : AMOUNT_LIFE_LOST, player));
}

static const Noun *zone_owner(Parser *parser) {
    if (take(parser, "all|each player 's|all players 's|each"))
        return noun_all(parser, test_with(parser, TEST_PLAYER, 0));
    return read_player_owner(parser);
}

/* Those that die in this combat are added to the number that is given. */
static const Amount *cards_in_zone(Parser *parser) {
    const Word *first = parser->word;
    Description cards;
    if (!read_description(parser, &cards)) return NULL;
    const Word *end = first;
    while (end < parser->word && !word_is_among(end, "card*")) end++;
    bool is_qualified = end + 1 < parser->word;
    const Noun *owner = take(parser, "in") ? zone_owner(parser) : NULL;
    if (!owner || is_qualified) return NULL;
    bool in_hand = take(parser, "hand*"), in_library = !in_hand && take(parser, "library");
    if (!in_hand && !in_library && !take(parser, "graveyard*")) return NULL;
    const char *name = parser_phrase(parser, first, end,
                                     &(in_hand      ? " cards in hand"
                                       : in_library ? " cards in library"
                                                    : " cards in graveyard")[first == end]);
    const Amount *fact =
        fact_of(parser, owner, name, ON_CARDS_MOVE | (in_hand || in_library ? ON_DRAWS : 0));
    if (in_hand || in_library) return fact;
    const Test *dead = test_and(
        parser, test_and(parser, cards.test, test_about(parser, TEST_CONTROLLED_BY, owner)),
        test_not(parser, test_with(parser, TEST_STATE, ARB_MAGIC_TOKEN)));
    return amount_sum(parser, fact, amount_over(parser, AMOUNT_DEAD, noun_all(parser, dead)));
}

static bool ends_phrase(const Parser *parser) {
    return at_sentence_end(parser) ||
           peek(parser,
                ",|until|plus|and its|and has|and have|and gain*|and can|and can't|as long|to");
}

/* Any other count of cards or of what has happened goes by its own words. */
static const Amount *by_its_words(Parser *parser) {
    const Word *first = parser->word;
    bool of_cards = false, of_zone = false, of_past = false;
    do {
        of_cards |= word_is_among(parser->word, "card*");
        of_zone |= word_is_among(parser->word, "graveyard* hand* exile exiled library");
        of_past |= peek(parser, "this turn|this game|was kicked");
        if (peek(parser, "this way|that|it|its|they|their|them|target")) return NULL;
    } while (skip_word(parser) && !ends_phrase(parser));
    if (!(of_cards && of_zone) && !of_past) return NULL;
    uint32_t outdated_by = of_past ? happenings_among(first, parser->word)
                                   : ON_CARDS_MOVE | ON_DRAWS | ON_EARLY_DAMAGE;
    return outdated_by ? fact_of(parser, noun_of(parser, NOUN_YOU),
                                 parser_phrase(parser, first, parser->word, ""), outdated_by)
                       : NULL;
}

FIRST_OF(const Amount, read_hidden_count, cards_in_zone, by_its_words);

static const Test *is_so(Parser *parser, const Amount *amount) {
    return test_at_least(parser, amount, number_of(parser, 1));
}

static const Test *life_history(Parser *parser) {
    const Noun *player = take(parser, "you've") ? noun_of(parser, NOUN_YOU) : read_player(parser);
    take(parser, "has|have");
    bool both = take(parser, "gained or lost"), gained = both || take(parser, "gained");
    int64_t least = 1;
    if (!player || (!gained && !take(parser, "lost")) ||
        (take_number(parser, &least) && !take(parser, "or more")) ||
        !take(parser, "life this turn"))
        return NULL;
    const Test *test =
        test_at_least(parser, life_changed(parser, player, gained), number_of(parser, least));
    return both ? test_or(parser, test, is_so(parser, life_changed(parser, player, false))) : test;
}

static const Test *death_history(Parser *parser) {
    if (!take(parser, "a creature died this turn|a creature has died this turn")) return NULL;
    const Amount *dead =
        amount_over(parser, AMOUNT_DEAD,
                    noun_all(parser, test_with(parser, TEST_QUALITY, ARB_MAGIC_CREATURES)));
    return is_so(
        parser,
        amount_sum(parser, fact_of(parser, noun_of(parser, NOUN_YOU), "creatures died", 0), dead));
}

static const Test *designation(Parser *parser) {
    static const struct {
        const char *words, *name;
        uint32_t outdated_by;
    } rows[] = {
        {"you're the monarch|you are the monarch", "monarch", ON_EARLY_DAMAGE},
        {"you have the city 's blessing", "city's blessing", ON_ENTERS},
        {"you have the initiative", "initiative", ON_EARLY_DAMAGE},
        {"you've completed a dungeon|you have completed a dungeon", "completed dungeon"},
        {"you have an enduring story", "enduring story", ON_ENTERS},
        {"it 's night", "night"},
        {"it 's day", "day"},
    };
    if (take(parser, "you have max speed")) return has_max_speed(parser);
    for (size_t row = 0; row < COUNT_OF(rows); row++)
        if (take(parser, rows[row].words))
            return is_so(parser, fact_of(parser, noun_of(parser, NOUN_YOU), rows[row].name,
                                         rows[row].outdated_by));
    return NULL;
}

const Test *has_max_speed(Parser *parser) {
    return test_at_least(parser,
                         fact_of(parser, noun_of(parser, NOUN_YOU), "speed", ON_EARLY_DAMAGE),
                         number_of(parser, 4));
}

/* It is true or false, and is asked for in the card's own words. */
static const Test *other_history(Parser *parser) {
    const Word *first = parser->word;
    while (!take(parser, "this turn|last turn|this game|was kicked|was cast"))
        if (peek(parser, ",|this way|that player|that creature|they|their") ||
            (peek(parser, "it") && parser->it && parser->it->kind != NOUN_SELF) ||
            !skip_word(parser))
            return NULL;
    /* Kicking is another way to cast an instant, and is doubted where it could be paid for. */
    if (parser->on & ON_PRIORITY && parser->line->own_sorts != SORT_CREATURE &&
        word_is_among(parser->word - 1, "kicked"))
        return test_never(parser);
    bool of_this_turn = word_is_among(parser->word - 2, "this");
    uint32_t on = happenings_among(first, parser->word);
    for (const Word *word = first; word < parser->word; word++)
        on |= word_is_among(word, "cast")        ? ON_CASTS
              : word_is_among(word, "activated") ? ON_ACTIVATES
                                                 : 0U;
    for (const Word *word = first; word < parser->word; word++)
        if (word_is_among(word, "~ this") && word[1].text[0] &&
            word_is_among(word + 1 + (*word->text != '~'), "entered"))
            on = ON_PLAY;
    return on ? is_so(parser, fact_of(parser, noun_of(parser, NOUN_YOU),
                                      parser_phrase(parser, first, parser->word, ""),
                                      of_this_turn ? on : 0))
              : NULL;
}

FIRST_OF(const Test, read_history, life_history, death_history, designation, other_history);
