/* The tool's part in reading a card file: it unzips, and shows progress. */
#ifndef CLI_CARD_FILE_H
#define CLI_CARD_FILE_H

#include "arbitro/run.h"

/* For arb_host.read_cards. It opens the file through the host that it was called by. */
arb_status card_file_read(void *context, const char *path, arb_face_fn *take, void *data,
                          arb_error *error);

#endif
