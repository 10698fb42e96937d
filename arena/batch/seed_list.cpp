#include "arena/batch/seed_list.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <algorithm>
#include <filesystem>

namespace arena {
namespace {

using support::BadInput;

constexpr std::size_t max_listed_seeds = 1'000'000;
constexpr std::size_t max_seed_file_mebibytes = 16;

void add_range(SeedList& seeds, std::string_view item) {
    const std::size_t dash = item.find('-');
    const auto first = support::parse_number<worlds::Seed>(item.substr(0, dash));
    const auto last =
        dash == std::string_view::npos ? first : support::parse_number<worlds::Seed>(item.substr(dash + 1));
    if (!first || !last || std::max(*first, *last) > worlds::max_seed)
        throw BadInput("'{}' is neither a seed from 0 to {} nor a range such as 0-19", support::excerpt(item),
                       worlds::max_seed);
    if (*first > *last) throw BadInput("the range {} runs backwards", support::excerpt(item));
    if (seeds.size() + (*last - *first) >= max_listed_seeds)
        throw BadInput("there are more than {} seeds", max_listed_seeds);
    for (worlds::Seed seed = *first; seed <= *last; ++seed) seeds.push_back(seed);
}

void add_line(SeedList& seeds, std::string_view line) {
    while (!line.empty()) {
        const std::string_view item = line.substr(0, line.find_first_of(", \t\r\n"));
        if (!item.empty()) add_range(seeds, item);
        line.remove_prefix(std::min(item.size() + 1, line.size()));
    }
}

void add_file(SeedList& seeds, const std::string& path) {
    const std::string text = support::read_text_file(path, max_seed_file_mebibytes);
    std::size_t number = 0;
    for (const std::string_view line : support::split(text, '\n')) try {
            ++number;
            add_line(seeds, line.substr(0, line.find('#')));
        } catch (const BadInput& error) {
            throw BadInput("{}: line {}: {}", path, number, error.what());
        }
}

/// Standings tell rounds apart by their seeds, and a round that is played again is no new evidence.
void require_distinct(SeedList seeds) {
    std::ranges::sort(seeds);
    if (const auto twice = std::ranges::adjacent_find(seeds); twice != seeds.end())
        throw BadInput("seed {} is there twice", *twice);
}

} // namespace

SeedList read_seed_list(const std::string& argument) try {
    SeedList seeds;
    if (argument.find_first_not_of("0123456789-, \t\r\n") == std::string::npos)
        add_line(seeds, argument);
    else if (std::error_code error; std::filesystem::exists(argument, error))
        add_file(seeds, argument);
    else
        throw BadInput("'{}' is neither a list such as 0-19,42 nor a file", support::excerpt(argument, 200));
    if (seeds.empty()) throw BadInput("there is no seed in '{}'", support::excerpt(argument, 200));
    require_distinct(seeds);
    return seeds;
} catch (const BadInput& error) {
    throw BadInput("--seeds: {}", error.what());
}

std::string seed_list_text(const SeedList& seeds) {
    std::string text;
    for (std::size_t first = 0, last = 0; first < seeds.size(); first = ++last) {
        while (last + 1 < seeds.size() && seeds[last + 1] == seeds[last] + 1) ++last;
        text += fmt::format("{}{}", first == 0 ? "" : ",", seeds[first]);
        if (last > first) text += fmt::format("-{}", seeds[last]);
    }
    return text;
}

} // namespace arena
