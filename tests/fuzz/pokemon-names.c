/* Any bytes as a name give a refusal, or something that the generation has. */
#include "pokemon/battler.h"
#include "pokemon/paste.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text name = {(const char *)data, (const char *)data + size};
    Dex dex;
    pokemon_open(&(arb_pokemon_rules){.generation = (int)(size % 10)}, &dex, NULL);

    Battler target = {0};
    if (pokemon_find_target(&dex, name, &target, NULL) == ARB_OK &&
        (pokemon_check_battler(&dex, &target, NULL) != ARB_OK ||
         !pokemon_settle(&dex, target).types[0]))
        abort();
    Attack attack;
    if (pokemon_find_attack(&dex, name, &attack, NULL) == ARB_OK && !attack.move && !attack.type)
        abort();
    Paste paste;
    if (pokemon_read_names(&dex.rules, name, &paste, NULL) == ARB_OK)
        arb_pokemon_free_paste(&paste);
    return 0;
}
