#include "briscola/api/null.h"

arb_status briscola_refuse_null(const char *what, arb_error *error) {
    Refusal refusal;
    return refusal_export(REFUSE(&refusal, ARB_USAGE, "null-argument", "{what} is NULL", what),
                          &refusal, error);
}
