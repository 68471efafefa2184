/* A host words its own failures, in English. The usual ones are put into other languages here. */
#ifndef COMMANDS_HOST_FAULTS_H
#define COMMANDS_HOST_FAULTS_H

#include "core/say.h"

/* Prints the cause of a refusal that came from the host. False, with nothing printed, for others.
 */
bool retell_host_fault(Out *out, const Refusal *fault);

#endif
