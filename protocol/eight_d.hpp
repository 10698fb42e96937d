#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

/// The wire text of 8D. Parsed values point into the text that they came from.
namespace protocol::eight_d {

constexpr int axis_count = 8;
constexpr int direction_count = 2 * axis_count;
constexpr std::size_t max_label_bytes = 65536;

constexpr char axis_letter(int axis) { return static_cast<char>('I' + axis); }

struct Direction {
    int index = 0; ///< In wire order: I+ I- J+ ... P-.

    constexpr int axis() const { return index / 2; }
    constexpr int sign() const { return index % 2 == 0 ? 1 : -1; }
    std::string_view name() const {
        return std::string_view("I+I-J+J-K+K-L+L-M+M-N+N-O+O-P+P-").substr(2UL * index, 2);
    }
    bool operator==(const Direction&) const = default;
};

struct Air {
    bool operator==(const Air&) const = default;
};
struct Block {
    std::string_view label;
    bool operator==(const Block&) const = default;
};
struct SeenBot {
    int team = 0;
    std::int64_t health = 0;
    bool operator==(const SeenBot&) const = default;
};
using Sight = std::variant<Air, Block, SeenBot>;

struct Request {
    std::array<std::optional<Sight>, direction_count> environs; ///< Empty where the direction leaves the world.
    std::int64_t health = 0;
    bool operator==(const Request&) const = default;
};

struct Wait {};
struct Move {
    Direction direction;
};
struct Attack {
    Direction direction;
};
struct Look {
    Direction direction;
};
struct Place {
    Direction direction;
    std::string_view label;
};
struct Malformed {
    std::string_view reason;
};
using Command = std::variant<Wait, Move, Attack, Look, Place, Malformed>;

constexpr std::string_view error_notice = "ERROR\n";
constexpr std::string_view died_notice = "DIED\n";
constexpr std::string_view win_notice = "WIN!\n";

void append_greeting(std::string& text, int team, int id);
/// One line of a request, or the reply to LOOK.
void append_sight(std::string& text, Direction direction, const Sight& sight);
void append_request(std::string& text, const Request& request);
Command parse_command(std::string_view line);

/// Appends a request a direction at a time, each at most once.
class RequestWriter {
public:
    explicit RequestWriter(std::string& text);

    void add(Direction direction, const Sight& sight);
    /// Nearly every line: air, plain rock, or none at the edge. No processor could predict which, so it has no branch.
    void add_plain(Direction direction, bool inside, bool rock) {
        constexpr std::array<std::array<char, 4>, 2> endings{{{'=', 'A', '\n'}, {'=', 'B', '0', '\n'}}};
        std::memcpy(&held_[size_], direction.name().data(), 2);
        std::memcpy(&held_[size_ + 2], endings[std::size_t{rock}].data(), 4);
        size_ += std::size_t{inside} * (5 + std::size_t{rock});
    }
    void finish(std::int64_t health);

private:
    std::string* text_;
    std::array<char, 6UL * direction_count> held_{};
    std::size_t size_ = 0;
};

std::optional<Direction> parse_direction(std::string_view text);
/// What follows the first `=` in a line of a request, or in the reply to LOOK.
std::optional<Sight> parse_sight(std::string_view text);
std::optional<Request> parse_request(std::string_view text);
/// Without a line ending.
std::string format_command(const Command& command);

} // namespace protocol::eight_d
