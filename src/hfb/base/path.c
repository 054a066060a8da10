#include "hfb/base/path.h"

#include <stdarg.h>
#include <string.h>

#include "hfb/base/text.h"

#ifdef _WIN32
static const bool on_windows = true;
#else
static const bool on_windows = false;
#endif

static bool is_separator(char c)
{
    return c == '/' || (on_windows && c == '\\');
}

// The slashes that a path starts with. On Windows, two come before the name of a server.
static const char *leading_slashes(const char *path, bool rooted)
{
    if (on_windows && is_separator(path[0]) && is_separator(path[1])) {
        return "//";
    }
    return rooted || is_separator(path[0]) ? "/" : "";
}

hfb_path hfb_path_format(const char *format, ...)
{
    hfb_path path;
    va_list arguments;
    va_start(arguments, format);
    hfb_text_vformat(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

// Appends one part of a path; ".." removes the part before it where there is one.
static void add_part(hfb_path *path, const char *part, size_t length)
{
    const size_t end = strlen(path->text);
    const size_t last = (size_t)(hfb_path_name(path->text) - path->text);
    if (length == 0 || (length == 1 && part[0] == '.')) {
        return;
    }
    const bool goes_up = length == 2 && strncmp(part, "..", 2) == 0;
    if (goes_up && last < end && strcmp(path->text + last, "..") != 0) {
        path->text[last > 1 ? last - 1 : last] = '\0';
        return;
    }
    hfb_text_append(path->text, sizeof path->text, "%s%.*s", last < end ? "/" : "", (int)length,
                    part);
}

static void add_parts(hfb_path *path, const char *parts)
{
    while (*parts != '\0') {
        const size_t length = strcspn(parts, "/\\");
        add_part(path, parts, length);
        parts += length + (parts[length] != '\0');
    }
}

hfb_path hfb_path_resolve(const char *holder, const char *reference)
{
    const bool rooted = reference[0] == '/' || reference[0] == '\\';
    const bool absolute = rooted || (reference[0] != '\0' && reference[1] == ':');
    hfb_path path = hfb_path_format("%s", leading_slashes(absolute ? reference : holder, rooted));
    if (!absolute) {
        const hfb_path folder = hfb_path_folder(holder);
        add_parts(&path, folder.text);
    }
    add_parts(&path, reference);
    return path;
}

hfb_path hfb_path_folder(const char *path)
{
    const int length = (int)(hfb_path_name(path) - path);
    const bool is_root = length == 1 || (on_windows && length == 3 && path[1] == ':');
    return length == 0 ? hfb_path_format(".")
                       : hfb_path_format("%.*s", is_root ? length : length - 1, path);
}

const char *hfb_path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

hfb_path hfb_path_stem(const char *path)
{
    const char *name = hfb_path_name(path);
    return hfb_path_format("%.*s", (int)(hfb_path_extension(name) - name), name);
}

const char *hfb_path_extension(const char *path)
{
    const char *dot = strrchr(hfb_path_name(path), '.');
    return dot != NULL ? dot : path + strlen(path);
}

bool hfb_path_is(const char *path, const char *extension)
{
    return hfb_text_matches(hfb_path_extension(path), extension);
}
