#include "arbitro/core.h"

#include "core/text.h"

const char *arb_version(void) { return ARB_VERSION; }

const char *arb_status_name(arb_status status) {
    static const char names[][8] = {"ok", "syntax", "unknown", "illegal", "limit", "io", "usage"};
    return (size_t)status < COUNT_OF(names) ? names[status] : "unknown";
}
