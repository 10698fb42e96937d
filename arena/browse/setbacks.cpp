#include "arena/browse/setbacks.hpp"

#include "arena/results/repeat_command.hpp"
#include "arena/standings/report.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace arena {
namespace {

void add_latest(Setbacks::Latest& latest, const Result& result) {
    ++latest.count;
    latest.results.push_front(result);
    if (latest.results.size() > Setbacks::Latest::most) latest.results.pop_back();
}

/// A results file names each file of a bot just once, in the first match that read it.
class KnownFiles {
public:
    void learn(const Result& result) {
        for (const Result::Player& player : result.players) {
            if (!player.files) continue;
            std::shared_ptr<FileHashes>& known = by_version_[{player.name, player.fingerprint}];
            if (!known) known = std::make_shared<FileHashes>();
            known->insert(player.files->begin(), player.files->end());
        }
    }

    void fill_in(Result& result) {
        for (Result::Player& player : result.players) player.files = by_version_[{player.name, player.fingerprint}];
    }

private:
    std::map<std::pair<std::string, std::string>, std::shared_ptr<FileHashes>> by_version_;
};

} // namespace

int place_of(const std::string& bot, const Result& result) {
    const std::vector<int> places = places_in(result);
    int best = no_place;
    for (std::size_t seat = 0; seat < places.size(); ++seat)
        if (result.players[seat].name == bot) best = std::min(best, places[seat]);
    return best;
}

Setbacks find_setbacks(const StoredResults& stored, const std::string& bot, const std::function<void()>& check_stop) {
    const std::vector<std::string> paths = stored.paths();
    const auto read = [&](Report& report, const TakeResult& take) {
        report.open_files = stored.open_files;
        report.on_result = [&](const Result& result) {
            check_stop();
            take(result);
        };
        report.read(paths, stored.is_league ? ResultsSource::league : ResultsSource::finished);
    };
    const auto plays_in = [&](const Result& result) {
        return std::ranges::count(result.players, bot, &Result::Player::name) > 0;
    };

    Setbacks found;
    {
        Report report(stored.find_rules, {.where = stored.where, .worst = bot});
        bool has_played = false;
        read(report, [&](const Result& result) {
            if (!plays_in(result) || report.roster().latest_is_repeat()) return;
            has_played = true;
            if (result.players.size() > 1 && place_of(bot, result) > 1) add_latest(found.losses, result);
            if (std::ranges::any_of(result.players, [&](const Result::Player& player) {
                    return player.name == bot && player.status != Status::ok;
                }))
                add_latest(found.faults, result);
        });
        if (!has_played) return found;
        found.worst = *report.finish().worst;
    }

    // Which seeds are the worst is known only at the end, and no filter may hide a line that names files.
    const std::vector<Standings::Worst::Seed>& seeds = found.worst.seeds;
    found.of_worst_seeds.resize(seeds.size());
    KnownFiles files;
    Report unfiltered(stored.find_rules, {});
    read(unfiltered, [&](const Result& result) {
        files.learn(result);
        for (std::size_t number = 0; number < seeds.size(); ++number) {
            const Standings::Worst::Seed& seed = seeds[number];
            Result& kept = found.of_worst_seeds[number];
            if (result.seed == seed.seed && result.index.value_or(seed.index) == seed.index && plays_in(result) &&
                repeat_command(result, stored.find_rules) == seed.command &&
                (kept.players.empty() || place_of(bot, result) > place_of(bot, kept)))
                kept = result;
        }
    });
    for (Setbacks::Latest* latest : {&found.losses, &found.faults})
        for (Result& result : latest->results) files.fill_in(result);
    for (Result& result : found.of_worst_seeds) files.fill_in(result);
    return found;
}

} // namespace arena
