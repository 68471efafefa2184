/* Arena's Player.log, a chunk at a time. Only the lines that hold the game server's events are
 * parsed, and no line is held whole. */
#ifndef MAGIC_NOTATION_LOG_READER_H
#define MAGIC_NOTATION_LOG_READER_H

#include "magic/model/log.h"

typedef struct arb_magic_log LogReader;

/* As the released functions. No pointer is NULL but the reader that is freed. */
LogReader *log_reader_new(void);
arb_status log_reader_feed(LogReader *reader, Text chunk, Refusal *error);
arb_status log_reader_end(LogReader *reader, Refusal *error);
void log_reader_free(LogReader *reader);

/* None until the reader has ended. The last game may be unfinished. */
const LogGames *log_reader_games(const LogReader *reader);

#endif
