#include "arena/league/run_file.hpp"

#include "support/output_file.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

#include <fmt/format.h>

#include <random>

namespace arena {
namespace {

std::string stem_of_run(std::optional<std::uint32_t> league_seed) {
    if (league_seed) return fmt::format("results/seed-{}", *league_seed);
    std::string time = support::utc_time_now();
    std::erase(time, ':');
    return fmt::format("results/{}-{:08x}", time, std::random_device()());
}

} // namespace

RunFile::RunFile(const LeagueFolder& league, std::optional<std::uint32_t> league_seed)
    : file_(support::make_new(std::filesystem::file_type::regular, league / stem_of_run(league_seed), ".jsonl")),
      replay_folder_(league / "replays" / name()) {}

RunFile::~RunFile() {
    if (!file_.empty()) return;
    std::error_code ignored;
    std::filesystem::remove_all(replay_folder_, ignored);
    std::filesystem::remove(file_.path(), ignored);
}

std::string RunFile::name() const { return std::filesystem::path(file_.path()).stem(); }

std::uint32_t RunFile::seed() const { return static_cast<std::uint32_t>(worlds::Hash().add_text(name()).value()); }

} // namespace arena
