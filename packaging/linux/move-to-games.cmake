# Debian's policy keeps games in /usr/games.
set(staged ${CPACK_TEMPORARY_DIRECTORY}/arcade/usr)
file(RENAME ${staged}/bin ${staged}/games)
