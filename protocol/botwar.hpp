#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The wire text of Botwar. Parsed values point into the text that they came from.
namespace protocol::botwar {

constexpr int master_view_radius = 15;
constexpr int mini_view_radius = 10;
constexpr int min_spawn_energy = 100;

/// The characters of a view.
namespace glyph {
constexpr char empty = '_', wall = 'W', zugar = 'P', toxifera = 'p', fluppet = 'B', snorg = 'b', hidden = '?';
constexpr char own_master = 'M', other_master = 'm', own_mini = 'S', other_mini = 's';
} // namespace glyph

/// x grows to the right and y downwards.
struct Offset {
    int x = 0;
    int y = 0;

    constexpr Offset signs() const { return {int(x > 0) - int(x < 0), int(y > 0) - int(y < 0)}; }
    constexpr Offset operator-() const { return {-x, -y}; }
    constexpr Offset operator+(Offset other) const { return {x + other.x, y + other.y}; }
    constexpr Offset operator-(Offset other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Offset&) const = default;
};

struct Pair {
    std::string_view key;
    std::string_view value;
    bool operator==(const Pair&) const = default;
};

struct Welcome {
    std::string_view name;
    std::int64_t apocalypse = 0;
    std::optional<std::int64_t> max_slaves;
    bool operator==(const Welcome&) const = default;
};
struct React {
    std::int64_t generation = 0;
    std::string_view name;
    std::int64_t time = 0;
    std::int64_t energy = 0;
    std::int64_t slaves = 0;
    std::optional<Offset> master;
    std::optional<Offset> collision;
    std::string_view view;
    /// `,key=value` for each stored property. In a parsed message the other keys are among them.
    std::string_view properties;
};
struct Goodbye {
    std::int64_t energy = 0;
    bool operator==(const Goodbye&) const = default;
};
using Message = std::variant<Welcome, React, Goodbye>;

using Rgb = std::uint32_t;

struct Move {
    Offset direction;
};
struct Spawn {
    Offset direction{1, 1};
    int energy = min_spawn_energy;
    std::optional<std::string_view> name;
    std::vector<Pair> properties; ///< With no reserved key.
};
struct Set {
    std::vector<Pair> properties;
};
struct Explode {
    int size = 5;
};
struct Status {
    std::string_view text = "?!?";
};
struct Log {
    std::string_view text;
};
struct Say {
    std::string_view text = "?!?";
};
struct MarkCell {
    Offset position;
    Rgb colour = 0x8888ff;
};
struct DrawLine {
    Offset from;
    Offset to;
    Rgb colour = 0xcccccc;
};
struct Nop {};
struct Malformed {
    std::string_view reason;
};
using Command = std::variant<Move, Spawn, Set, Explode, Status, Log, Say, MarkCell, DrawLine, Nop, Malformed>;

bool is_reserved(std::string_view key);
/// With `_` for each character that would break a message.
std::string wire_text(std::string_view text);
/// Takes the next `key=value` off a list that is separated by commas. The key may be empty.
Pair take_pair(std::string_view& list);
std::optional<std::string_view> find_value(std::string_view list, std::string_view key);

// Each of these appends one whole line.
void append_message(std::string& text, const Welcome& welcome);
void append_message(std::string& text, const React& react);
void append_message(std::string& text, const Goodbye& goodbye);
std::optional<Message> parse_message(std::string_view line);

/// One of the pieces between the bars of an answer.
Command parse_command(std::string_view piece);
/// Adds a command to an answer, with a bar before it unless it is the first. Its texts must be `wire_text`.
void append_command(std::string& answer, const Command& command);

} // namespace protocol::botwar
