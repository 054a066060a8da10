// A real MariaDB of the test's own, on a private socket and no port.
#ifndef TESTS_SCORES_MARIADB_H
#define TESTS_SCORES_MARIADB_H

#include "support/program.h"

// Zeroed, it has not been started.
typedef struct mariadb {
    hfb_path folder;
    hfb_path socket_folder; // Under /tmp, since a socket's path must be short.
    test_program program;
    uint32_t databases;
} mariadb;

// The URL of a new, empty database. Starts the server if need be. Skips the test if MariaDB is not
// installed, unless CI is true.
hfb_path mariadb_new_database(mariadb *server);

// Ends it as a crash would, and starts it again with the same data.
void mariadb_kill(mariadb *server);
void mariadb_revive(mariadb *server);

void mariadb_free(mariadb *server);

#endif
