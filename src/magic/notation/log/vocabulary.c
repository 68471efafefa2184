#include "magic/notation/log/vocabulary.h"

#include "magic/model/creature_types.h"

/* The ids of keywords that take no number or cost. */
static const struct {
    uint8_t id, keyword;
} keywords[] = {
    {1, ARB_MAGIC_DEATHTOUCH},       {2, ARB_MAGIC_DEFENDER},   {3, ARB_MAGIC_DOUBLE_STRIKE},
    {6, ARB_MAGIC_FIRST_STRIKE},     {8, ARB_MAGIC_FLYING},     {9, ARB_MAGIC_HASTE},
    {11, ARB_MAGIC_INTIMIDATE},      {12, ARB_MAGIC_LIFELINK},  {13, ARB_MAGIC_REACH},
    {14, ARB_MAGIC_TRAMPLE},         {15, ARB_MAGIC_VIGILANCE}, {29, ARB_MAGIC_SHADOW},
    {32, ARB_MAGIC_HORSEMANSHIP},    {38, ARB_MAGIC_FEAR},      {80, ARB_MAGIC_PERSIST},
    {81, ARB_MAGIC_WITHER},          {91, ARB_MAGIC_INFECT},    {94, ARB_MAGIC_UNDYING},
    {104, ARB_MAGIC_INDESTRUCTIBLE}, {137, ARB_MAGIC_PROWESS},  {142, ARB_MAGIC_MENACE},
    {143, ARB_MAGIC_SKULK},
};

enum {
    FLASH = 7,
    HEXPROOF = 10,
    SHROUD = 22,
    TREASURE = 183,
    PROTECTION_FROM_WHITE = 185, /* and then the other colours */
    MANA_OF_PLAINS = 1001,       /* likewise */
    COLOUR_COUNT = 5
};

uint64_t logged_keywords(void) {
    uint64_t all = 0;
    for (size_t at = 0; at < COUNT_OF(keywords); at++) all |= ARB_MAGIC_BIT(keywords[at].keyword);
    return all;
}

bool ability_apply(uint32_t id, Logged *logged) {
    for (size_t at = 0; at < COUNT_OF(keywords) && keywords[at].id <= id; at++) {
        if (keywords[at].id < id) continue;
        logged->keywords |= ARB_MAGIC_BIT(keywords[at].keyword);
        return true;
    }
    bool protects = id >= PROTECTION_FROM_WHITE && id < PROTECTION_FROM_WHITE + COLOUR_COUNT;
    if (protects) logged->protection |= (uint8_t)(1U << (id - PROTECTION_FROM_WHITE));
    if (id == FLASH) logged->flags |= LOGGED_INSTANT;
    if (id == HEXPROOF) logged->rules |= RULE_HEXPROOF;
    if (id == SHROUD) logged->rules |= RULE_SHROUD;
    return protects || id == FLASH || id == HEXPROOF || id == SHROUD;
}

bool ability_is_keyword(uint32_t id) { return ability_apply(id, &(Logged){0}); }

bool ability_gives_mana(uint32_t id) {
    return id == TREASURE || (id >= MANA_OF_PLAINS && id < MANA_OF_PLAINS + COLOUR_COUNT);
}

typedef struct {
    char word[31];
    uint8_t size;
    uint32_t meaning;
} Word;

#define WORD(word, meaning)                                                                        \
    { word, sizeof(word) - 1, meaning }
#define MEANING_OF(text, words) meaning_of(text, words, COUNT_OF(words))

/* 0 for a word that is not listed. */
static uint32_t meaning_of(Text text, const Word *words, size_t count) {
    for (const Word *word = words; word < words + count; word++)
        if (word->size == text_size(text) && !memcmp(word->word, text.at, word->size))
            return word->meaning;
    return 0;
}

/* "Creature" of "CardType_Creature". */
static Text after_prefix(Text word) {
    const char *joint = memchr(word.at, '_', text_size(word));
    return joint ? (Text){joint + 1, word.end} : word;
}

static void add_creature_type(Text name, Logged *logged) {
    size_t used = 0;
    while (used < LOGGED_TYPE_LIMIT && logged->types[used]) used++;
    if (used == LOGGED_TYPE_LIMIT || text_empty(name)) return;
    for (size_t type = 0; type < magic_type_count; type++)
        if (magic_types[type][0] == *name.at && text_equal(name, text_of(magic_types[type])))
            logged->types[used] = (uint16_t)(type + 1);
}

void object_word_apply(Text word, GameObject *object) {
    static const Word flags[] = {
        WORD("Creature", LOGGED_CREATURE),   WORD("Planeswalker", LOGGED_PLANESWALKER),
        WORD("Instant", LOGGED_INSTANT),     WORD("Token", LOGGED_TOKEN),
        WORD("Attacking", LOGGED_ATTACKING), WORD("Blocked", LOGGED_BLOCKED),
        WORD("Unblocked", LOGGED_UNBLOCKED), WORD("Blocking", LOGGED_BLOCKING)};
    static const Word qualities[] = {
        WORD("White", ARB_MAGIC_WHITE), WORD("Blue", ARB_MAGIC_BLUE),
        WORD("Black", ARB_MAGIC_BLACK), WORD("Red", ARB_MAGIC_RED),
        WORD("Green", ARB_MAGIC_GREEN), WORD("Artifact", ARB_MAGIC_ARTIFACT),
        WORD("Land", ARB_MAGIC_LAND),   WORD("Enchantment", ARB_MAGIC_ENCHANTMENT),
        WORD("Snow", ARB_MAGIC_SNOW),   WORD("Legendary", ARB_MAGIC_LEGENDARY)};
    static const Word lands[] = {
        WORD("Plains", ARB_MAGIC_PLAINS),     WORD("Island", ARB_MAGIC_ISLAND),
        WORD("Swamp", ARB_MAGIC_SWAMP),       WORD("Forest", ARB_MAGIC_FOREST),
        WORD("Mountain", ARB_MAGIC_MOUNTAIN), WORD("Desert", ARB_MAGIC_DESERT)};
    static const Word emblems[] = {WORD("Emblem", true), WORD("Boon", true)};
    Logged *logged = &object->logged;
    Text name = after_prefix(word);
    if (text_equal((Text){word.at, name.at}, text_of("SubType_"))) {
        logged->land_types |= (uint16_t)MEANING_OF(name, lands);
        add_creature_type(name, logged);
        return;
    }
    logged->flags |= MEANING_OF(name, flags);
    logged->qualities |= (uint16_t)MEANING_OF(name, qualities);
    object->is_emblem |= MEANING_OF(name, emblems) != 0;
}

ZoneKind zone_kind_of(Text word) {
    static const Word zones[] = {WORD("Battlefield", BATTLEFIELD_ZONE), WORD("Hand", HAND_ZONE),
                                 WORD("Graveyard", GRAVEYARD_ZONE), WORD("Command", COMMAND_ZONE)};
    return (ZoneKind)MEANING_OF(after_prefix(word), zones);
}

AnnotationKind annotation_kind_of(Text word) {
    static const Word kinds[] = {WORD("DamageDealt", DAMAGE_DEALT),
                                 WORD("PowerToughnessModCreated", SIZE_CHANGED),
                                 WORD("ResolutionComplete", RESOLVED),
                                 WORD("ReplacementEffectApplied", REPLACED),
                                 WORD("UserActionTaken", ACTION_TAKEN),
                                 WORD("Attachment", ATTACHED),
                                 WORD("Counter", COUNTERS),
                                 WORD("AddAbility", ABILITY_ADDED),
                                 WORD("RemoveAbility", ABILITY_REMOVED),
                                 WORD("ColorProduction", MANA_COLOURS),
                                 WORD("ModifiedType", TYPE_CHANGED),
                                 WORD("Qualification", RULE_CHANGED),
                                 WORD("ReplacementEffect", REPLACEMENT_WAITS),
                                 WORD("MiscContinuousEffect", REPLACEMENT_WAITS),
                                 WORD("PendingEffect", REPLACEMENT_WAITS),
                                 WORD("Designation", DESIGNATED),
                                 WORD("DelayedTriggerAffectees", DESIGNATED),
                                 WORD("TemporaryPermanent", DESIGNATED)};
    return (AnnotationKind)MEANING_OF(after_prefix(word), kinds);
}

/* The log does not say whether an Adventure or half of a split card is an instant. */
OfferKind offer_kind_of(Text word) {
    static const Word kinds[] = {
        WORD("Activate_Mana", OFFER_OF_MANA),  WORD("Cast", OFFER_OF_SPELL),
        WORD("Activate", OFFER_OF_TRICK),      WORD("Special_TurnFaceUp", OFFER_OF_TRICK),
        WORD("CastAdventure", OFFER_OF_TRICK), WORD("CastOmen", OFFER_OF_TRICK),
        WORD("CastLeft", OFFER_OF_TRICK),      WORD("CastRight", OFFER_OF_TRICK),
        WORD("CastMDFC", OFFER_OF_TRICK)};
    return (OfferKind)MEANING_OF(after_prefix(word), kinds);
}

TurnStep turn_step_of(Text word) {
    static const Word steps[] = {WORD("Combat", BEGINNING_OF_COMBAT),
                                 WORD("DeclareAttack", DECLARE_ATTACKERS),
                                 WORD("DeclareBlock", DECLARE_BLOCKERS),
                                 WORD("FirstStrikeDamage", COMBAT_DAMAGE_STEP),
                                 WORD("CombatDamage", COMBAT_DAMAGE_STEP),
                                 WORD("EndCombat", END_OF_COMBAT),
                                 WORD("Main2", AFTER_COMBAT),
                                 WORD("Ending", AFTER_COMBAT)};
    return (TurnStep)MEANING_OF(after_prefix(word), steps);
}

Detail detail_of(Text key) {
    static const Word keys[] = {
        WORD("type", DETAIL_TYPE + 1),       WORD("counter_type", DETAIL_TYPE + 1),
        WORD("actionType", DETAIL_TYPE + 1), WORD("grpid", DETAIL_TYPE + 1),
        WORD("damage", DETAIL_AMOUNT + 1),   WORD("count", DETAIL_AMOUNT + 1),
        WORD("power", DETAIL_AMOUNT + 1),    WORD("toughness", DETAIL_TOUGHNESS + 1)};
    uint32_t found = MEANING_OF(key, keys);
    return found ? (Detail)(found - 1) : DETAIL_COUNT;
}
