#include "games.h"

#include "deck.h"
#include "magic/rules/referee.h"
#include "magic/rules/turn.h"
#include "magic/search/best_attack.h"
#include "magic/search/best_blocks.h"
#include "magic/search/race/planner.h"

#include <stdio.h>
#include <stdlib.h>

enum { TURNS_AHEAD = 2, PROOF_NODES = 30 * 1000, SCORE_NODES = 1000 * 1000 };
enum { RANDOM_ATTACKS = 8, GREEDY_BLOCKS = 6 }; /* in a hundred, so that it sees bad boards too */
static const float LAMBDA = 0.7F;               /* of TD(lambda) */

typedef enum { BY_ESTIMATE, BY_SCORE, AT_RANDOM } Style;

static void check(arb_status status, const Refusal *error) {
    if (status == ARB_OK) return;
    fprintf(stderr, "race-train: %s\n", error->message);
    exit(1);
}

static void choose_by_score(Solver *solve, const Position *position, Choice *choice) {
    Advice advice;
    Refusal error;
    check(
        solve(position, &(AdviceOptions){0}, &(arb_search){.budget = SCORE_NODES}, &advice, &error),
        &error);
    check(choice_copy(choice, advice.choices, position, &error), &error);
    advice_free(&advice);
}

static void attack_at_random(const Player *player, Random *random, Choice *choice) {
    uint32_t eagerness = 1 + random_below(random, 4);
    for (size_t at = 0; at < player->creature_count; at++)
        choice->attacks[at] =
            !attack_obstacle(&player->creatures[at]) && random_below(random, 4) < eagerness;
}

typedef struct {
    float best_chance; /* the attacker's by the estimate, whatever attack it then made */
    bool is_lethal;
} Turn;

/* Takes the position into the next turn, and describes it there. The estimate learns from best
 * play alone, and expects slips only in a match, as the advice does. */
static Turn play_turn(const Weights *weights, Position *position, const Style styles[PLAYER_COUNT],
                      bool is_match, Random *random, Sample *sample) {
    Planner planner;
    Refusal error;
    Choice choice = {0};
    Position declared = {0};
    planner_start(&planner, position, &(AdviceOptions){.turns = TURNS_AHEAD}, ARB_MAGIC_ATTACKING,
                  NULL, PROOF_NODES);
    planner.tables.weights = weights;
    planner.tables.expects_slips = is_match;
    const Position *root = &planner.root;
    if (styles[ARB_MAGIC_ATTACKING] == BY_SCORE) {
        choose_by_score(best_attack, root, &choice);
    } else {
        plan_attacks(&planner, root, planner_judge(&planner, root, AT_START, TURNS_AHEAD), 1,
                     &(Advice){&choice});
    }
    Turn turn = {(float)choice.prospects.chance / 1000};
    if (styles[ARB_MAGIC_ATTACKING] == AT_RANDOM) attack_at_random(root->players, random, &choice);
    check(choice_declare(&(Choice){choice.attacks}, root, &declared, &error), &error);
    Verdict verdict = planner_judge(&planner, &declared, ATTACK_DECLARED, TURNS_AHEAD);
    if (styles[ARB_MAGIC_DEFENDING] == BY_SCORE || !plan_reply(&planner, root, verdict, &choice))
        choose_by_score(best_blocks, &declared, &choice);
    plan_combat(&planner, root, (Verdict){.turns = 1}, &choice, position);
    turn.is_lethal = choice.result.score.lethal;
    if (!turn.is_lethal) check(position_next_turn(position, &error), &error);
    if (!turn.is_lethal) {
        tables_renew(&planner.tables, NULL, UINT32_MAX);
        PlainBoard board =
            plain_board_import(&planner.tables, position, planner.horizon.life_to_keep);
        inputs_of(&planner.tables, &board, sample->inputs);
    }
    choice_free(&choice);
    position_free(&declared);
    check(planner_finish(&planner, &error), &error);
    return turn;
}

static int32_t worth_of(const Player *player) {
    int32_t worth = 0;
    for (size_t at = 0; at < player->creature_count; at++) worth += player->creatures[at].worth;
    return worth;
}

typedef struct {
    Sample *samples;
    size_t count;
    float next_chance[GAME_TURN_LIMIT]; /* the opponent's in the turn after each sample */
    bool was_best[GAME_TURN_LIMIT];     /* and whether that turn was played as well as could be */
    int winner;                         /* 0 or 1 by who began, or -1 for a draw */
} Game;

/* `styles` is by seat. With NULL both go by the estimate, but for a few choices. */
static void play_game(const Weights *weights, const Style *styles, Random random, Game *game) {
    Position position = opening_position(&random);
    Deck decks[] = {deck_random(&random), deck_random(&random)};
    Random slips = {random_next(&random)};
    game->winner = -1;
    for (uint32_t number = 0; number < GAME_TURN_LIMIT && game->winner < 0; number++) {
        Style now[] = {styles                                       ? styles[number % 2]
                       : random_below(&slips, 100) < RANDOM_ATTACKS ? AT_RANDOM
                                                                    : BY_ESTIMATE,
                       styles                                      ? styles[1 - number % 2]
                       : random_below(&slips, 100) < GREEDY_BLOCKS ? BY_SCORE
                                                                   : BY_ESTIMATE};
        Sample *sample = &game->samples[game->count];
        Turn turn = play_turn(weights, &position, now, styles != NULL, &slips, sample);
        if (number > 0) {
            game->next_chance[number - 1] = turn.best_chance;
            game->was_best[number - 1] = now[0] == BY_ESTIMATE && now[1] == BY_ESTIMATE;
        }
        if (!turn.is_lethal) {
            sample->lead = worth_of(&position.players[1]) - worth_of(&position.players[0]);
            game->count++;
            cast_cards(&position, decks[number % 2], number, &random);
        }
        if (turn.is_lethal || position.players[ARB_MAGIC_ATTACKING].life <= 0)
            game->winner = (int)(number % 2);
    }
    position_free(&position);
}

/* A sample's target blends the search of the next turn with what came later. What came after a slip
 * says nothing of the turns before it. */
size_t play_itself(const Weights *weights, Random random, Sample *samples) {
    Game game = {samples};
    for (size_t at = 0; at < GAME_TURN_LIMIT; at++) game.next_chance[at] = -1;
    play_game(weights, NULL, random, &game);
    float later = game.winner < 0 ? 0.5F : (float)(game.winner == (int)(game.count % 2));
    for (size_t at = game.count; at-- > 0;) {
        float share = game.next_chance[at] < 0 ? 1 : game.was_best[at] ? LAMBDA : 0;
        later = samples[at].chance = 1 - share * later - (1 - share) * game.next_chance[at];
    }
    return game.count;
}

double play_the_score(const Weights *weights, Random random) {
    double score = 0;
    for (int seat = 0; seat < PLAYER_COUNT; seat++) {
        Sample samples[GAME_TURN_LIMIT];
        Game game = {samples};
        play_game(weights, (Style[]){seat ? BY_SCORE : BY_ESTIMATE, seat ? BY_ESTIMATE : BY_SCORE},
                  random, &game);
        score += game.winner < 0 ? 0.25 : game.winner == seat ? 0.5 : 0;
    }
    return score;
}
