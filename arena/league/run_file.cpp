#include "arena/league/run_file.hpp"

#include "support/output_file.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

#include <fmt/format.h>

#include <random>

namespace arena {
namespace {

std::string stem_of_run(std::optional<worlds::Seed> league_seed) {
    if (league_seed)
        return worlds::is_wide(*league_seed) ? "results/seeded" : fmt::format("results/seed-{}", *league_seed);
    std::string time = support::utc_time_now();
    std::erase(time, ':');
    return fmt::format("results/{}-{:08x}", time, std::random_device()());
}

worlds::Seed seed_of_run(std::optional<worlds::Seed> league_seed, std::string_view name) {
    if (!league_seed) return worlds::new_wide_seed();
    const std::uint64_t of_name = worlds::Hash().add_text(name).value();
    if (!worlds::is_wide(*league_seed)) return of_name & worlds::max_narrow_seed;
    return worlds::wide_seed_from(worlds::SeedFunction(*league_seed, worlds::SeedUse::runs)(of_name));
}

} // namespace

RunFile::RunFile(const LeagueFolder& league, std::optional<worlds::Seed> league_seed)
    : file_(support::make_new(std::filesystem::file_type::regular, league / stem_of_run(league_seed), ".jsonl")),
      replay_folder_(league / "replays" / name()), seed_(seed_of_run(league_seed, name())) {}

RunFile::~RunFile() {
    if (!file_.empty()) return;
    std::error_code ignored;
    std::filesystem::remove_all(replay_folder_, ignored);
    std::filesystem::remove(file_.path(), ignored);
}

std::string RunFile::name() const { return std::filesystem::path(file_.path()).stem(); }

} // namespace arena
