#include "worlds/eight_d/start.hpp"

#include "support/bad_input.hpp"
#include "support/toml_file.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace worlds::eight_d {
namespace {

using support::BadInput;
using support::TomlFile;

class MapReader {
public:
    MapReader(Setup& setup, const MapFile& map) : setup_(setup), path_(map.path), file_(map.text, map.path) {}

    Start read() {
        const auto top = file_.fields(file_.root(), "key", {"side", "bots", "cells"});
        if (const auto side = top.find("side"); side != top.end())
            setup_.settings.impose("side", file_.integer(*side->second, "side", 2, max_side), path_);

        Start start;
        for (const toml::node& bot : file_.array(file_.required(file_.root(), top, "bots"), "[[bots]]")) {
            if (std::ssize(start.bots) == max_bots) file_.refuse(bot, fmt::format("more than {} bots", max_bots));
            start.bots.push_back(read_bot(bot));
        }
        for (PlayerId team = 0; team < std::ssize(setup_.names); ++team)
            if (std::ranges::find(start.bots, team, &Start::Bot::team) == start.bots.end())
                throw BadInput("{}: there are {} players, but no bot of team {}", path_, setup_.names.size(), team);
        for (const PlayerId team : setup_.single_seat_players)
            if (const auto bots = std::ranges::count(start.bots, team, &Start::Bot::team); bots > 1)
                throw BadInput("{}: team {} has {} bots, but its player is a team of one", path_, team, bots);
        if (const auto cells = top.find("cells"); cells != top.end())
            for (const toml::node& cell : file_.array(*cells->second, "[[cells]]"))
                start.cells.push_back(read_cell(cell));
        return start;
    }

private:
    Start::Bot read_bot(const toml::node& table) {
        const auto fields = file_.fields(table, "key", {"team", "at", "health"});
        const auto players = std::ssize(setup_.names);
        const auto team = file_.integer(file_.required(table, fields, "team"),
                                        fmt::format("with {} player(s), team", players), 0, players - 1);
        const auto health = fields.find("health");
        return {static_cast<PlayerId>(team), claim(file_.required(table, fields, "at")),
                health == fields.end() ? setup_.settings.integer("health")
                                       : file_.integer(*health->second, "health", 1, max_health)};
    }

    Start::ListedCell read_cell(const toml::node& table) {
        const auto fields = file_.fields(table, "key", {"at", "label"});
        const Position at = claim(file_.required(table, fields, "at"));
        const auto label = fields.find("label");
        if (label == fields.end()) return {at, std::nullopt};
        const std::string& text = file_.string(*label->second, "label");
        if (text.size() > protocol::eight_d::max_label_bytes || text.find('\n') != std::string::npos)
            file_.refuse(*label->second, "a label is one line of at most 65536 bytes");
        return {at, text};
    }

    Position claim(const toml::node& node) {
        const toml::array& coordinates = file_.array(node, "at");
        if (coordinates.size() != axis_count)
            file_.refuse(node, fmt::format("at needs 8 coordinates, not {}", coordinates.size()));
        const std::int64_t side = setup_.settings.integer("side");
        const std::string what = fmt::format("with side {}, a coordinate", side);
        Position position;
        for (int axis = 0; axis < axis_count; ++axis)
            position = position.with(axis, static_cast<int>(file_.integer(coordinates[axis], what, 0, side - 1)));
        const auto [earlier, fresh] = claimed_on_line_.emplace(position.packed, node.source().begin.line);
        if (!fresh) file_.refuse(node, fmt::format("line {} already put something on this cell", earlier->second));
        return position;
    }

    Setup& setup_;
    std::string path_;
    TomlFile file_;
    std::unordered_map<std::uint64_t, std::uint32_t> claimed_on_line_;
};

} // namespace

Start random_start(const Setup& setup, Random& random) {
    const auto side = static_cast<int>(setup.settings.integer("side"));
    const std::int64_t team_size = setup.settings.integer("team_size");
    std::vector<PlayerId> teams;
    for (PlayerId team = 0; team < std::ssize(setup.names); ++team)
        teams.insert(teams.end(), std::ranges::count(setup.single_seat_players, team) > 0 ? 1 : team_size, team);
    const std::int64_t count = std::ssize(teams);
    const std::int64_t room = side == 2 ? 1 << axis_count : max_bots;
    if (count > room)
        throw BadInput("{} teams of team_size {} make {} bots, but {} at most {}", setup.names.size(), team_size, count,
                       side == 2 ? "a world of side 2 holds" : "a match takes", room);

    Start start;
    std::unordered_set<std::uint64_t> taken;
    while (std::ssize(start.bots) < count) {
        Position position;
        for (int axis = 0; axis < axis_count; ++axis) position = position.with(axis, random.between(0, side - 1));
        const PlayerId team = teams[start.bots.size()];
        if (taken.insert(position.packed).second)
            start.bots.push_back({team, position, setup.settings.integer("health")});
    }
    return start;
}

Start mapped_start(Setup& setup, const MapFile& map) {
    setup.settings.erase("team_size");
    return MapReader(setup, map).read();
}

} // namespace worlds::eight_d
