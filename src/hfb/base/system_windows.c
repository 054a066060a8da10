// The program's manifest makes UTF-8 its code page, so arguments, variables and every call that
// takes a path as bytes are UTF-8, here and in the libraries.
#include "hfb/base/system_internal.h"

#ifdef _WIN32

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

#include <windows.h>

enum {
    REPLACE_TRIES = 10,
    RETRY_MILLISECONDS = 20,
};

void hfb_system_open_streams(void)
{
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
}

void hfb_system_alert(const char *title, const char *message)
{
    MessageBoxA(NULL, message, title, MB_ICONERROR);
}

uint32_t hfb_system_processors(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return info.dwNumberOfProcessors;
}

hfb_path hfb_system_program(void)
{
    hfb_path program = {0};
    GetModuleFileNameA(NULL, program.text, sizeof program.text - 1);
    return program;
}

hfb_path hfb_system_user_data(void)
{
    const char *data = getenv("APPDATA");
    return hfb_path_format("%s", data != NULL && data[0] != '\0' ? data : ".");
}

int hfb_system_open(const char *path, int flags, int mode)
{
    return _open(path, flags | _O_BINARY | _O_NOINHERIT, mode & 0600);
}

bool hfb_system_sync(int file)
{
    return _commit(file) == 0;
}

bool hfb_system_lock(int file)
{
    if (LockFile((HANDLE)_get_osfhandle(file), 0, 0, 1, 0)) {
        return true;
    }
    errno = GetLastError() == ERROR_LOCK_VIOLATION ? EWOULDBLOCK : ENOLCK;
    return false;
}

// A file cannot be replaced while it is open, and virus scanners open each new one for a moment.
bool hfb_system_replace(const char *from, const char *to)
{
    for (int tries = 0; tries < REPLACE_TRIES; tries++) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        Sleep(RETRY_MILLISECONDS);
    }
    errno = EACCES;
    return false;
}

bool hfb_system_make_folder(const char *path)
{
    return _mkdir(path) == 0;
}

char *hfb_system_absolute(const char *path)
{
    return _access(path, F_OK) == 0 ? _fullpath(NULL, path, 0) : NULL;
}

#endif
