/* Judges a match by its piles, then solves a shuffled deal and has the referee play the best line.
 *
 *     cc briscola.c $(pkg-config --cflags --libs arbitro) -o briscola
 *     ./briscola
 */
#include <arbitro/briscola.h>
#include <arbitro/classic.h>

#include <stdio.h>

int main(void) {
    puts(briscola_score("Ac As 3d 3h 3s Ah Kd", "3d Ad Ac As Ah"));

    arb_briscola_deal deal;
    arb_briscola_game game;
    arb_briscola_solution solution;
    arb_error error;
    if (arb_briscola_shuffle(2, 7, 0, &deal, &error) != ARB_OK ||
        arb_briscola_start(&deal, &game, &error) != ARB_OK ||
        arb_briscola_solve(&game, NULL, &solution, &error) != ARB_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (int i = 0; i < solution.value_count; i++)
        printf("Leading %s takes %d\n",
               arb_briscola_card_name(solution.values[i].card, ARB_FRENCH_DECK),
               solution.values[i].least);

    for (int i = 0; i < solution.line_count; i++)
        if (arb_briscola_play(&game, solution.line[i], NULL) != ARB_OK) return 1;
    printf("The best line ends %d to %d\n", game.points[0], game.points[1]);
    return 0;
}
