#pragma once

#include "protocol/botwar.hpp"

namespace worlds::botwar {

/// What a bot has stored. It is kept as the text that is sent, sorted by key, so a React copies it in one piece.
class Properties {
public:
    using Pair = protocol::botwar::Pair;
    enum class Empty : std::uint8_t { deletes, is_kept };

    /// Of a repeated key the last counts. If the text would grow by more than `room`, nothing changes.
    bool set(std::vector<Pair> pairs, std::size_t room, Empty empty = Empty::deletes);
    void collide(protocol::botwar::Offset way);
    void log(std::string_view line);
    /// Drops `collision` and `debug`, once the bot has been asked.
    void forget_news() {
        forget_collision();
        debug_.clear();
    }

    /// `,key=value` for each, but for `debug` and a collision that really happened.
    const std::string& text() const { return text_; }
    const std::optional<protocol::botwar::Offset>& collision() const { return collision_; }
    std::string_view status() const { return protocol::botwar::find_value(text_, "status").value_or(""); }
    /// For viewers, and cut short.
    const std::string& debug() const { return debug_; }

private:
    void forget_collision() {
        collision_.reset();
        if (text_has_collision_) set({{"collision", ""}}, 0);
    }

    std::string text_;
    std::string debug_;
    std::optional<protocol::botwar::Offset> collision_;
    bool text_has_collision_ = false; ///< A bot may set the key itself.
};

} // namespace worlds::botwar
