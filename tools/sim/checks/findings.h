/* Reports of a program's mistakes. They are printed in the book, so they are short, and hold
 * nothing that varies from run to run. */
#ifndef SIM_FINDINGS_H
#define SIM_FINDINGS_H

#include "../../lib/status.h"
#include "../exec/exec.h"

typedef struct {
    const char *cause, *cure;
} Problem;

/* Counts an occurrence in a lane of the running warp. If it is the one to show, which is that of
 * the lowest block and thread, returns an empty text for the details; otherwise NULL.
 * A race is one finding for its pair of places. */
Text *found(const Problem *problem, Place place, unsigned lane);
Text *found_race(const Problem *problem, Place place, Place other, unsigned lane);
/* Like found(), for what is allowed but worth knowing: it leaves the exit status alone. */
Text *noted(const Problem *problem, Place place, unsigned lane);
/* The finding that was counted last gets this cure instead, if all its occurrences ask for it. */
void prefer_cure(const char *cure);
/* The finding that was counted last is left out if another error names the same lines. */
void give_way(void);
/* The cause of what was found since this was last asked, or an empty text. */
const char *take_latest_cause(void);
void print_findings(void);
void print_report(const Problem *problem, Place place, const char *details);
/* If there were reports, ends the process with their status. */
void exit_if_reported(void);

/* names.c */
const char *source_name(const char *symbol);
const char *file_name(const char *path);
void describe_block(Text *text, uint64_t block);
void describe_thread(Text *text, unsigned thread);
/* Such as "在第 7 行", with the file too if it differs from that of the report. */
void describe_place(Text *text, Place place, Place report);
void describe_bytes(Text *text, const Region *region, int64_t offset, unsigned size);

#endif
