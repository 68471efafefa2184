/* Lines that are found to change no combat. Each sort is known by its subject and its verb. */
#include "magic/notation/text/grammar.h"

static const char of_casting[] = "it is about casting spells, or cards elsewhere";

/* A board shows counters and choices, but not that a card is a copy or has more abilities. */
static bool gives_more_than_a_board_shows(const Parser *parser) {
    return line_has(
        parser,
        "copy|become*|enter* as|emblem|lose the game|on it and with|with flying|the same is true");
}

/* It has happened, but does again for a token, or for a card that returns. */
static const char *as_it_enters(Parser *parser, Ability **ability) {
    Tallying tallying;
    bool as = take(parser, "as|if|you may have");
    const Test *which = read_party(parser, &tallying);
    if (!which) return NULL;
    bool is_own = which->kind == TEST_IS && which->noun->kind == NOUN_SELF;
    if (as && take(parser, "is turned face up|was kicked|was bargained|was cast|is in your opening "
                           "hand|is cast|becomes attached|transforms")) {
        if (gives_more_than_a_board_shows(parser)) return NULL;
        skip_line(parser);
        return of_casting;
    }
    take(parser, "would|each");
    if ((is_own && gives_more_than_a_board_shows(parser)) || !take(parser, "enter*|escapes"))
        return NULL;
    bool is_cast = word_is_among(parser->word - 1, "escapes");
    if (!is_cast && !(is_own && peek(parser, "tapped") && !line_has(parser, "counter*")))
        *ability = unread_ability(parser, ON_ENTERS, which);
    skip_line(parser);
    return "it applies as a permanent enters";
}

/* As in "Players can't draw cards or gain life". */
static bool turns_to_combat(const Parser *parser) {
    return line_has(
        parser,
        "or gain life|and gain life|can't gain|lose the game|win the game|can't attack|can't "
        "block|or attack|or block|be blocked|combat damage|and get*|you control get*");
}

static uint32_t tricks_spoken_of(const Parser *parser) {
    return (sentence_has(parser, "spell*") ? ON_CASTS : 0U) |
           (sentence_has(parser, "activate|activated") ? ON_ACTIVATES : 0U);
}

/* "Red spells you cast cost {1} less", "Each creature card in your graveyard has unearth". */
static const char *of_spells(Parser *parser, Ability **ability) {
    if (turns_to_combat(parser)) return NULL;
    if (take(parser, "as an additional cost|a deck can|spend only|x can't|remove ~ from your "
                     "deck|remove this card from your deck|draft|reveal this card as|reveal ~ as|~ "
                     "can be your commander|this spell|cast this spell|cast ~|rather than pay"))
        return of_casting;
    if (read_self(parser))
        return take(parser,
                    "costs|can't be countered|can't be cast|can't be copied|can be your commander")
                   ? of_casting
                   : NULL;
    uint32_t tricks = tricks_spoken_of(parser);
    while (!take(parser, "spell*|card*|abilities|ability|costs")) {
        bool is_plural_noun = word_describes(parser->word) &&
                              parser->word->text[strlen(parser->word->text) - 1] == 's';
        bool fits = word_describes(parser->word) || parser->word->is_capitalised ||
                    word_is_among(parser->word, ", and or and/or the each first second other all "
                                                "activated mana loyalty equip face-down kindred");
        if (is_plural_noun || !fits || peek(parser, "triggered|whenever|when|at|if|as|prevent") ||
            !skip_word(parser))
            return NULL;
    }
    while (!take(parser, "cost*|has|have|can't|can|are|is|gain*"))
        if (peek(parser, "and creatures|and permanents|and other|trigger*") || !skip_word(parser))
            return NULL;
    if (sentence_has(parser, "sacrifice permanents"))
        *ability = unread_ability(parser, ON_SACRIFICED, NULL);
    if (peek(parser, "be activated")) *ability = unread_ability(parser, ON_CREWS, NULL);
    if (peek(parser, "enter")) *ability = unread_ability(parser, ON_ENTERS, NULL);
    if (peek(parser, "be countered") && word_is_among(parser->word - 2, "abilities"))
        *ability = unread_ability(parser, ON_TARGETED, NULL); /* by ward */
    if (tricks && !peek(parser, "be countered"))
        *ability = abilities_join(*ability, unread_ability(parser, tricks, NULL));
    return of_casting;
}

static const char *of_permissions(Parser *parser, Ability **ability) {
    if (turns_to_combat(parser)) return NULL;
    if (take(
            parser,
            "play with|skip your draw step|the \" legend rule \"|your maximum hand size|each "
            "opponent 's maximum hand size|each player 's maximum hand size|if it 's neither day "
            "nor night|if this card is in your opening hand|any player may activate|no player may"))
        return of_casting;
    if (sentence_has(parser, "untap step*|upkeep step*|your upkeep") &&
        take(parser,
             "untap|you may choose not to untap|skip your|players skip|each player skips|players "
             "can't untap|you can't untap")) {
        *ability = NEW(parser, Ability, ABILITY_BETWEEN);
        return "it applies in another step";
    }
    if (take(parser, "you control enchanted"))
        return "the board lists a permanent under its controller";
    if (!take(parser, "any player|a player") && !read_player(parser)) return NULL;
    if (take(parser,
             "have no maximum hand size|has no maximum hand size|play with|don't lose unspent"))
        return of_casting;
    if (!take(parser, "may|can't|can")) return NULL;
    if (peek(parser, "cast|activate") &&
        (!word_is_among(parser->word - 1, "may") || line_has(parser, "flash"))) {
        *ability = unread_ability(
            parser, tricks_spoken_of(parser) | (peek(parser, "cast") ? ON_CASTS : ON_ACTIVATES),
            NULL);
        return of_casting;
    }
    if (word_is_among(parser->word - 1, "can't") && tricks_spoken_of(parser))
        *ability = unread_ability(parser, tricks_spoken_of(parser), NULL);
    if (take(parser, "draw")) *ability = unread_ability(parser, ON_DRAWS, NULL);
    return *ability || take(parser, "cast|play|look|spend|activate|search|pay|reveal|plot|begin|"
                                    "discard|exile|sacrifice a|sacrifice two|sacrifice "
                                    "three|return|tap an|tap two|tap three|collect")
               ? of_casting
               : NULL;
}

/* It replaces something that only an ability brings about in a combat. */
static const char *of_other_happenings(Parser *parser, Ability **ability) {
    if (!take(parser, "if|the first time")) return NULL;
    const Word *first = parser->word;
    bool of_spell =
        take(parser, "a spell|an instant or sorcery|a red spell") && !peek(parser, "or ability");
    bool replaces = false, reaches_players = false; /* as poison counters do */
    while (!peek(parser, ",")) {
        replaces |= word_is_among(parser->word, "would causes tap tapped flip");
        reaches_players |= peek(parser, "or player|get one or more counters");
        if (!skip_word(parser)) return NULL;
    }
    uint32_t on = of_spell ? ON_PLAY : happenings_among(first, parser->word);
    if (!replaces || !on || on & ON_ANY_COMBAT || (reaches_players && on & ON_COUNTERS))
        return NULL;
    *ability = unread_ability(parser, on == ON_PLAY ? ON_CASTS : on, NULL);
    skip_line(parser);
    return "it replaces something that no combat does by itself";
}

/* It counts only when something is targeted, and is left unread until then. */
static const char *of_targeting(Parser *parser, Ability **ability) {
    const Noun *noun = read_subject(parser);
    if (!noun ||
        !take(parser, "can't be the target*|can be the target*|has hexproof|have hexproof|has "
                      "shroud|have shroud") ||
        peek(parser, "and|,") ||
        line_has(parser, "and has|and have|and get*|and can't|and is|and are|or be|otherwise|, it"))
        return NULL;
    *ability = unread_ability(parser, ON_TARGETED, test_about(parser, TEST_IS, noun));
    return "it is about targets";
}

/* The later sentences must carry on from the first. */
static bool take_the_rest(Parser *parser) {
    for (skip_sentence(parser); end_sentence(parser) && !at_line_end(parser); skip_sentence(parser))
        if (!word_is_among(parser->word, "if when that it this they those spend x you each any for "
                                         "the spells its activate otherwise"))
            return false;
    return at_line_end(parser);
}

const char *read_idle(Parser *parser, Ability **ability) {
    static const char *(*const rules[])(Parser *, Ability **) = {
        as_it_enters, of_spells, of_permissions, of_other_happenings, of_targeting};
    Parser start = *parser;
    /* A condition on something that changes nothing need not be read. */
    for (bool has_condition = peek(
             parser, "as long as|during|once during|once each turn|for as long as|if|until|while");
         ;) {
        for (size_t at = 0; at < COUNT_OF(rules); at++) {
            Parser ahead = start;
            *ability = NULL;
            const char *reason = rules[at](&ahead, ability);
            if (!reason || !take_the_rest(&ahead)) continue;
            *parser = ahead;
            return reason;
        }
        *ability = NULL;
        while (has_condition && !take(&start, ","))
            has_condition = !peek(&start, "would|get*|can't") && skip_word(&start);
        if (!has_condition) return NULL;
        has_condition = false;
    }
}
