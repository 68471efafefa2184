#include "twin.h"

#include "support/check.h"

int twin_score(const Dex *dex, Id attacker, Id target) {
    const Type *ours = pokemon_era(dex, attacker)->types, *theirs = pokemon_era(dex, target)->types;
    double sum = 0;
    int count = 0;
    for (; count < 2 && ours[count]; count++) {
        double product = 1;
        for (int i = 0; i < 2 && theirs[i]; i++)
            product *= dex->chart->halves[ours[count]][theirs[i]] / 2.0;
        sum += product;
    }
    return (int)(EIGHTHS * sum / count);
}

arb_pokemon_merit twin_merit(const Dex *dex, arb_pokemon_list team, arb_pokemon_list opponents) {
    arb_pokemon_merit merit = {0};
    for (size_t o = 0; o < opponents.count; o++) {
        int best = INT16_MIN;
        for (size_t m = 0; m < team.count; m++) {
            int margin = twin_score(dex, team.ids[m], opponents.ids[o]) -
                         twin_score(dex, opponents.ids[o], team.ids[m]);
            if (margin > best) best = margin;
        }
        merit.answered += best > 0;
        merit.margin += best;
    }
    return merit;
}

bool twin_better(arb_pokemon_merit one, arb_pokemon_merit other) {
    if (one.answered != other.answered) return one.answered > other.answered;
    return one.margin > other.margin;
}

arb_pokemon_list twin_draw(const Dex *dex, Random *random, Id *ids, size_t count) {
    for (size_t i = 0; i < count;) {
        ids[i] = (Id)(1 + random_below(random, FORM_END - 1));
        i += pokemon_exists(dex, ARB_POKEMON_SPECIES, ids[i]);
    }
    return (arb_pokemon_list){ids, count};
}

static bool named_mega(Id id) { return strstr(pokemon_name(ARB_POKEMON_SPECIES, id), "-Mega"); }

arb_pokemon_list twin_draw_megas(const Dex *dex, Random *random, Id *ids, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bool mega = dex->generation >= 6 && random_below(random, 3) == 0;
        do {
            twin_draw(dex, random, &ids[i], 1);
        } while (mega && !named_mega(ids[i]));
    }
    return (arb_pokemon_list){ids, count};
}

size_t twin_count_megas(arb_pokemon_list list) {
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++) count += named_mega(list.ids[i]);
    return count;
}

Dex twin_dex(arb_pokemon_rules rules) {
    Dex dex;
    assert_int_equal(
        pokemon_open((Rules){rules.generation, rules.classic, rules.inverse}, &dex, NULL), ARB_OK);
    return dex;
}
