#include "arcade/games.h"

static const char about[] =
    "# Every run is a replay\n"
    "These games are deterministic: the same map, seed and commands always give the same game. So "
    "each run that you play is kept as a small file that can be continued, watched, shared and "
    "checked.\n"
    "# Make it yours\n"
    "Maps are drawn in Tiled, and rules are XML. Put your own in your player folder, which Options "
    "names, and they appear in the menus.\n"
    "# Credits\n"
    "HFB Arcade is free software under the MIT licence. All its pictures and sounds are made by "
    "its own code. The typeface is Play, under the SIL Open Font License.\n"
    "Tower Defense follows a design by Team Here For Beer.";

int main(int argc, char **argv)
{
    const hfb_app_desc app = {
        .id = "hfb",
        .title = "HFB Arcade",
        .version = HFB_VERSION,
        .about = about,
        .games = arcade_games,
        .game_count = arcade_game_count,
    };
    return hfb_main(argc, argv, &app);
}
