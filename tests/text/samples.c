#include "samples.h"

#include "core/out.h"
#include "core/random.h"
#include "magic/notation/cards/verdict.h"
#include "magic/notation/hand.h"
#include "support/check.h"

#include <inttypes.h>
#include <stdio.h>

static const char *const keywords[] = {"Flying",
                                       "Reach",
                                       "First strike",
                                       "Double strike",
                                       "Trample",
                                       "Deathtouch",
                                       "Lifelink",
                                       "Menace",
                                       "Vigilance",
                                       "Wither",
                                       "Indestructible",
                                       "Persist",
                                       "Undying",
                                       "Exalted",
                                       "Bushido 1",
                                       "Flanking",
                                       "Melee",
                                       "Mentor",
                                       "Training",
                                       "Provoke",
                                       "Afflict 2",
                                       "Battle cry",
                                       "Hexproof",
                                       "Mobilize 1",
                                       "Renown 1",
                                       "Afterlife 1",
                                       "Infect",
                                       "Toxic 1",
                                       "Protection from red"};

static const char *const own_statics[] = {
    "This creature gets +1/+1 for each other creature you control.",
    "This creature gets +2/+0 as long as it's attacking.",
    "This creature has first strike as long as you control another Goblin.",
    "This creature has lifelink as long as you have 5 or less life.",
    "During your turn, this creature has first strike.",
    "This creature can block an additional creature each combat.",
    "This creature can't be blocked by creatures with power 2 or less.",
    "This creature can't be blocked by more than one creature.",
    "This creature can't be blocked except by three or more creatures.",
    "This creature can't attack or block alone.",
    "This creature must be blocked if able.",
    "This creature blocks each combat if able.",
    "This creature attacks each combat if able.",
    "Prevent all combat damage that would be dealt to this creature.",
    "You may have this creature assign its combat damage as though it weren't blocked."};

static const char *const statics[] = {
    "Other creatures you control get +1/+1.",
    "Goblins you control get +1/+1 and have trample.",
    "Attacking creatures you control get +1/+0.",
    "Blocking creatures you control get +0/+2.",
    "Other creatures you control have deathtouch.",
    "Other creatures you control have first strike.",
    "Other creatures you control have lifelink.",
    "Other Elves you control have indestructible.",
    "Creatures your opponents control get -1/-0.",
    "Creatures your opponents control lose flying.",
    "Creatures you control with power 3 or greater have trample.",
    "Each creature you control assigns combat damage equal to its toughness rather than its power.",
    "If a source you control would deal damage, it deals double that damage instead.",
    "If a source would deal damage to you, prevent 1 of that damage.",
    "If a source would deal damage to a creature, prevent half that damage, rounded up.",
    "Combat damage that would be dealt by creatures you control can't be prevented.",
    "If you would gain life, you gain twice that much life instead.",
    "If a creature an opponent controls would die, exile it instead.",
    "Other creatures you control have \"When this creature dies, you gain 2 life.\""};

static const char *const equipment[] = {
    "Equipped creature gets +2/+0.", "Equipped creature gets +1/+1 and has lifelink.",
    "Equipped creature has double strike.",
    "Whenever equipped creature deals combat damage to a player, you gain 3 life.",
    "Whenever equipped creature dies, it deals 2 damage to any target."};

static const char *const own_cues[] = {
    "Whenever this creature attacks",
    "Whenever this creature blocks",
    "Whenever this creature becomes blocked",
    "Whenever this creature attacks and isn't blocked",
    "Whenever this creature blocks or becomes blocked by a creature",
    "Whenever this creature deals combat damage to a player",
    "Whenever this creature deals combat damage to a creature",
    "Whenever this creature is dealt damage",
    "When this creature dies"};

static const char *const cues[] = {
    "Whenever another creature you control dies",
    "Whenever another creature dies",
    "Whenever a creature an opponent controls dies",
    "Whenever you gain life",
    "Whenever you attack",
    "Whenever a creature you control blocks",
    "Whenever a creature you control becomes blocked",
    "Whenever a creature you control deals combat damage to a player",
    "Whenever another creature you control enters",
    "At the beginning of combat on your turn",
    "At end of combat"};

static const char *const own_effects[] = {
    "this creature gets +2/+1 until end of turn.",
    "this creature gets -1/-1 until end of turn.",
    "this creature gains first strike until end of turn.",
    "put a +1/+1 counter on this creature.",
    "this creature deals 1 damage to any target.",
    "this creature deals 1 damage to each creature.",
    "this creature deals damage equal to its power to each opponent.",
    "you may sacrifice this creature. If you do, destroy target creature.",
    "return this creature to its owner's hand.",
    "sacrifice this creature at end of combat."};

static const char *const effects[] = {
    "you gain 2 life.",
    "you lose 2 life.",
    "each opponent loses 1 life and you gain 1 life.",
    "target player loses 2 life.",
    "target creature gets +2/+2 until end of turn.",
    "target creature an opponent controls gets -1/-1 until end of turn.",
    "target creature you control gains deathtouch until end of turn.",
    "target creature can't block this turn.",
    "creatures you control get +1/+0 until end of turn.",
    "put a +1/+1 counter on target creature you control.",
    "put a +1/+1 counter on each creature you control.",
    "tap target creature an opponent controls.",
    "destroy target creature with power 2 or less.",
    "each opponent sacrifices a creature.",
    "create a 1/1 white Soldier creature token.",
    "create two 1/1 red Goblin creature tokens with haste.",
    "draw a card."};

static const char *const pair_triggers[] = {
    "Whenever this creature blocks or becomes blocked by a creature, this creature deals 2 damage "
    "to that creature.",
    "Whenever this creature blocks or becomes blocked by a creature, destroy that creature at end "
    "of combat.",
    "Whenever this creature deals combat damage to a creature, exile that creature.",
    "Whenever this creature is dealt damage, it deals that much damage to any target.",
    "Whenever this creature attacks, destroy target creature unless its controller pays 3 life.",
    "Whenever this creature deals damage, you gain that much life.",
    "Whenever this creature attacks, create a 1/1 red Goblin creature token that's tapped and "
    "attacking.",
    "Whenever this creature becomes blocked, it gets +1/+1 until end of turn for each creature "
    "blocking it.",
    "Whenever a creature attacks you, that creature gets -1/-0 until end of turn."};

static const char *const instants[] = {
    "{G} Target creature gets +2/+2 until end of turn.",
    "{R} Target creature gets +2/+0 and gains first strike until end of turn.",
    "{G} Target creature gains deathtouch until end of turn.",
    "{G} Target creature gets +1/+1 and gains trample until end of turn.",
    "{1}{R} Target creature gains double strike until end of turn.",
    "{1} Target creature gains flying and lifelink until end of turn.",
    "{G} Target creature you control gains hexproof and indestructible until end of turn.",
    "{G} Put a +1/+1 counter on target creature. Untap it.",
    "{1}{G} Creatures you control get +1/+1 until end of turn.",
    "{R} Target creature gets -2/-1 until end of turn.",
    "Zap {R} Zap deals 2 damage to any target.",
    "Blaze {X}{R} Blaze deals X damage to target creature.",
    "Quake {1}{R} Quake deals 1 damage to each creature.",
    "{1}{R} Destroy target attacking or blocking creature.",
    "{1} Return target creature to its owner's hand.",
    "{1} Tap target creature.",
    "{G} Prevent all combat damage that would be dealt this turn.",
    "{G} Regenerate target creature.",
    "{G/P} You gain 3 life.",
    "{1}{G} Target creature you control fights target creature you don't control."};

static const char *const trick_lines[] = {
    "{R}: This creature gets +1/+0 until end of turn.",
    "{G}: This creature gets +0/+1 until end of turn.",
    "{1}: This creature gets +1/-1 until end of turn.",
    "{1}{G}: This creature gets +2/+2 until end of turn. Activate only once each turn.",
    "{R}: This creature gains first strike until end of turn.",
    "{G}: Regenerate this creature.",
    "{T}: This creature deals 1 damage to any target.",
    "{R}: This creature deals 1 damage to each creature and each player.",
    "{T}: Target creature gets +1/+1 until end of turn.",
    "{1}, {T}: Tap target creature.",
    "Sacrifice this creature: You gain 2 life.",
    "Sacrifice this creature: It deals 1 damage to any target.",
    "Sacrifice another creature: This creature gets +2/+2 until end of turn.",
    "{1}{R}: Return this creature to its owner's hand.",
    "Prowess",
    "Whenever you cast a spell that targets this creature, put a +1/+1 counter on this creature."};

#define ONE_OF(random, list) (list)[random_below(random, COUNT_OF(list))]

static void add_line(Invented *card, const char *first, const char *second) {
    size_t used = strlen(card->text);
    snprintf(card->text + used, TEXT_SIZE - used, "%s%s%s%s", used ? "\n" : "", first,
             second ? ", " : "", second ? second : "");
}

static void add_ability(Invented *card, Random *random, bool is_creature) {
    uint32_t sort = random_below(random, is_creature ? 10 : 3);
    if (sort < 2 || sort == 3 || sort == 4) {
        add_line(card,
                 sort < 2    ? ONE_OF(random, statics)
                 : sort == 3 ? ONE_OF(random, own_statics)
                             : ONE_OF(random, pair_triggers),
                 NULL);
        return;
    }
    const char *cue = sort >= 6 ? ONE_OF(random, own_cues) : ONE_OF(random, cues);
    bool acts_on_itself = sort % 2 && !strstr(cue, "this creature dies");
    add_line(card, cue, acts_on_itself ? ONE_OF(random, own_effects) : ONE_OF(random, effects));
}

static void read_invented(Sample *sample, Invented *card, const char *type_line,
                          const char *colours) {
    Face face = {"Invented",  "normal",        type_line, card->text,
                 card->power, card->toughness, colours,   "{2}"};
    assert_true(card_read(&sample->database.arena, &face, &card->card));
    if (!card_is_reliable(&card->card)) fail_msg("not read: %s", card->text);
    for (const Ability *ability = card->card.permanent.abilities; ability; ability = ability->next)
        if (ability_effect_is_unread(ability)) fail_msg("not read: %s", card->text);
}

static void invent_creature(Sample *sample, Invented *card, Random *random, uint32_t in_four) {
    snprintf(card->power, sizeof card->power, "%u",
             random_below(random, 4) + (random_below(random, 4) > 0));
    snprintf(card->toughness, sizeof card->toughness, "%u", 1 + random_below(random, 4));
    for (uint32_t count = random_below(random, 3); count > 0; count--)
        add_line(card, keywords[random_below(random, count == 1 ? 9 : COUNT_OF(keywords))], NULL);
    if (random_below(random, 4) < in_four) add_ability(card, random, true);
    if (*sample->mana && random_below(random, 3) == 0)
        add_line(card, ONE_OF(random, trick_lines), NULL);
    bool is_goblin = random_below(random, 2);
    read_invented(sample, card, is_goblin ? "Creature — Goblin" : "Creature — Elf",
                  is_goblin ? "R" : "G");
}

static void invent_side(Sample *sample, arb_magic_role role, Random *random, uint32_t most) {
    uint32_t creatures = most - random_below(random, 2), other = random_below(random, 6);
    for (uint32_t at = 0; at < creatures; at++)
        invent_creature(sample, &sample->cards[role][at], random, 1 + (uint32_t)(sample->seed % 3));
    sample->counts[role] = creatures + (other < 2);
    sample->life[role] = 1 + random_below(random, role == ARB_MAGIC_ATTACKING ? 24 : 5 * most);
    Invented *card = &sample->cards[role][creatures];
    if (other == 0) add_ability(card, random, false);
    if (other == 1) add_line(card, ONE_OF(random, equipment), NULL);
    if (other == 1) card->bearer = 1 + random_below(random, creatures);
    if (other < 2) read_invented(sample, card, other ? "Artifact — Equipment" : "Enchantment", "");
}

static arb_status lay_out_hand(Sample *sample, arb_magic_role role, Refusal *error) {
    uint32_t state = sample->mana[role] ? STATE_IN_HAND : STATE_SUPPOSED;
    for (size_t at = 0; at < MOST_IN_HAND && sample->hands[role][at]; at++)
        TRY(hand_add(&sample->position, role, text_of(sample->hands[role][at]), state,
                     &sample->database, error));
    if (!sample->mana[role]) return ARB_OK;
    return mana_read(text_of(sample->mana[role]), &sample->database,
                     &sample->position.players[role], error);
}

/* In every fourth sample the first creature of each side comes twice, so that some are alike. */
static arb_status lay_out(void *data, Refusal *error) {
    Sample *sample = data;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        sample->position.players[role].life = sample->life[role];
        for (size_t at = 0; at < sample->counts[role]; at++) {
            const Invented *card = &sample->cards[role][at];
            if (at == 1 && *card->power && sample->seed % 4 == 0) card--;
            Permanent permanent = card->card.permanent;
            permanent.worth = *card->power ? 1 + permanent.power + permanent.toughness : 0;
            if (card->bearer) permanent.bearer = (Reference){role, card->bearer};
            TRY(*card->power
                    ? position_add(&sample->position, role, &permanent, 1, error)
                    : position_add_noncreature(&sample->position, role, &permanent, error));
        }
        TRY(lay_out_hand(sample, role, error));
    }
    return ARB_OK;
}

static bool invent_board(Sample *sample, uint32_t attackers, uint32_t blockers) {
    Random random = random_stream(sample->seed, attackers * 100 + blockers);
    invent_side(sample, ARB_MAGIC_ATTACKING, &random, attackers);
    invent_side(sample, ARB_MAGIC_DEFENDING, &random, blockers);
    return board_read_whole(lay_out, sample, &sample->position, &sample->database, NULL) ==
               ARB_OK &&
           !position_is_plain(&sample->position);
}

bool sample_make(Sample *sample, uint64_t seed, uint32_t attackers, uint32_t blockers) {
    *sample = (Sample){seed, .position = position_empty()};
    return invent_board(sample, attackers, blockers);
}

bool sample_make_with_suppositions(Sample *sample, uint64_t seed, uint32_t attackers,
                                   uint32_t blockers) {
    Random random = {seed};
    *sample = (Sample){seed, .position = position_empty()};
    for (size_t at = 0; at < MOST_IN_HAND; at++)
        sample->hands[ARB_MAGIC_ATTACKING][at] = ONE_OF(&random, instants);
    return invent_board(sample, attackers, blockers) &&
           tricks_allow(&sample->position, ATTACKERS_DECLARED, NULL) == ARB_OK;
}

bool sample_make_with_tricks(Sample *sample, uint64_t seed, uint32_t attackers, uint32_t blockers,
                             Declared declared) {
    static const char *const pools[] = {"0", "G", "R", "RG", "RG", "RRG"};
    Random random = {seed};
    *sample = (Sample){seed, .position = position_empty()};
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        sample->mana[role] = ONE_OF(&random, pools);
        for (uint32_t count = random_below(&random, MOST_IN_HAND + 1); count > 0; count--)
            sample->hands[role][count - 1] = ONE_OF(&random, instants);
    }
    return invent_board(sample, attackers, blockers) &&
           tricks_allow(&sample->position, declared, NULL) == ARB_OK;
}

void sample_free(Sample *sample) {
    position_free(&sample->position);
    cards_free(&sample->database);
}

void sample_fail(const Sample *sample, const char *what, Score got, Score want) {
    print_error("%s of sample %" PRIu64 ", at %" PRId64 " and %" PRId64 " life:\n", what,
                sample->seed, sample->life[0], sample->life[1]);
    for (Reference at = {0}; position_next(&sample->position, &at);) {
        const Permanent *permanent = position_permanent(&sample->position, at);
        const Face *face = &card_of(permanent)->face;
        print_error("-%c %s %s/%s, on %" PRIu32 ": %s\n", "ab"[at.role], face -> type_line,
                    face -> power, face -> toughness, permanent -> bearer.number, face->text);
    }
    for (size_t role = 0; role < PLAYER_COUNT && sample->mana[role]; role++)
        print_error("-%c has the mana %s\n", "ab"[role], sample -> mana[role]);
    fail_msg("got %d %" PRId64 " %" PRId64 ", want %d %" PRId64 " %" PRId64, got.lethal,
             got.material, got.life, want.lethal, want.material, want.life);
}
