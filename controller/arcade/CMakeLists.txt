recreo_library(controller_arcade WIDGETS PUBLIC view_arcade)

list(TRANSFORM RECREO_GAMES PREPEND controller_ OUTPUT_VARIABLE games)
recreo_program(recreo main.cpp controller_arcade subcommands ${games})
recreo_join_games(recreo allGames controller/arcade/Game.h std::unique_ptr<Game> makeGame "${RECREO_GAMES}")
