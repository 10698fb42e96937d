#include "arena/league/attempts.hpp"

#include "arena/frozen/json_file.hpp"
#include "support/output_file.hpp"
#include "support/secrets.hpp"

#include <algorithm>
#include <array>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> outcome_names{"joined", "unchanged", "left_out"};
constexpr std::size_t attempts_kept = 8;
/// An entrant's page holds them all, and is asked for every few seconds.
constexpr std::size_t max_earlier_reason_bytes = 16 << 10;

fs::path attempts_file(const LeagueFolder& league, const std::string& family) {
    return league / "attempts" / (support::one_way_hash(family).substr(0, 32) + ".json");
}

std::vector<Attempt> read_attempts(const fs::path& file) {
    std::vector<Attempt> attempts;
    if (!fs::exists(file)) return attempts;
    read_json_file(file, [&](const json::object& whole) {
        for (const json::value& each : json::array_in(whole, "attempts")) {
            const auto text_at = [&](std::string_view key) {
                return std::string(json::text_in(json::object_of(each, "an attempt"), key));
            };
            const auto* const outcome = std::ranges::find(outcome_names, text_at("outcome"));
            if (outcome == outcome_names.end()) throw support::BadInput("an outcome is unknown");
            attempts.push_back({std::string(json::text_in(whole, "name")), text_at("file"), text_at("at"),
                                static_cast<Attempt::Outcome>(outcome - outcome_names.begin()), text_at("version"),
                                text_at("reason"), text_at("content")});
            attempts.back().was_tried = !each.as_object().contains("not_tried");
        }
    });
    return attempts;
}

} // namespace

std::string_view name_of(Attempt::Outcome outcome) { return outcome_names.at(static_cast<std::size_t>(outcome)); }

std::vector<Attempt> attempts_of(const LeagueFolder& league, const std::string& family) {
    return read_attempts(attempts_file(league, family));
}

std::vector<std::string> families_with_attempts(const LeagueFolder& league) {
    std::vector<std::string> families;
    for (const std::string& name : names_in_folder(league / "attempts"))
        if (name.ends_with(".json"))
            if (const std::vector<Attempt> attempts = read_attempts(league / "attempts" / name); !attempts.empty())
                families.push_back(attempts[0].family);
    return families;
}

void store_attempt(const LeagueFolder& league, const Attempt& attempt) {
    std::vector<Attempt> attempts = attempts_of(league, attempt.family);
    // A weekly job would push all else out.
    if (!attempts.empty() && attempts[0].outcome == attempt.outcome && attempts[0].version == attempt.version &&
        attempts[0].reason == attempt.reason && attempts[0].content == attempt.content)
        attempts.erase(attempts.begin());
    attempts.insert(attempts.begin(), attempt);
    attempts.resize(std::min(attempts.size(), attempts_kept));
    json::array list;
    for (const Attempt& each : attempts) {
        const std::size_t bytes = list.empty() ? SIZE_MAX : max_earlier_reason_bytes;
        list.push_back(json::object{{"file", each.file},
                                    {"at", each.at},
                                    {"outcome", name_of(each.outcome)},
                                    {"version", each.version},
                                    {"reason", each.reason.substr(0, bytes)},
                                    {"content", each.content}});
        if (!each.was_tried) list.back().as_object()["not_tried"] = true;
    }
    support::make_folders(league / "attempts");
    support::replace_file(attempts_file(league, attempt.family),
                          json::to_text(json::object{{"name", attempt.family}, {"attempts", std::move(list)}}) + '\n');
}

} // namespace arena
