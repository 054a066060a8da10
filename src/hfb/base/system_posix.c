#include "hfb/base/system_internal.h"

#ifndef _WIN32

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

void hfb_system_open_streams(void)
{
}

void hfb_system_alert(const char *title, const char *message)
{
    (void)title;
    (void)message;
}

uint32_t hfb_system_processors(void)
{
    const int64_t count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (uint32_t)count : 1;
}

hfb_path hfb_system_program(void)
{
    hfb_path program = {0};
    const bool known = readlink("/proc/self/exe", program.text, sizeof program.text - 1) > 0;
    return known ? program : (hfb_path){0};
}

hfb_path hfb_system_user_data(void)
{
    const char *data = getenv("XDG_DATA_HOME");
    if (data != NULL && data[0] != '\0') {
        return hfb_path_format("%s", data);
    }
    const char *home = getenv("HOME");
    return hfb_path_format("%s/.local/share", home != NULL && home[0] != '\0' ? home : ".");
}

int hfb_system_open(const char *path, int flags, int mode)
{
    return open(path, flags | O_CLOEXEC, mode);
}

bool hfb_system_sync(int file)
{
    return fsync(file) == 0;
}

bool hfb_system_lock(int file)
{
    return flock(file, LOCK_EX | LOCK_NB) == 0;
}

bool hfb_system_replace(const char *from, const char *to)
{
    if (rename(from, to) != 0) {
        return false;
    }
    // A rename lasts only once its folder is synced.
    const hfb_path holder = hfb_path_folder(to);
    const int folder = open(holder.text, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

bool hfb_system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

char *hfb_system_absolute(const char *path)
{
    return realpath(path, NULL);
}

#endif
