#include "magic/notation/text/grammar.h"

#define BIT(keyword) ARB_MAGIC_BIT(ARB_MAGIC_##keyword)

/* The longer of two that start alike comes first. */
static const struct {
    const char *words;
    uint64_t keywords;
    uint32_t rules;
    uint16_t more_blocks;
    uint32_t forbids; /* Happenings that it rules out, which is not modelled */
} plain_rules[] = {
    {"can't attack or block alone", .rules = RULE_NOT_ATTACKING_ALONE | RULE_NOT_BLOCKING_ALONE},
    {"can't attack alone", .rules = RULE_NOT_ATTACKING_ALONE},
    {"can't block alone", .rules = RULE_NOT_BLOCKING_ALONE},
    {"can't attack , block , or crew vehicles", BIT(CANT_ATTACK) | BIT(CANT_BLOCK),
     .forbids = ON_CREWS},
    {"can't crew vehicles", .forbids = ON_CREWS},
    {"can't become untapped", .rules = RULE_STAYS_TAPPED, .forbids = ON_UNTAPPED},
    {"can't attack , block , or transform|can't attack or block",
     BIT(CANT_ATTACK) | BIT(CANT_BLOCK)},
    {"can't attack", BIT(CANT_ATTACK)},
    {"can't block or be blocked", BIT(CANT_BLOCK) | BIT(CANT_BE_BLOCKED)},
    {"can't block", BIT(CANT_BLOCK)},
    {"can't be blocked|is unblockable|are unblockable", BIT(CANT_BE_BLOCKED)},
    {"can block only creatures with flying", BIT(BLOCKS_ONLY_FLYING)},
    {"attack* or block* each combat if able", BIT(MUST_ATTACK) | BIT(MUST_BLOCK)},
    {"attack* each combat if able|attack* each turn if able|attack* this combat if able|is "
     "goaded|are goaded",
     BIT(MUST_ATTACK)},
    {"block* each combat if able|block* each turn if able|block* this combat if able",
     BIT(MUST_BLOCK)},
    {"must be blocked each? combat? if able", BIT(MUST_BE_BLOCKED)},
    {"can attack as though it didn't have defender|can attack as though they didn't have defender",
     .rules = RULE_IGNORES_DEFENDER},
    {"can attack as though it had haste|can attack as though they had haste", BIT(HASTE)},
    {"can block an additional creature each? combat?", .more_blocks = 1},
    {"can block any number of creatures", .more_blocks = ANY_NUMBER_OF_BLOCKS},
    {"assign* combat damage equal to its toughness rather than its power|assign* combat damage "
     "equal to their toughness rather than their power",
     .rules = RULE_DAMAGE_BY_TOUGHNESS},
    {"assign* no combat damage", .rules = RULE_NO_COMBAT_DAMAGE},
    {"can't be sacrificed", .rules = RULE_UNSACRIFICEABLE},
    {"doesn't untap during your untap step*|don't untap during your untap step*|doesn't untap "
     "during its controller 's untap step|don't untap during their controllers 's untap "
     "steps",
     .rules = RULE_STAYS_TAPPED},
    {"can't be the target* of spells or abilities your opponents control", .rules = RULE_HEXPROOF},
    {"can't be the target* of spells or abilities", .rules = RULE_SHROUD},
    {"can't be regenerated|can't be countered|can't be equipped|can't be enchanted by other "
     "auras|can't be enchanted|can't transform|can't be the target* of "
     "spells|can't be turned face up"},
};

static Change *rules_change(Parser *parser, const Permanent *traits) {
    return NEW(parser, Change, CHANGE_RULES, parser_keep(parser, traits, sizeof *traits));
}

static const Noun affected_creature = {NOUN_SELF, .sorts = SORT_CREATURE};

/* Gives the creature an unread ability, which triggers when the rule would have counted. */
static Change *doubt_when(Parser *parser, uint32_t on, const Test *condition) {
    Ability *unread = unread_ability(parser, on, test_about(parser, TEST_IS, &affected_creature));
    ((Cue *)unread->cues)->condition = condition;
    Permanent *traits = NEW(parser, Permanent, 0);
    abilities_add(traits, unread, parser->line->text);
    return NEW(parser, Change, CHANGE_GAIN, traits);
}

/* The duration may stand inside the phrase: "can attack this turn as though ...". */
static bool take_around_duration(Parser *parser, const char *phrases) {
    if (take(parser, phrases)) return true;
    Word words[24];
    size_t count = 0, cut = 0;
    for (const Word *word = parser->word; *word->text && count < COUNT_OF(words) - 1; word++) {
        if (!cut && count > 0 && word_is_among(word, "this") && word_is_among(word + 1, "turn")) {
            cut = count;
            word++;
        } else {
            words[count++] = *word;
        }
    }
    words[count] = (Word){0};
    Parser ahead = *parser;
    ahead.word = words;
    if (!cut || !take(&ahead, phrases) || ahead.word <= words + cut) return false;
    parser->word += ahead.word - words + 2;
    parser->duration = UNTIL_END_OF_TURN;
    return parser->has_duration = true;
}

static Change *plain_rule(Parser *parser) {
    if (take_around_duration(parser, "attack* if able"))
        return rules_change(parser, &(Permanent){.keywords = BIT(MUST_ATTACK)});
    if (take_around_duration(parser, "block* if able"))
        return rules_change(parser, &(Permanent){.keywords = BIT(MUST_BLOCK)});
    for (size_t row = 0; row < COUNT_OF(plain_rules); row++) {
        if (!take_around_duration(parser, plain_rules[row].words)) continue;
        Change *change =
            rules_change(parser, &(Permanent){.keywords = plain_rules[row].keywords,
                                              .rules = plain_rules[row].rules,
                                              .more_blocks = plain_rules[row].more_blocks});
        if (plain_rules[row].forbids)
            change->next = doubt_when(parser, plain_rules[row].forbids, NULL);
        return change;
    }
    return NULL;
}

static Change *numbered_rule(Parser *parser) {
    int64_t number = 0;
    Permanent traits = {0};
    uint16_t *field =
        take_around_duration(parser, "can't be blocked by more than") ? &traits.most_blockers
        : take_around_duration(parser, "can't be blocked except by")  ? &traits.least_blockers
        : take(parser, "can block an additional|can block up to")     ? &traits.more_blocks
        : take(parser, "saddles? mounts? and? crews vehicles as though its power were")
            ? &traits.crew_bonus
            : NULL;
    if (!field || !take_number(parser, &number) || number < 1 || number > ANY_NUMBER_OF_BLOCKS ||
        !take(parser, field == &traits.least_blockers
                          ? "or more creatures"
                          : "additional? creature* each? combat?|greater"))
        return NULL;
    *field = (uint16_t)number;
    if (traits.least_blockers == 2) traits = (Permanent){.keywords = BIT(MENACE)};
    return rules_change(parser, &traits);
}

static const Test *read_creatures(Parser *parser) {
    const Noun *noun = read_subject(parser), *also;
    for (Parser ahead = *parser;
         noun && take(&ahead, "and/or by?|or by?") && (also = read_subject(&ahead));
         *parser = ahead)
        noun = NEW(&ahead, Noun, NOUN_BOTH, .of = noun, .also = also);
    return !noun ? NULL : noun->kind == NOUN_ALL ? noun->test : test_about(parser, TEST_IS, noun);
}

static Change *barring(Parser *parser) {
    bool excepts = take_around_duration(parser, "can't be blocked except by");
    bool of_attacker = excepts || take_around_duration(parser, "can't be blocked by");
    bool only = !of_attacker && !peek(parser, "can block only creatures with flying .") &&
                take(parser, "can block only");
    const Test *test =
        of_attacker || only || take(parser, "can't block") ? read_creatures(parser) : NULL;
    if (!test || (only && test->kind == TEST_AND && test->second->kind == TEST_KEYWORD &&
                  &magic_keywords[test->second->value] == keyword_row(ARB_MAGIC_FLYING)))
        return NULL;
    if (excepts || only) test = test_not(parser, test);
    uint32_t reads = test_reads(test);
    /* A choice or a happening is not known any more when the restriction applies. */
    if (reads & ASPECT_HAPPENING) return NULL;
    return NEW(parser, Change, of_attacker ? CHANGE_NOT_BLOCKED_BY : CHANGE_NOT_BLOCKING,
               .test = test, .is_relative = (reads & (ASPECT_SELF | ASPECT_AFFECTED)) != 0);
}

static Change *provoking(Parser *parser) {
    const Noun *attacker = take(parser, "block*") ? read_permanent(parser) : NULL;
    bool is_own = attacker && attacker->kind == NOUN_SELF;
    return is_own && read_duration(parser) && take(parser, "if able")
               ? NEW(parser, Change, CHANGE_MUST_BLOCK)
               : NULL;
}

/* "Must be blocked by an Elf if able" is not modelled. It casts doubt on a combat only if the
 * defender has an Elf, and none has blocked. */
static Change *blocked_by_some(Parser *parser) {
    Description which;
    if (!take(parser, "must be blocked by a|must be blocked by an") ||
        !read_description(parser, &which) || !take(parser, "if able"))
        return NULL;
    const Noun *able =
        noun_all(parser, test_and(parser, which.test, test_controlled_by(parser, NOUN_OPPONENT)));
    const Test *blocks = test_of(parser, able, test_about(parser, TEST_FIGHTS, &affected_creature));
    return doubt_when(parser, ON_BLOCKED | ON_UNBLOCKED,
                      test_and(parser, test_of(parser, able, NULL), test_not(parser, blocks)));
}

static FIRST_OF(Change, read_any_rule, numbered_rule, barring, provoking, blocked_by_some,
                plain_rule);

/* "unless their controller pays {2} for each creature they control that's attacking you". */
static bool read_cost(Parser *parser, Change *change) {
    Parser ahead = *parser;
    uint64_t mana = 0;
    if (change->kind != CHANGE_RULES || change->next ||
        !take(&ahead,
              "unless its controller pays {}|unless their controller pays {}|unless you pay {}"))
        return false;
    Text cost = ahead.word[-1].printed;
    if (!scan_char(&cost, '{') || !scan_digits(&cost, &mana) || !text_is(cost, "}") ||
        mana > ANY_NUMBER_OF_BLOCKS)
        return false;
    take(&ahead, "for each creature they control that 's attacking you or? a? planeswalker? you? "
                 "control?|for each of those creatures");
    uint64_t keywords = change->traits->keywords;
    *change = *rules_change(
        &ahead, &(Permanent){.attack_cost = (uint16_t)(keywords & BIT(CANT_ATTACK) ? mana : 0),
                             .block_cost = (uint16_t)(keywords & BIT(CANT_BLOCK) ? mana : 0)});
    *parser = ahead;
    return true;
}

Change *read_rule_change(Parser *parser, const Test **condition) {
    Change *change = read_any_rule(parser);
    *condition = NULL;
    if (!change || change->kind != CHANGE_RULES) return change;
    if (change->traits->keywords == BIT(CANT_ATTACK) && take(parser, "you")) {
        take(parser, "or a? planeswalker* you control");
        *condition = test_of(parser, noun_of(parser, NOUN_AFFECTED),
                             test_controlled_by(parser, NOUN_OPPONENT));
    }
    if (change->traits->keywords & (BIT(CANT_ATTACK) | BIT(CANT_BLOCK))) read_cost(parser, change);
    return change;
}
