#pragma once

#include "arena/process/supervision.hpp"

namespace arena {

/// A small executable that starts one bot as the arena would, for a referee that starts the bots itself. The bot's
/// standard error goes to that referee, and also to a log.
class BotStarter {
public:
    /// It makes `path`, and another file beside it.
    BotStarter(const Launch& launch, std::string path, const std::string& error_log);

    const std::string& path() const { return path_; }
    const std::string& error_log() const { return error_log_; }
    /// The cap for which the bot was stopped, or empty.
    std::string breach() const { return supervision_ ? supervision_->breach() : std::string(); }

private:
    std::string path_;
    std::string error_log_;
    std::unique_ptr<Supervision> supervision_;
};

} // namespace arena
