#include "core/pair.h"

/* Each gap costs two tests of the whole line, so their number is bounded. */
enum { GAP_LIMIT = 200 };

static bool is_gap(char c) { return c == ' ' || c == ',' || c == ';' || c == '\t'; }

/* The next run of separators at or after `from`; empty when there is none. */
static Text next_gap(Text line, const char *from) {
    Text gap = {from, from};
    while (gap.at < line.end && !is_gap(*gap.at)) gap.at++;
    for (gap.end = gap.at; gap.end < line.end && is_gap(*gap.end);) gap.end++;
    return gap;
}

static size_t count_gaps(Text line) {
    size_t count = 0;
    for (Text gap = next_gap(line, line.at); !text_empty(gap); gap = next_gap(line, gap.end)) {
        count++;
    }
    return count;
}

static bool gap_has(Text gap, char c) { return memchr(gap.at, c, text_size(gap)) != NULL; }

/* The gap, with a `vs` that follows it and the gap after that. */
static Text widen_over_versus(Text line, Text gap) {
    Text after = next_gap(line, gap.end), word = {gap.end, after.at};
    bool versus = text_is(word, "vs") || text_is(word, "vs.") || text_is(word, "versus");
    return versus ? (Text){gap.at, after.end} : gap;
}

static void part_at(Text line, Text gap, Text pair[2]) {
    pair[0] = (Text){line.at, gap.at};
    pair[1] = (Text){gap.end, line.end};
}

/* Counts the gaps that say outright where to part, `vs` before tabs, and gives the last. */
static size_t find_marked_gap(Text line, Text *marked) {
    size_t versus = 0, tabs = 0;
    for (Text gap = next_gap(line, line.at); !text_empty(gap); gap = next_gap(line, gap.end)) {
        Text wide = widen_over_versus(line, gap);
        if (wide.end != gap.end) {
            versus++;
            *marked = gap = wide;
        } else if (!versus && gap_has(gap, '\t')) {
            tabs++;
            *marked = gap;
        }
    }
    return versus ? versus : tabs;
}

/* Tries each gap. Two good operands beat one, and among gaps with one, punctuation beats a space.
 */
static arb_status part_by_testing(Text line, const char *what, OperandTest *test, void *state,
                                  Text pair[2], Refusal *error) {
    enum { BOTH_GOOD = 4 };
    if (count_gaps(line) > GAP_LIMIT) {
        return REFUSE(error, ARB_LIMIT, "pair-too-long",
                      "too many words to tell two {what} apart; put vs between them", what);
    }
    int best = 0, ties = 0;
    for (Text gap = next_gap(line, line.at); !text_empty(gap); gap = next_gap(line, gap.end)) {
        Text sides[2];
        part_at(line, gap, sides);
        int score = 2 * (test(sides[0], state) + test(sides[1], state));
        if (score < BOTH_GOOD && (gap_has(gap, ',') || gap_has(gap, ';'))) score++;
        if (score == best) ties++;
        if (score <= best) continue;
        best = score;
        ties = 0;
        part_at(line, gap, pair);
    }
    if (best > 0 && (best < BOTH_GOOD || ties == 0)) return ARB_OK;
    return REFUSE(error, ARB_SYNTAX, "pair-unclear",
                  "cannot tell two {what} apart in {text}; put vs between them", what, line);
}

arb_status pair_split(Text line, const char *what, OperandTest *test, void *state, Text pair[2],
                      Refusal *error) {
    Text gap = next_gap(line, line.at);
    if (!text_empty(next_gap(line, gap.end))) {
        size_t marked = find_marked_gap(line, &gap);
        if (marked == 0) return part_by_testing(line, what, test, state, pair, error);
        if (marked > 1) {
            return REFUSE(error, ARB_SYNTAX, "pair-has-more",
                          "expected two {what}, but {text} has {count} parts", what, line,
                          marked + 1);
        }
    }
    part_at(line, gap, pair);
    if (!text_empty(pair[0]) && !text_empty(pair[1])) return ARB_OK;
    return REFUSE(error, ARB_SYNTAX, "pair-has-one", "expected two {what}, but {text} is only one",
                  what, line);
}
