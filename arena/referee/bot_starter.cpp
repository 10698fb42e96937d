#include "arena/referee/bot_starter.hpp"

#include "support/descriptor.hpp"
#include "support/shell.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace arena {

BotStarter::BotStarter(const Launch& launch, std::string path, const std::string& error_log)
    : path_(std::move(path)), error_log_(std::filesystem::absolute(error_log)),
      supervision_(launch.supervise ? launch.supervise(launch) : nullptr) {
    using support::sh_quoted;
    constexpr int max_log_blocks = 32768; // 16 MiB.
    const Launch& started = supervision_ ? supervision_->launch() : launch;
    const std::string pipe = path_ + ".stderr";
    if (mkfifo(pipe.c_str(), 0600) != 0) support::throw_errno("cannot make " + pipe);

    // `tee` runs beside the bot and not above it, so that the process which the referee watches and kills is the bot.
    std::string script = fmt::format(
        "#!/bin/sh\n(ulimit -f {}; trap '' XFSZ; exec tee -a {} 2>/dev/null) <{} >&2 &\nexec 2>{}\ncd {} || exit 127\n",
        max_log_blocks, sh_quoted(error_log_), sh_quoted(pipe), sh_quoted(pipe),
        sh_quoted((std::filesystem::current_path() / started.folder).string()));
    for (const std::string& variable : started.environment) script += fmt::format("export {}\n", sh_quoted(variable));
    if (supervision_)
        script += fmt::format("exec {}<>/proc/{}/fd/{}\n", Supervision::report_descriptor, getpid(),
                              supervision_->report_file());
    script += "exec";
    for (const std::string& word : started.command) script += ' ' + sh_quoted(word);

    const support::Descriptor file(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700));
    if (!file) support::throw_errno("cannot write " + path_);
    support::write_all(file.get(), script + '\n', path_);
}

} // namespace arena
