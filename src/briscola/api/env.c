/* arbitro/briscola_env.h. */
#include "briscola/api/null.h"
#include "briscola/search/environment/environment.h"

#include <stdlib.h>

static arb_status check_options(const arb_briscola_env_options *options, Refusal *error) {
    if (options->games == 0 || options->games > ARB_BRISCOLA_ENV_LIMIT)
        return REFUSE(error, ARB_LIMIT, "env-game-count",
                      "an environment has from 1 to {most} games", ARB_BRISCOLA_ENV_LIMIT);
    if ((options->seats != 2 && options->seats != 4) || options->callers_seats >> options->seats)
        return REFUSE(error, ARB_ILLEGAL, "env-seats",
                      "an environment has two or four seats, and the caller's are among them");
    for (int seat = 0; seat < options->seats; seat++)
        if ((unsigned)options->players[seat] >= ARB_PLAYER_COUNT)
            return REFUSE(error, ARB_UNKNOWN, "invalid-player", "there is no player {number}",
                          (int)options->players[seat]);
    return ARB_OK;
}

static arb_status make(const arb_briscola_env_options *options, arb_briscola_env **env,
                       Refusal *error) {
    TRY(check_options(options, error));
    if (options->games > SIZE_MAX / 2 / sizeof(EnvironmentGame) ||
        !(*env = calloc(1, sizeof **env + options->games * sizeof(EnvironmentGame))))
        return REFUSE_MEMORY(error);
    (*env)->options = *options;
    if (!options->callers_seats) (*env)->options.callers_seats = 1;
    for (size_t at = 0; at < options->games; at++) (*env)->games[at].seed = at;
    return ARB_OK;
}

arb_status arb_briscola_env_new(const arb_briscola_env_options *options, arb_briscola_env **env,
                                arb_error *error) {
    if (env) *env = NULL;
    if (!options || !env) return briscola_refuse_null("the options or the environment", error);
    Refusal refusal;
    return refusal_export(make(options, env, &refusal), &refusal, error);
}

void arb_briscola_env_free(arb_briscola_env *env) { free(env); }

static arb_status check_dealt(const arb_briscola_env *env, Refusal *error) {
    return env->is_dealt
               ? ARB_OK
               : REFUSE(error, ARB_USAGE, "env-needs-reset", "all the games must be reset first");
}

static arb_status refuse_cancelled(Refusal *error) {
    return REFUSE(error, ARB_LIMIT, "env-cancelled",
                  "the games were cancelled, and must all be reset");
}

arb_status arb_briscola_env_reset(arb_briscola_env *env, const uint64_t *seeds,
                                  const uint8_t *chosen, const arb_search *search,
                                  const arb_briscola_env_arrays *arrays, arb_error *error) {
    if (!env || !arrays) return briscola_refuse_null("the environment or the arrays", error);
    Refusal refusal;
    arb_status status = chosen ? check_dealt(env, &refusal) : ARB_OK;
    if (status == ARB_OK && !environment_reset(env, seeds, chosen, search, arrays))
        status = refuse_cancelled(&refusal);
    return refusal_export(status, &refusal, error);
}

static arb_status check_actions(const arb_briscola_env *env, const int64_t *actions,
                                Refusal *error) {
    TRY(check_dealt(env, error));
    for (size_t at = 0; at < env->options.games; at++)
        if (!environment_allows(&env->games[at], actions[at]))
            return REFUSE(error, ARB_ILLEGAL, "env-card-not-held",
                          "game {game}, counted from 0: action {action} is no card in the hand", at,
                          actions[at]);
    return ARB_OK;
}

arb_status arb_briscola_env_step(arb_briscola_env *env, const int64_t *actions,
                                 const arb_search *search, const arb_briscola_env_arrays *arrays,
                                 arb_error *error) {
    if (!env || !actions || !arrays)
        return briscola_refuse_null("the environment, the actions or the arrays", error);
    Refusal refusal;
    arb_status status = check_actions(env, actions, &refusal);
    if (status == ARB_OK && !environment_step(env, actions, search, arrays))
        status = refuse_cancelled(&refusal);
    return refusal_export(status, &refusal, error);
}
