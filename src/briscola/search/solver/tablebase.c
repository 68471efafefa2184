#include "briscola/search/solver/tablebase.h"

#include <stdlib.h>
#include <string.h>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/* A margin is kept as a byte above or below LEVEL, since every processor can take the least of
 * unsigned bytes. Where two pairs share a card the byte is nonsense, and nothing real reads it.
 * The loops run in whole blocks and do not branch, so that compilers turn them into vector code. */
enum { LEVEL = 128, BLOCK = 16, MOST_PAIRS = 784, PADDED_DECK = 48 };

/* A byte for each pair, with room for spread to write past the end. */
typedef uint8_t Row[MOST_PAIRS + PADDED_DECK];

/* The pairs out of the first N cards come first, so one numbering serves every stage. */
static size_t pairs_below(int place) { return (size_t)(place * (place - 1) / 2); }
static size_t row_size(int stage) { return (pairs_below(stage) + BLOCK - 1) / BLOCK * BLOCK; }

static size_t pair_of(int one, int other) {
    return one < other ? pairs_below(other) + (size_t)one : pairs_below(one) + (size_t)other;
}

/* A byte for each pair, by its earlier card and by its later one. */
typedef struct {
    Row earlier, later;
} Spread;

/* Reads PADDED_DECK bytes of `by_card`. Each run's overhang is covered by the next run. */
static void spread(const uint8_t *restrict by_card, int stage, Spread *restrict by_pair) {
    for (int later = 1; later < stage; later++) {
        memcpy(&by_pair->earlier[pairs_below(later)], by_card, PADDED_DECK);
        memset(&by_pair->later[pairs_below(later)], by_card[later], PADDED_DECK);
    }
}

/* How the trick goes for a lead, by the reply. */
typedef struct {
    uint8_t gain_by_card[PADDED_DECK];
    Spread lost; /* all ones where the reply takes it */
    Spread gain; /* its points, negative when it is lost */
} Lead;

/* The margin after the trick for the cards that the leader keeps, by what the other keeps. */
typedef struct {
    const uint8_t *won, *lost; /* a whole pair; NULL when hands are down to two cards */
    Spread if_won, if_lost;    /* one card of a pair, and the newest card if there is one */
} Future;

typedef struct {
    Lead leads[ARB_DECK_SIZE];
    Future future;
    Row following[BLOCK];
} Workspace;

static void prepare_lead(const Tablebase *base, int place, Lead *lead) {
    uint8_t lost[PADDED_DECK] = {0};
    for (int reply = 0; reply < base->card_count; reply++) {
        int points = base->points[place] + base->points[reply];
        lost[reply] = base->beaten_by[place] >> reply & 1 ? UINT8_MAX : 0;
        lead->gain_by_card[reply] = (uint8_t)(lost[reply] ? -points : points);
    }
    spread(lost, base->card_count, &lead->lost);
    spread(lead->gain_by_card, base->card_count, &lead->gain);
}

static inline uint8_t least(uint8_t one, uint8_t other) { return one < other ? one : other; }
static inline uint8_t most(uint8_t one, uint8_t other) { return one > other ? one : other; }

static inline uint8_t outcome(uint8_t lost, uint8_t gain, uint8_t if_won, uint8_t if_lost) {
    return (uint8_t)((if_won ^ ((if_won ^ if_lost) & lost)) + gain);
}

/* The follower's better reply out of a pair: playing either card keeps the other. */
static inline uint8_t after_pair(const Lead *lead, const Future *future, size_t pair) {
    return least(outcome(lead->lost.earlier[pair], lead->gain.earlier[pair],
                         future->if_won.later[pair], future->if_lost.later[pair]),
                 outcome(lead->lost.later[pair], lead->gain.later[pair],
                         future->if_won.earlier[pair], future->if_lost.earlier[pair]));
}

/* Raises a hand's row to what one of its leads gets against the best reply. */
static void try_lead(const Tablebase *base, const Workspace *restrict work, int stage, int place,
                     uint8_t *restrict row) {
    const Lead *lead = &work->leads[place];
    const Future *future = &work->future;
    size_t size = row_size(stage);
    if (!future->won) {
        for (size_t pair = 0; pair < size; pair++)
            row[pair] = most(row[pair], after_pair(lead, future, pair));
        return;
    }
    int newest = stage + 1;
    const uint8_t *kept = base->beaten_by[place] >> newest & 1 ? future->lost : future->won;
    uint8_t gain = lead->gain_by_card[newest];
    for (size_t pair = 0; pair < size; pair++) {
        uint8_t after_newest = (uint8_t)(kept[pair] + gain);
        row[pair] = most(row[pair], least(after_newest, after_pair(lead, future, pair)));
    }
}

static uint8_t *row_of(const Tablebase *base, int stage, size_t pair) {
    return base->stages[stage / 2] + pair * row_size(stage);
}

/* Tries every lead that leaves `kept` of the older cards in hand. */
static void try_older_leads(const Tablebase *base, const Workspace *work, int stage, int kept) {
    for (int place = 0; place < stage; place++)
        if (place != kept)
            try_lead(base, work, stage, place, row_of(base, stage, pair_of(place, kept)));
}

/* The last two tricks. With one card each, the margin is the gain of the one lead. */
static void fill_last_stage(const Tablebase *base, Workspace *work) {
    int stage = base->card_count;
    work->future.won = work->future.lost = NULL;
    for (int kept = 0; kept < stage; kept++) {
        uint8_t won[PADDED_DECK] = {0}, lost[PADDED_DECK] = {0};
        for (int other = 0; other < stage; other++) {
            won[other] = (uint8_t)(LEVEL + work->leads[kept].gain_by_card[other]);
            lost[other] = (uint8_t)(LEVEL - work->leads[other].gain_by_card[kept]);
        }
        spread(won, stage, &work->future.if_won);
        spread(lost, stage, &work->future.if_lost);
        try_older_leads(base, work, stage, kept);
    }
}

static inline void interleave(const uint8_t *restrict from, uint8_t *restrict to) {
    enum { HALF = BLOCK * BLOCK / 2 };
#if defined(__wasm_simd128__) /* where clang would store the bytes one at a time */
    for (size_t i = 0; i < HALF; i += BLOCK) {
        v128_t one = wasm_v128_load(from + i), other = wasm_v128_load(from + HALF + i);
        wasm_v128_store(to + 2 * i, wasm_i8x16_shuffle(one, other, 0, 16, 1, 17, 2, 18, 3, 19, 4,
                                                       20, 5, 21, 6, 22, 7, 23));
        wasm_v128_store(to + 2 * i + BLOCK, wasm_i8x16_shuffle(one, other, 8, 24, 9, 25, 10, 26, 11,
                                                               27, 12, 28, 13, 29, 14, 30, 15, 31));
    }
#else
    for (size_t i = 0; i < HALF; i++) {
        to[2 * i] = from[i];
        to[2 * i + 1] = from[HALF + i];
    }
#endif
}

/* The margins of BLOCK pairs from `first` on when they follow: the stage's columns, negated.
 * Interleaving a block's halves four times transposes it. */
static void turn_columns(const Tablebase *base, int stage, size_t first, Row following[BLOCK]) {
    uint8_t block[BLOCK * BLOCK], turned[BLOCK * BLOCK];
    size_t size = row_size(stage);
    const uint8_t *columns = row_of(base, stage, 0) + first;
    for (size_t top = 0; top < size; top += BLOCK) {
        for (size_t i = 0; i < BLOCK; i++)
            memcpy(&block[i * BLOCK], &columns[(top + i) * size], BLOCK);
        for (size_t i = 0; i < sizeof block; i++) block[i] = (uint8_t)(2 * LEVEL - block[i]);
        interleave(block, turned);
        interleave(turned, block);
        interleave(block, turned);
        interleave(turned, block);
        for (size_t i = 0; i < BLOCK; i++) memcpy(&following[i][top], &block[i * BLOCK], BLOCK);
    }
}

/* The leader's newest card has the place `stage`, and the follower's the one after. */
static void fill_stage(const Tablebase *base, Workspace *work, int stage) {
    Future *future = &work->future;
    size_t older_pairs = pairs_below(stage), with_newest = pairs_below(stage + 1);
    for (size_t kept = 0; kept < with_newest; kept++) {
        if (kept % BLOCK == 0) turn_columns(base, stage + 2, kept, work->following);
        future->won = row_of(base, stage + 2, kept);
        future->lost = work->following[kept % BLOCK];
        spread(&future->won[with_newest], stage, &future->if_won);
        spread(&future->lost[with_newest], stage, &future->if_lost);
        if (kept < older_pairs) {
            try_lead(base, work, stage, stage, row_of(base, stage, kept));
        } else {
            try_older_leads(base, work, stage, (int)(kept - older_pairs));
        }
    }
}

uint64_t tablebase_stage_size(int stage) { return pairs_below(stage) * pairs_below(stage); }

static size_t stage_bytes(int stage) { return row_size(stage) * row_size(stage); }

bool tablebase_fill(Tablebase *base) {
    int last = base->horizon < base->card_count ? base->horizon : base->card_count;
    size_t size = sizeof(Workspace) + PADDED_DECK;
    for (int stage = FIRST_STAGE; stage <= last; stage += 2) size += stage_bytes(stage);
    Workspace *work = base->memory = calloc(1, size);
    if (!work) return false;
    uint8_t *next = (uint8_t *)(work + 1);
    for (int place = 0; place < base->card_count; place++)
        prepare_lead(base, place, &work->leads[place]);
    for (int stage = last; stage >= FIRST_STAGE; next += stage_bytes(stage), stage -= 2) {
        base->stages[stage / 2] = next;
        if (stage == base->horizon) {
            memset(next, LEVEL, stage_bytes(stage));
        } else if (stage == base->card_count) {
            fill_last_stage(base, work);
        } else {
            fill_stage(base, work, stage);
        }
    }
    return true;
}

void tablebase_free(Tablebase *base) { free(base->memory); }

static size_t pair_in(arb_cards places) {
    return pair_of(cards_first(places), cards_first(places & (places - 1)));
}

int tablebase_margin(const Tablebase *base, int stage, arb_cards leader, arb_cards follower) {
    return row_of(base, stage, pair_in(leader))[pair_in(follower)] - LEVEL;
}
