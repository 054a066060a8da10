#include "hfb/base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hfb/base/memory.h"
#include "hfb/base/system_internal.h"
#include "hfb/base/vec.h"

enum {
    // Under HFB_PATH_SIZE, so a path that was cut short to fit is refused rather than used, and
    // there is room for a temporary name.
    MAX_PATH_LENGTH = 1000
};

static bool check_length(const char *path, hfb_error *error)
{
    return strlen(path) <= MAX_PATH_LENGTH ||
           hfb_fail(error, path, 0, "the path is too long; the limit is %d bytes", MAX_PATH_LENGTH);
}

hfb_file_info hfb_file_inspect(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (hfb_file_info){0};
    }
    return (hfb_file_info){
        .exists = true,
        .is_folder = S_ISDIR(status.st_mode),
        .size = (uint64_t)status.st_size,
        .changed = status.st_mtime,
    };
}

bool hfb_file_read(const char *path, size_t limit, hfb_buffer *out, hfb_error *error)
{
    if (!check_length(path, error)) {
        return false;
    }
    struct stat status;
    if (stat(path, &status) != 0) {
        return hfb_fail(error, path, 0, "cannot open it (%s); check the path", strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return hfb_fail(error, path, 0, "this is a %s; name a file",
                        S_ISDIR(status.st_mode) ? "folder" : "device or pipe");
    }
    const size_t size = (size_t)status.st_size;
    if (size > limit) {
        return hfb_fail(error, path, 0, "the file has %zu bytes; the limit is %zu", size, limit);
    }
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return hfb_fail(error, path, 0, "cannot open it (%s)", strerror(errno));
    }
    const bool whole = fread(hfb_buffer_extend(out, size), 1, size, file) == size;
    fclose(file);
    return whole || hfb_fail(error, path, 0, "cannot read all of it");
}

// On failure, errno says why.
static bool write_and_close(int file, hfb_span bytes)
{
    size_t done = 0;
    while (done < bytes.size) {
        const unsigned size = (unsigned)HFB_MIN(bytes.size - done, INT_MAX);
        const ssize_t written = write(file, (const char *)bytes.data + done, size);
        if (written < 0 && errno != EINTR) {
            break;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    const bool synced = done == bytes.size && hfb_system_sync(file);
    return close(file) == 0 && synced;
}

static hfb_path temporary_for(const char *path)
{
    const hfb_path folder = hfb_path_folder(path);
    return hfb_path_format("%s/.%s.%d.tmp", folder.text, hfb_path_name(path), (int)getpid());
}

static void remove_temporary(const char *path)
{
    const hfb_path temporary = temporary_for(path);
    remove(temporary.text);
}

static bool give_up_writing(const char *path, hfb_error *error)
{
    hfb_error_set(error, path, 0, "cannot write it (%s)", strerror(errno));
    remove_temporary(path);
    return false;
}

static bool write_temporary(const char *path, hfb_span bytes, int mode, hfb_error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return hfb_fail(error, path, 0, "this is a folder, device or pipe; name a file");
    }
    const hfb_path folder = hfb_path_folder(path);
    if (!check_length(path, error) || !hfb_folder_make(folder.text, error)) {
        return false;
    }
    const hfb_path temporary = temporary_for(path);
    remove(temporary.text);
    const int file = hfb_system_open(temporary.text, O_WRONLY | O_CREAT | O_EXCL, mode);
    return (file >= 0 && write_and_close(file, bytes)) || give_up_writing(path, error);
}

static bool put_in_place(const char *path, hfb_error *error)
{
    const hfb_path temporary = temporary_for(path);
    return hfb_system_replace(temporary.text, path) || give_up_writing(path, error);
}

static bool replace_file(const char *path, hfb_span bytes, int mode, hfb_error *error)
{
    return write_temporary(path, bytes, mode, error) && put_in_place(path, error);
}

static bool back_up(const char *path, hfb_error *error)
{
    const hfb_path backup = hfb_path_format("%s.bak", path);
    hfb_buffer bytes = {0};
    const bool kept = !hfb_file_inspect(path).exists ||
                      (hfb_file_read(path, SIZE_MAX, &bytes, error) &&
                       hfb_file_write(backup.text, hfb_buffer_span(&bytes), error));
    hfb_buffer_free(&bytes);
    return kept;
}

bool hfb_files_replace(const hfb_new_file *files, size_t count, hfb_error *error)
{
    bool going = true;
    for (size_t i = 0; going && i < count; i++) {
        going = write_temporary(files[i].path, files[i].bytes, 0666, error);
    }
    for (size_t i = 0; going && i < count; i++) {
        going = back_up(files[i].path, error);
    }
    for (size_t i = 0; i < count; i++) {
        going = going && put_in_place(files[i].path, error);
        remove_temporary(files[i].path);
    }
    return going;
}

bool hfb_file_write(const char *path, hfb_span bytes, hfb_error *error)
{
    return replace_file(path, bytes, 0666, error);
}

bool hfb_file_write_private(const char *path, hfb_span bytes, hfb_error *error)
{
    return replace_file(path, bytes, 0600, error);
}

bool hfb_file_lock(const char *path, hfb_lock *lock, hfb_error *error)
{
    *lock = (hfb_lock){0};
    const hfb_path folder = hfb_path_folder(path);
    if (!hfb_folder_make(folder.text, error)) {
        return false;
    }
    lock->file = hfb_system_open(path, O_RDWR | O_CREAT, 0666);
    if (lock->file < 0) {
        return hfb_fail(error, folder.text, 0, "cannot write there (%s)", strerror(errno));
    }
    // Some network file systems have no locks, and then it is neither held nor contested.
    lock->held = hfb_system_lock(lock->file);
    if (!lock->held) {
        lock->contested = errno == EWOULDBLOCK;
        close(lock->file);
    }
    return true;
}

void hfb_lock_release(hfb_lock *lock)
{
    if (lock->held) {
        close(lock->file);
    }
    *lock = (hfb_lock){0};
}

hfb_path hfb_file_unused(const char *folder, const char *stem, const char *extension)
{
    hfb_path path = hfb_path_format("%s/%s%s", folder, stem, extension);
    for (uint16_t number = 2; number != 0 && hfb_file_inspect(path.text).exists; number++) {
        path = hfb_path_format("%s/%s-%u%s", folder, stem, number, extension);
    }
    return path;
}

bool hfb_folder_make(const char *path, hfb_error *error)
{
    if (hfb_file_inspect(path).is_folder) {
        return true;
    }
    const hfb_path parent = hfb_path_folder(path);
    if (strcmp(parent.text, path) != 0 && !hfb_folder_make(parent.text, error)) {
        return false;
    }
    if (!hfb_system_make_folder(path) && !(errno == EEXIST && hfb_file_inspect(path).is_folder)) {
        return hfb_fail(error, path, 0, "cannot make this folder (%s)", strerror(errno));
    }
    return true;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

hfb_listing hfb_folder_list(const char *path)
{
    hfb_listing listing = {0};
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return listing;
    }
    size_t capacity = 0;
    for (struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            listing.names = hfb_grow(listing.names, &capacity, listing.count + 1, sizeof(char *));
            listing.names[listing.count++] = hfb_duplicate(entry->d_name, strlen(entry->d_name));
        }
    }
    closedir(folder);
    if (listing.count > 0) {
        qsort(listing.names, listing.count, sizeof(char *), compare_names);
    }
    return listing;
}

void hfb_listing_free(hfb_listing *listing)
{
    for (size_t i = 0; i < listing->count; i++) {
        free(listing->names[i]);
    }
    free(listing->names);
    *listing = (hfb_listing){0};
}

hfb_path hfb_file_absolute(const char *path)
{
    char *whole = hfb_system_absolute(path);
    const hfb_path absolute = hfb_path_format("%s", whole != NULL ? whole : "");
    free(whole);
    return absolute;
}

hfb_path hfb_program_folder(void)
{
    const hfb_path program = hfb_system_program();
    return hfb_path_folder(program.text);
}
