// Loaded with LD_PRELOAD, this appends each write, truncation, removal and sync of a file in $POWER_CUT_FOLDER to the
// journal $POWER_CUT_JOURNAL. journal.py reads the records.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

enum kind { WRITE, TRUNCATE, UNLINK, SYNC };

struct record {
    int64_t kind;
    // For a sync, the journal's length when it began. It covers only the records before that.
    int64_t offset;
    int64_t length;
    char name[64];
};

static const char *folder;
static int journal;

__attribute__((constructor)) static void start(void) {
    const char *path = getenv("POWER_CUT_JOURNAL");
    folder = getenv("POWER_CUT_FOLDER");
    if (!folder || !path || (journal = open(path, O_WRONLY | O_APPEND | O_CLOEXEC)) < 0) abort();
}

static void note(enum kind kind, const char *path, int64_t offset, const void *data, int64_t length) {
    if (strncmp(path, folder, strlen(folder)) != 0) return;
    struct record record = {kind, offset, length, ""};
    strncpy(record.name, strrchr(path, '/') + 1, sizeof record.name - 1);
    // One call appends the whole record, whatever other processes do.
    struct iovec parts[] = {{&record, sizeof record}, {(void *)data, length}};
    if (writev(journal, parts, 2) != (ssize_t)sizeof record + length) abort();
}

static void note_descriptor(enum kind kind, int descriptor, int64_t offset, const void *data, int64_t length) {
    char link[32], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    if (readlink(link, path, sizeof path - 1) < 0) abort();
    note(kind, path, offset, data, length);
}

ssize_t pwrite64(int descriptor, const void *data, size_t length, off64_t offset) {
    ssize_t written = REAL(pwrite64)(descriptor, data, length, offset);
    if (written > 0) note_descriptor(WRITE, descriptor, offset, data, written);
    return written;
}

ssize_t pwrite(int descriptor, const void *data, size_t length, off_t offset) {
    return pwrite64(descriptor, data, length, offset);
}

int ftruncate64(int descriptor, off64_t length) {
    note_descriptor(TRUNCATE, descriptor, length, NULL, 0);
    return REAL(ftruncate64)(descriptor, length);
}

int ftruncate(int descriptor, off_t length) { return ftruncate64(descriptor, length); }

int unlink(const char *path) {
    note(UNLINK, path, 0, NULL, 0);
    return REAL(unlink)(path);
}

// The journal stands in for the disk, so no real sync is needed.
int fsync(int descriptor) {
    int64_t began_at = lseek(journal, 0, SEEK_END);
    // A sync takes a while, during which other threads must not take it for done.
    usleep(200);
    note_descriptor(SYNC, descriptor, began_at, NULL, 0);
    return 0;
}

int fdatasync(int descriptor) { return fsync(descriptor); }
