// The files of web/ and the fonts, which the build puts into the program.
#ifndef SCORES_HTTP_PAGE_FILES_H
#define SCORES_HTTP_PAGE_FILES_H

#include "hfb/base/bytes.h"

typedef struct page_file {
    const char *path; // Such as "/index.html".
    const hfb_span *bytes;
} page_file;

// Ends with a NULL path.
extern const page_file page_files[];

#endif
