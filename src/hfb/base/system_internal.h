// What POSIX and Windows do differently. system_posix.c and system_windows.c each define all of it.
// Paths are UTF-8. On failure, errno says why.
#ifndef HFB_BASE_SYSTEM_INTERNAL_H
#define HFB_BASE_SYSTEM_INTERNAL_H

#include <stdbool.h>
#include <stdint.h>

#include "hfb/base/path.h"

// Makes the standard streams carry UTF-8, unchanged.
void hfb_system_open_streams(void);
// Shows a last message where a program that was opened with a click takes its terminal with it.
void hfb_system_alert(const char *title, const char *message);

uint32_t hfb_system_processors(void);
// The running program's file; empty if that is unknown.
hfb_path hfb_system_program(void);
// Where this user's programs keep their data.
hfb_path hfb_system_user_data(void);

// A descriptor for unchanged bytes, which other programs do not inherit. As for open().
int hfb_system_open(const char *path, int flags, int mode);
bool hfb_system_sync(int file);
// Does not wait: errno is EWOULDBLOCK if another program has the lock. Closing releases it.
bool hfb_system_lock(int file);
// Renames in one step, over any file that is there, so that it lasts through a power cut.
bool hfb_system_replace(const char *from, const char *to);
bool hfb_system_make_folder(const char *path);
// The caller frees it. NULL on failure.
char *hfb_system_absolute(const char *path);

#endif
