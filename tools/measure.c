/* Measures two claims about Briscola's players that `arena` does not, by self-play:
 *
 *     tools-measure calibration PLAYER GAMES [SEED [SEATS]]   the chances shown, and the results
 *     tools-measure match PLAYER MATCHES [SEED]               playing for the match, and for 61
 */
#include "arbitro/briscola.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BANDS = 10 };

typedef struct {
    arb_briscola_player player;
    long count, seats;
    arb_search search;
} Run;

/* What was said at each move of a game. */
typedef struct {
    int sides[ARB_DECK_SIZE];
    arb_briscola_choice choices[ARB_DECK_SIZE];
} Log;

static void must(arb_status status, const arb_error *error) {
    if (status == ARB_OK) return;
    fprintf(stderr, "tools-measure: %s\n", error->message);
    exit(1);
}

/* `matches` is the standing that each side is told of. Any at zero has it play a single round. */
static arb_briscola_game play(const Run *run, uint64_t number, int leader,
                              const arb_briscola_match matches[ARB_MOST_SIDES], Log *log) {
    arb_briscola_record record = {0};
    arb_briscola_game *game = &record.game;
    arb_error error;
    must(arb_briscola_shuffle((int)run->seats, run->search.seed, number, &record.deal, &error),
         &error);
    record.deal.leader = leader;
    must(arb_briscola_start(&record.deal, game, &error), &error);
    for (int move = 0; move < game->card_count; move++) {
        arb_briscola_choice *choice = &log->choices[move];
        log->sides[move] = game->to_move % game->sides;
        record.match = matches[log->sides[move]];
        must(arb_briscola_choose_move(&record, run->player, &run->search, choice, &error), &error);
        must(arb_briscola_play(game, choice->card, &error), &error);
    }
    return *game;
}

/* Among three, a tie is half a win only for the two that share the most points. */
static double score_in_game(const arb_briscola_game *game, int side) {
    for (int other = 0; other < game->sides; other++)
        if (game->points[other] > game->points[side]) return 0;
    return arb_briscola_winner(game) == side ? 1 : 0.5;
}

static void show_progress(const Run *run, long done) {
    if (done % (run->count / 20 + 1) == 0) fprintf(stderr, "%ld of %ld\r", done, run->count);
}

typedef struct {
    double moves, shown, won;
    double squares; /* of each game's total error, since its moves share one result */
} Band;

static void count_game(const Log *log, const arb_briscola_game *game, Band bands[BANDS]) {
    double errors[BANDS] = {0};
    for (int move = 0; move < game->card_count; move++) {
        const arb_briscola_choice *choice = &log->choices[move];
        if (choice->proven) continue;
        const arb_briscola_option *option = choice->options;
        while (option->card != choice->card) option++;
        int band = option->win * BANDS / (ARB_CERTAIN + 1);
        double shown = (double)option->win / ARB_CERTAIN,
               won = score_in_game(game, log->sides[move]);
        bands[band].moves++;
        bands[band].shown += shown;
        bands[band].won += won;
        errors[band] += won - shown;
    }
    for (int band = 0; band < BANDS; band++) bands[band].squares += errors[band] * errors[band];
}

static void calibration(const Run *run) {
    Band bands[BANDS] = {{0}};
    for (long number = 0; number < run->count; number++) {
        Log log;
        arb_briscola_game game =
            play(run, (uint64_t)number, 0, (arb_briscola_match[ARB_MOST_SIDES]){{0}}, &log);
        count_game(&log, &game, bands);
        show_progress(run, number);
    }
    puts("   band    moves  shown    won  95% interval");
    for (int i = 0; i < BANDS; i++) {
        const Band *band = &bands[i];
        if (band->moves == 0) continue;
        printf("%3d-%-3d %8.0f %6.1f %6.1f  +- %.1f\n", 100 * i / BANDS, 100 * (i + 1) / BANDS,
               band->moves, 100 * band->shown / band->moves, 100 * band->won / band->moves,
               196 * sqrt(band->squares) / band->moves);
    }
}

static double match_score(const Run *run, long pair, int aware_seat) {
    arb_briscola_match told[ARB_MOST_SIDES] = {{0}}, *match = &told[aware_seat];
    match->format = ARB_TWO_ROUNDS;
    for (int round = 0; round < 2; round++) {
        Log log;
        arb_briscola_game game = play(run, (uint64_t)(2 * pair + round), round, told, &log);
        arb_briscola_match_add(match, &game);
    }
    int winner = arb_briscola_match_winner(match);
    return winner == ARB_TIED ? 0.5 : winner == aware_seat;
}

/* Each pair of deals is played from both seats. */
static void matches(const Run *run) {
    long pairs = run->count / 2;
    double sum = 0, squares = 0, count = (double)pairs;
    for (long pair = 0; pair < pairs; pair++) {
        double score = 50 * (match_score(run, pair, 0) + match_score(run, pair, 1));
        sum += score;
        squares += score * score;
        show_progress(run, 2 * pair);
    }
    double error = sqrt((squares - sum * sum / count) / (count - 1) / count);
    printf("playing for the match scores %.1f +- %.1f over %ld matches\n", sum / count,
           1.96 * error, 2 * pairs);
}

static bool read_run(int count, char **words, Run *run) {
    char *end;
    if (count < 4 || count > 6) return false;
    while (run->player < ARB_PLAYER_COUNT &&
           strcmp(words[2], arb_briscola_player_name(run->player)) != 0)
        run->player++;
    run->count = strtol(words[3], &end, 10);
    if (*end == '\0' && count >= 5) run->search.seed = strtoull(words[4], &end, 10);
    if (*end == '\0' && count == 6) run->seats = strtol(words[5], &end, 10);
    return *end == '\0' && run->player < ARB_PLAYER_COUNT && run->count >= 4;
}

int main(int count, char **words) {
    Run run = {.seats = 2};
    bool readable = read_run(count, words, &run);
    if (readable && strcmp(words[1], "calibration") == 0) {
        calibration(&run);
    } else if (readable && run.seats == 2 && strcmp(words[1], "match") == 0) {
        matches(&run);
    } else {
        fputs("usage: tools-measure calibration PLAYER GAMES [SEED [SEATS]]\n"
              "       tools-measure match PLAYER MATCHES [SEED]\n",
              stderr);
        return 2;
    }
    return 0;
}
