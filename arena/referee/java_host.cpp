#include "arena/referee/java_host.hpp"

#include "arena/referee/java_command.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/secrets.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <fmt/ranges.h>

#include <algorithm>

namespace arena {
namespace {

/// How many more JVMs may be lost than kept: at first, and at most.
constexpr int first_credit = 4;
constexpr int max_credit = 20;

/// Notes whether a program changes its working copy, and passes all on.
class CopyWriteWatch final : public FileObserver {
public:
    explicit CopyWriteWatch(const Launch& launch)
        : next_(launch.observers.own), copy_(std::filesystem::path(launch.folder).parent_path().string() + '/') {}

    Interest interest() const override { return next_->interest(); }
    void note(const FileUse& use) override {
        if ((use.writes() || use.kind == FileUse::Kind::adjust) && use.path.native().starts_with(copy_))
            has_seen = true;
        next_->note(use);
    }

    std::atomic<bool> has_seen = false;

private:
    std::shared_ptr<FileObserver> next_;
    std::string copy_;
};

/// Java decodes its arguments by the locale, which the host does not imitate.
bool is_plain_ascii(std::string_view word) {
    return std::ranges::all_of(word, [](char c) { return c >= ' ' && c <= '~'; });
}

} // namespace

JavaHost::JavaHost(JvmUse use, bool in_working_copies, Compile compile)
    : use_(use), in_working_copies_(in_working_copies), compile_(std::move(compile)), token_(support::random_token()),
      credit_(first_credit) {}

std::optional<JavaHost::Plan> JavaHost::plan(const Launch& referee, bool speaks_old_protocol) {
    if (has_given_up_ || (in_working_copies_ && referee.observers.interest() == FileObserver::Interest::nothing))
        return std::nullopt;
    const std::optional<JavaCommand> java = JavaCommand::in(support::without_needless_shell(referee.command));
    if (!java || !std::ranges::all_of(java->arguments, is_plain_ascii)) return std::nullopt;
    {
        const std::scoped_lock lock(mutex_);
        const std::string words =
            boost::erase_all_copy(fmt::format("{} {}", java->options, java->target), referee.folder);
        if (jvm_words_.empty()) jvm_words_ = words;
        if (words != jvm_words_) give_up("has other options for Java in each");
        try {
            if (folder_.empty() && !has_given_up_) folder_ = compile_(java->java);
        } catch (const support::BadInput& error) {
            give_up(fmt::format("cannot be run in one that stays: {}", error.what()));
        }
        if (has_given_up_) return std::nullopt;
    }

    // The host talks on copies of the first two pipes, and the referee gets the streams that it would have had.
    Plan plan{referee};
    std::vector<std::string>& command =
        plan.launch.command = {"/bin/sh", "-c",
                               fmt::format(R"(exec "$@" 3<&0 4>&1{}{})", speaks_old_protocol ? "" : " </dev/null",
                                           referee.merges_output ? " >&2" : ""),
                               "sh", java->java};
    // Classes that last for one match do not repay the slow compiler, unless they work as long as a contest's tester
    // may.
    if (!referee.merges_output) command.emplace_back("-XX:TieredStopAtLevel=1");
    command.insert(command.end(), java->options.begin(), java->options.end());
    if (java->is_jar) command.insert(command.end(), {"-cp", java->target});
    command.insert(command.end(), {"-Xbootclasspath/a:" + folder_, fmt::format("-javaagent:{}/agent.jar", folder_),
                                   "arena.host.Host", token_, java->is_jar ? "jar" : "class", java->target,
                                   use_ == JvmUse::kept ? "ignore" : "watch", speaks_old_protocol ? "###" : "engine"});
    plan.launch.merges_output = false;
    if (in_working_copies_) {
        const auto watch = std::make_shared<CopyWriteWatch>(referee);
        plan.launch.observers.own = watch;
        plan.has_changed_files = {watch, &watch->has_seen};
    }

    plan.request = fmt::format("{}\t{}", token_, referee.observers.unobserved_scripts.size());
    for (const std::filesystem::path& stand_in : referee.observers.unobserved_scripts)
        plan.request += '\t' + stand_in.string();
    for (const std::string& argument : java->arguments) plan.request += '\t' + argument;
    plan.request += '\n';
    return plan;
}

JavaHost::Line JavaHost::parse(std::string line) const {
    const std::size_t start = line.find(token_);
    if (start == std::string::npos) return {std::move(line)};
    std::string_view text = std::string_view(line).substr(start + token_.size());
    const std::string_view word = support::take_until(text, ' ');
    if (word == "unfit") throw NeedsNewJvm(std::string(text));
    // The referee's last line may have no end.
    return {start == 0 ? std::nullopt : std::optional(line.substr(0, start)),
            word == "done" ? Line::News::done : Line::News::closed};
}

void JavaHost::count(bool was_kept) {
    if (was_kept && credit_ < max_credit) ++credit_;
    if (!was_kept && --credit_ <= 0) give_up("often leaves threads or other traces of a match in the one that is kept");
}

void JavaHost::give_up(std::string_view reason) {
    if (!has_given_up_.exchange(true))
        support::complain(fmt::format("note: each match gets a new JVM, since the referee {}", reason));
}

} // namespace arena
