// The Botwar protocol. Give `play` a function from a React to any number of commands.
#pragma once

#include "wire.hpp"

#include <map>
#include <variant>

/// From the bot, with y growing downwards. A direction is the offset of a neighbouring cell.
struct Offset {
    int x = 0;
    int y = 0;

    bool operator==(const Offset&) const = default;
    Offset operator+(Offset other) const { return {x + other.x, y + other.y}; }
    /// To store in memory; `pair` reads it back.
    std::string text() const { return std::to_string(x) + ':' + std::to_string(y); }
};

constexpr Offset directions[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};

inline Offset towards(Offset to) { return {(to.x > 0) - (to.x < 0), (to.y > 0) - (to.y < 0)}; }
inline int distance(Offset to) { return std::max(std::abs(to.x), std::abs(to.y)); }
inline Offset pair(const std::string& text) { return {std::stoi(text), std::stoi(text.substr(text.find(':') + 1))}; }

enum class Kind : char {
    empty = '_',
    wall = 'W',
    hidden = '?',
    zugar = 'P',
    toxifera = 'p',
    fluppet = 'B',
    snorg = 'b',
    master = 'M',
    mini = 'S',
    enemy_master = 'm',
    enemy_mini = 's',
};

using Memory = std::map<std::string, std::string>;

struct Welcome {
    std::string name;
    int apocalypse = 0;
    int round = 0;
    std::optional<int> maxslaves{};
};

struct Goodbye {
    long long energy = 0;
};

struct React {
    Welcome match;
    int generation = 0; ///< 0 for the master.
    std::string name;
    int time = 0;
    long long energy = 0;
    int slaves = 0;
    std::string view;
    int reach = 0;                   ///< How far the bot sees.
    std::optional<Offset> master;    ///< Of a mini-bot.
    std::optional<Offset> collision; ///< The direction of the last move, if that failed.
    Memory memory;

    Kind at(Offset offset) const {
        if (distance(offset) > reach) return Kind::hidden;
        return static_cast<Kind>(view[(offset.y + reach) * (2 * reach + 1) + offset.x + reach]);
    }

    /// All that the bot sees of the given kinds, nearest first, leaving out the bot itself.
    std::vector<Offset> find(auto... kinds) const {
        std::vector<Offset> found;
        for (int ring = 1; ring <= reach; ++ring)
            for (int y = -ring; y <= ring; ++y)
                for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring)
                    if (((at({x, y}) == kinds) || ...)) found.push_back({x, y});
        return found;
    }

    /// The directions in which a step is safe: onto food or an empty cell, with no Snorg next to it.
    std::vector<Offset> exits() const {
        std::vector<Offset> found;
        for (const Offset step : directions) {
            bool safe = at(step) == Kind::empty || at(step) == Kind::zugar || at(step) == Kind::fluppet;
            for (const Offset beside : directions) safe = safe && at(step + beside) != Kind::snorg;
            if (safe) found.push_back(step);
        }
        return found;
    }

    /// The safe direction that points most nearly at an offset.
    std::optional<Offset> steer(Offset goal) const {
        return best(exits(), [&](Offset to) { return (to.x * goal.x + to.y * goal.y) / (to.x && to.y ? 1.41421 : 1); });
    }
};

struct Move {
    Offset direction;
};
struct Spawn {
    Offset direction;
    long long energy = 100;
    std::string name{};
    Memory memory{};
};
struct Set {
    Memory memory; ///< "" deletes.
};
struct Explode {
    int size;
};
struct Say {
    std::string text;
};
struct Status {
    std::string text;
};
struct Log {
    std::string text;
};
struct MarkCell {
    Offset position;
    std::string color = "#8888ff";
};
struct DrawLine {
    Offset from;
    Offset to;
    std::string color = "#cccccc";
};
using Command = std::variant<Move, Spawn, Set, Explode, Say, Status, Log, MarkCell, DrawLine>;

/// Marks a cell in the display and in replays. Unlike MarkCell it takes a text, and is no part of the answer.
inline void mark(const React& bot, Offset offset, const std::string& color = "yellow", const std::string& text = "") {
    const Offset master = bot.master.value_or(Offset{});
    wire::write_mark(std::to_string(offset.x - master.x) + ' ' + std::to_string(offset.y - master.y), color, text);
}

namespace wire {

/// The protocol has no escapes, so its punctuation gives way to the nearest thing that is harmless.
inline std::string harmless(std::string text) {
    for (char& byte : text)
        if (const auto mark = std::string_view("(),=|\r\n").find(byte); mark != std::string::npos)
            byte = "[];:/  "[mark];
    return text;
}

inline std::string call(const std::string& opcode, std::string values, const Memory& memory = {}) {
    for (const auto& [key, value] : memory) {
        for (const char* reserved : {"generation", "name", "time", "energy", "view", "slaves", "master", "direction"})
            if (key == reserved) fail(key + " is a reserved key");
        values += (values.empty() ? "" : ",") + harmless(key) + '=' + harmless(value);
    }
    return opcode + '(' + values + ')';
}

inline std::string text(const Move& move) { return call("Move", "direction=" + move.direction.text()); }
inline std::string text(const Set& set) { return call("Set", "", set.memory); }
inline std::string text(const Explode& explode) { return call("Explode", "size=" + std::to_string(explode.size)); }
inline std::string text(const Say& say) { return call("Say", "text=" + harmless(say.text)); }
inline std::string text(const Status& status) { return call("Status", "text=" + harmless(status.text)); }
inline std::string text(const Log& log) { return call("Log", "text=" + harmless(log.text)); }
inline std::string text(const MarkCell& mark) {
    return call("MarkCell", "position=" + mark.position.text() + ",color=" + harmless(mark.color));
}
inline std::string text(const DrawLine& line) {
    return call("DrawLine", "from=" + line.from.text() + ",to=" + line.to.text() + ",color=" + harmless(line.color));
}
inline std::string text(const Spawn& spawn) {
    const std::string values = "direction=" + spawn.direction.text() + ",energy=" + std::to_string(spawn.energy);
    return call("Spawn", spawn.name.empty() ? values : values + ",name=" + harmless(spawn.name), spawn.memory);
}

inline Memory read_fields(const std::string& line) {
    Memory fields;
    for (std::size_t start = line.find('(') + 1, sign = 0; (sign = line.find('=', start)) != std::string::npos;) {
        const std::size_t end = std::min(line.find(',', sign), line.size() - 1);
        fields[line.substr(start, sign - start)] = line.substr(sign + 1, end - sign - 1);
        start = end + 1;
    }
    return fields;
}

inline React read_react(Memory fields, const Welcome& match) {
    const auto take = [&](const char* key) { return fields.contains(key) ? fields.extract(key).mapped() : ""; };
    React bot;
    bot.match = match;
    bot.generation = std::stoi(take("generation"));
    bot.name = take("name");
    bot.time = std::stoi(take("time"));
    bot.energy = std::stoll(take("energy"));
    bot.slaves = std::stoi(take("slaves"));
    bot.view = take("view");
    while ((2 * bot.reach + 1) * (2 * bot.reach + 1) < std::ssize(bot.view)) ++bot.reach;
    if (fields.contains("master")) bot.master = pair(take("master"));
    if (fields.contains("collision")) bot.collision = pair(take("collision"));
    bot.memory = std::move(fields);
    return bot;
}

} // namespace wire

/// Plays until the input ends.
void play(auto decide, void (*welcome)(const Welcome&) = nullptr, void (*goodbye)(const Goodbye&) = nullptr) {
    Welcome match;
    for (std::string line; wire::read_line(line);) {
        Memory fields = wire::read_fields(line);
        std::string answer;
        if (line.starts_with("React(")) {
            for (const Command& command : decide(wire::read_react(std::move(fields), match))) {
                if (!answer.empty()) answer += '|';
                answer += std::visit([](const auto& each) { return wire::text(each); }, command);
            }
        } else if (line.starts_with("Welcome(")) {
            match = {fields["name"], std::stoi(fields["apocalypse"]), std::stoi(fields["round"])};
            if (fields.contains("maxslaves")) match.maxslaves = std::stoi(fields["maxslaves"]);
            if (welcome) welcome(match);
        } else if (line.starts_with("Goodbye(") && goodbye) {
            goodbye({std::stoll(fields["energy"])});
        }
        wire::send(answer);
    }
}
