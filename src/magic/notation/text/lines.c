#include "magic/notation/text/grammar.h"

void abilities_add(Permanent *traits, Ability *abilities, Text text) {
    Ability *last = NULL;
    for (Ability *ability = abilities; ability; ability = (Ability *)ability->next) {
        if (!ability->text.at) ability->text = text;
        ability->footprint = ability_footprint(ability);
        last = ability;
    }
    if (!last) return;
    last->next = traits->abilities;
    traits->abilities = abilities;
}

Ability *abilities_join(Ability *first, Ability *second) {
    Ability *last = first;
    while (last && last->next) last = (Ability *)last->next;
    if (last) last->next = second;
    return first ? first : second;
}

Ability *unread_ability(Parser *parser, uint32_t on, const Test *subject) {
    if (!on) return NEW(parser, Ability, ABILITY_UNREAD);
    return NEW(parser, Ability, ABILITY_TRIGGERED,
               .cues = NEW(parser, Cue, on, subject, .tallying = ONCE_FOR_ALL),
               .modes = NEW(parser, Mode, NULL, NEW(parser, Action, ACT_UNREAD)));
}

/* An ability word or a flavour word has no meaning in the rules (207.2c, 207.2d). */
bool skip_ability_word(Parser *parser) {
    enum { LONGEST = 7 };
    const Word *word = parser->word;
    if (!word->is_capitalised || peek(parser, "when|whenever|at|choose|if|as long")) return false;
    for (; *word->text && word < parser->word + LONGEST && !strchr(".:\"{", *word->text); word++) {
        if (!word_is_among(word, "— -") || word->printed.at[-1] != ' ') continue;
        parser->word = word + 1;
        return true;
    }
    return false;
}

static bool read_keyword_list(Parser *parser, Permanent *traits, LineReading *reading) {
    Parser ahead = *parser;
    Permanent granted = *traits;
    LineReading read = {"no keyword here changes a combat", true};
    do {
        uint64_t before = granted.keywords;
        const Ability *abilities = granted.abilities;
        KeywordSort sort = read_keyword(&ahead, &granted);
        if (sort == KEYWORD_UNKNOWN) return false;
        read.is_bare &=
            sort != KEYWORD_OTHER && (granted.keywords ^ before) < ARB_MAGIC_BIT(ARB_MAGIC_MELEE);
        if (sort == KEYWORD_OF_TABLE ||
            (abilities != granted.abilities && granted.abilities->kind != ABILITY_BETWEEN &&
             !(granted.abilities->footprint.listens & (ON_ANY_TRICK | ON_PRIORITY))))
            read.idle = NULL;
    } while (take(&ahead, ",|;") && !at_line_end(&ahead));
    take(&ahead, "!|.");
    if (take(&ahead, "activate only|this ability costs")) skip_line(&ahead);
    if (!at_line_end(&ahead)) return false;
    *parser = ahead;
    *traits = granted;
    *reading = read;
    return true;
}

/* "This creature can't block" is held as a keyword is. */
static bool is_own_restriction(const Ability *ability) {
    if (ability->next || ability->kind != ABILITY_STATIC || ability->condition ||
        ability->noun->kind != NOUN_SELF)
        return false;
    for (const Change *change = ability->changes; change; change = change->next)
        if (change->kind != CHANGE_RULES || !change->traits->keywords ||
            change->traits->keywords & ARB_MAGIC_BIT(ARB_MAGIC_HASTE) ||
            traits_compare(change->traits, &(Permanent){.keywords = change->traits->keywords}) != 0)
            return false;
    return true;
}

static FIRST_OF(Ability, read_ability, read_triggered, read_replacement, read_static);

static Ability *granted_in_tier(Parser *parser, const Permanent *granted) {
    Change *change =
        NEW(parser, Change, CHANGE_GAIN, parser_keep(parser, granted, sizeof *granted));
    return NEW(parser, Ability, ABILITY_STATIC, .noun = noun_of(parser, NOUN_SELF),
               .changes = change);
}

/* A tier is a level, or some other condition for having the line's abilities at all. */
static void put_in_tier(Parser *parser, Ability *abilities, const Test *tier) {
    for (Ability *ability = abilities; tier && ability; ability = (Ability *)ability->next) {
        if (ability->kind != ABILITY_TRIGGERED)
            ability->condition = test_and(parser, tier, ability->condition);
        for (Cue *cue = ability->kind == ABILITY_TRIGGERED ? (Cue *)ability->cues : NULL; cue;
             cue = (Cue *)cue->next)
            cue->condition = test_and(parser, tier, cue->condition);
    }
}

static Ability *read_any(Parser *parser, const Test *tier, Permanent *traits,
                         LineReading *reading) {
    Permanent granted = {0};
    const Amount *power, *toughness;
    if (read_keyword_list(parser, tier ? &granted : traits, reading))
        return tier ? granted_in_tier(parser, &granted) : NULL;
    if (tier && read_size(parser, &power, &toughness) && at_line_end(parser))
        return NEW(parser, Ability, ABILITY_STATIC, .noun = noun_of(parser, NOUN_SELF),
                   .changes = NEW(parser, Change, CHANGE_SET_SIZE, .power = power,
                                  .toughness = toughness));
    reading->is_bare = peek(parser, "this spell can't be countered .|this creature enters tapped "
                                    ".|~ enters tapped .|this vehicle enters tapped .");
    Ability *abilities = read_ability(parser);
    if (abilities && !tier && is_own_restriction(abilities)) {
        for (const Change *change = abilities->changes; change; change = change->next)
            traits_gain(traits, change->traits);
        reading->is_bare = true;
        return NULL;
    }
    const Word *farthest = parser->line->farthest;
    if (abilities || (reading->idle = read_idle(parser, &abilities))) return abilities;
    parser->line->farthest = farthest;
    return unread_ability(parser, 0, NULL);
}

/* Its effect may have lasted, and to proliferate brings on the next chapter (714.2b). */
static Ability *chapter_doubts(Parser *parser) {
    Ability *early = unread_ability(parser, ON_COUNTERS, test_is(parser, NOUN_SELF));
    ((Cue *)early->cues)->counter = "lore";
    early->condition = test_at_least(
        parser,
        NEW(parser, Amount, AMOUNT_COUNTERS, .name = "lore", .noun = noun_of(parser, NOUN_SELF)),
        number_of(parser, 1));
    early->next = abilities_join(lasting_effect(parser, NULL), effect_until_it_leaves(parser));
    return early;
}

/* "As this enters, choose Khans or Dragons" (614.12c). */
static const Test *anchor_word_is_chosen(Parser *parser, const Word *word) {
    const char *name = parser_phrase(parser, word, word + 1, " chosen");
    return test_at_least(parser, fact_of(parser, noun_of(parser, NOUN_YOU), name, 0),
                         number_of(parser, 1));
}

/* Such as "can't be countered". */
static bool changes_nothing(const Ability *ability) {
    const Change *change = ability && !ability->next ? ability->changes : NULL;
    return change && !change->next && change->kind == CHANGE_RULES && !change->traits->abilities &&
           traits_compare(change->traits, &(Permanent){0}) == 0;
}

LineReading read_line(Parser *parser, const Test *tier, Permanent *traits) {
    Parser end = *parser;
    skip_line(&end);
    Text text = {parser->word->printed.at,
                 end.word > parser->word ? end.word[-1].printed.end : parser->word->printed.at};
    if (!parser->is_quoted) text = parser->line->text;
    LineReading reading = {0};
    if (take(parser, "max speed —")) tier = test_and(parser, tier, has_max_speed(parser));
    if (word_is_among(parser->word, "•") && parser->word[1].is_capitalised &&
        word_is_among(parser->word + 2, "—")) {
        tier = test_and(parser, tier, anchor_word_is_chosen(parser, parser->word + 1));
        parser->word += 3;
    }
    if (take(parser, "solved —"))
        tier = test_of(parser, noun_of(parser, NOUN_SELF),
                       test_with(parser, TEST_STATE, STATE_SOLVED));
    bool is_chapter =
        word_is_among(parser->word, "i ii iii iv v vi") && word_is_among(parser->word + 1, ", — -");
    if (is_chapter || take(parser, "to solve —")) {
        const Ability *doubts = is_chapter ? chapter_doubts(parser) : NULL;
        abilities_add(traits, NEW(parser, Ability, ABILITY_BETWEEN, .next = doubts), text);
        return (LineReading){"it applies in another step"};
    }
    if (peek(parser, "companion —")) return (LineReading){"it is about the deck"};
    parser->x = NEW(parser, Amount, AMOUNT_NUMBER);
    Ability *abilities = NULL;
    if (!read_activated(parser, &abilities, &reading.idle)) {
        skip_ability_word(parser);
        abilities = read_any(parser, tier, traits, &reading);
    }
    reading.is_bare &= !tier;
    if (changes_nothing(abilities))
        return (LineReading){"it bears only on spells and activated abilities", reading.is_bare};
    put_in_tier(parser, abilities, tier);
    abilities_add(traits, abilities, text);
    return reading;
}
