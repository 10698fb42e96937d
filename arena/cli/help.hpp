#pragma once

/// The prose of the help pages.
namespace arena::help {

constexpr const char* overview = R"(Try it:
  arena play 8d @hunter @builder
  arena                                 # on a terminal: the home screen

`arena help COMMAND` shows a command's flags and examples.)";

constexpr const char* bot_forms = R"(A BOT is one of:
  @hunter               a bundled bot; `arena games` lists them
  my_bot.py, bot.cpp    a file: run by its #! line or extension, or compiled
  my_bot/               a folder with a `run` file, a MyBot.* or a bot.toml
  my_bot.zip            such a folder as a .zip, .tar.gz or .tgz
  mine:bot.v3           a bot that the league `mine` has frozen
  my.bots.toml          behaviours: a bot that is only TOML
  ScalatronBot.jar      a Scalatron plug-in: any .jar, or a folder with this one
  "./bot --depth 3"     a shell command

)";

constexpr const char* play = R"(Examples:
  arena play 8d @hunter @builder
  arena play botwar @human @forager     # you, at the keyboard
  arena play 8d my_bot.py @walker --set side=5 --seed 7 --paused
  arena play 8d my_bot.py @hunter --json --log-dir logs
  arena play cycles.game.toml a.py b.py # a game of your own; see `arena new`)";

constexpr const char* batch = R"(Examples:
  arena batch 8d new.pl old.pl --games 2000 --out results.jsonl
  arena batch 8d new.pl old.pl --sprt 0,20
  arena batch 8d new.pl old.pl --seeds 0-19,42
  arena batch botwar league/*/ --players 4 --games 600 --keep-going)";

constexpr const char* tune = R"(The first BOT is tuned. Its versions play each other, or the BOTs that follow.
It reads a value from ARENA_PARAM_NAME, or as {NAME} in a shell command.

Examples:
  arena tune halite bot.py --param greed=0.5:0:1 --param ships=20:5:60
  arena tune 8d "./bot -d {depth}" @hunter --params spsa.txt --out tune.jsonl
  arena tune halite @fleet --param load --objective score --games 400)";

constexpr const char* report = R"(Examples:
  arena report results.jsonl
  arena report results.jsonl --browse
  arena report results.jsonl --html standings.html
  arena report shard-*.jsonl --csv > standings.csv
  arena report results.jsonl --where 'settings.width>=48' --by seat
  arena report results.jsonl --worst my_bot)";

constexpr const char* league = R"(Examples:
  arena league new mine 8d
  arena league add mine bot.cpp @hunter @builder
  arena league run mine                 # leave it running
  arena league add mine bot.cpp         # after an edit: bot.v2)";

constexpr const char* league_new = R"(Examples:
  arena league new mine 8d
  arena league new class halite --players 4 --sandbox --turns 200)";

constexpr const char* league_add = R"(Examples:
  arena league add mine bot.cpp @hunter
  arena league add class entries/*/ --retire-old)";

constexpr const char* league_invite = R"(Put the server's address in front of each path, and send it to its entrant.

Examples:
  arena league invite class ann bob cleo
  arena league invite class ann         # if her link was lost or shared)";

constexpr const char* league_retire = R"(Examples:
  arena league retire mine bot bot.v2
  arena league retire mine bot.v2 --undo)";

constexpr const char* league_run = R"(Examples:
  arena league run mine
  arena league run mine --until 30 --games 5000
  arena league run class --serve 8080)";

constexpr const char* league_show = R"(Examples:
  arena league show mine --browse
  arena league show mine --csv > standings.csv
  arena league show mine --by metrics.map --worst bot.v3)";

constexpr const char* league_publish = R"(Examples:
  arena league publish class site       # then open site/index.html
  arena league publish class /var/www/league --private mail
  arena league publish mine site --with-stderr)";

constexpr const char* replay = R"(Examples:
  arena play 8d my_bot.py @hunter --record lost.replay
  arena replay lost.replay
  arena replay lost.replay --log 0
  arena replay lost.replay --html lost.html
  arena replay lost.replay --feed 0 > input.txt
  arena replay lost.replay --diff 0 mended_bot.py)";

constexpr const char* check = R"(Examples:
  arena check 8d my_bot.py
  arena check 8d my_bot.py --set rules=contest
  arena check botwar league/*/ --timeout 200 --json)";

constexpr const char* new_bot = R"(Examples:
  arena new 8d python my_bot
  arena new botwar cpp league/ann
  arena new game python cycles          # a game file, a referee and a bot
  arena new game cpp tour --solver      # a score contest: cases, a scorer and a solver)";

constexpr const char* games = R"(Examples:
  arena games
  arena games 8d
  arena games cycles/cycles.game.toml)";

constexpr const char* bot = R"(Examples:
  arena bot 8d hunter < logs/0-hunter.in
  arena bot botwar my.bots.toml < logs/0-my.in)";

constexpr const char* help = R"(Examples:
  arena help play
  arena help league run)";

constexpr const char* completion = R"(An installed arena needs none of this. Otherwise, add one of these lines:
  source <(arena completion bash)       # to ~/.bashrc
  source <(arena completion zsh)        # to ~/.zshrc, after compinit
  arena completion fish | source        # to ~/.config/fish/config.fish)";

} // namespace arena::help
