#pragma once

#include "arena/frozen/frozen_bot.hpp"
#include "arena/league/rehearsal.hpp"
#include "arena/runner/runner.hpp"
#include "worlds/seed.hpp"

namespace arena {

/// A bot on its way into a league. Nothing is ever written among its own files. All of it throws BadInput.
class OriginalBot {
public:
    OriginalBot(Runner& runner, const std::string& argument);

    /// Whether its files are known without a trial.
    bool is_listed_whole() const;
    /// Its command, and the names and hashes of the files that are known so far.
    std::string description() const;
    /// Builds it and plays its trial, which shows what else it reads. Returns its fault, or nothing. `on_trial` may be
    /// empty.
    std::string try_out(const worlds::Setup& setup, const std::function<void()>& on_trial);
    /// Empty if the entry has the same command and, as far as they are known, the same files.
    std::string difference_from(const Entry& entry) const;
    /// After `try_out`: throws if a copy would not play as the original does.
    void require_copyable() const { trial_->require_copyable(); }
    /// Copies it into the entry's folder, which must not exist, and fills in how it starts. Call `try_out` first.
    void freeze(Entry& entry) const;

    /// A message about it, with the archive's name for the folder that it was unpacked in.
    std::string with_archive_named(std::string text) const;

private:
    std::string unpacked(const std::string& argument);
    void start_in(const std::filesystem::path& folder);
    std::string rehearse(const worlds::Setup& setup, const std::function<void()>& on_trial);
    void build(const std::filesystem::path& scratch);
    void add_files(FileList files);
    /// The folder from which its files are named, so that they compare wherever it lies.
    std::filesystem::path base() const { return bundle_.form == Bundle::Form::folder ? bundle_.root : start_; }
    std::string invocation() const;
    bool reads_build_variables() const;

    Runner* runner_;
    BotContext context_;
    std::string archive_;
    std::optional<support::ScratchFolder> unpacked_;
    Bundle bundle_;
    std::filesystem::path start_; ///< Where `argument_` is read.
    ParamArgument argument_;      ///< With no path that leads to the original from elsewhere.
    FileList files_;

    std::optional<support::ScratchFolder> scratch_;
    std::filesystem::path built_; ///< Its folder after its `build`, if it has one.
    FileList built_files_;
    std::set<std::filesystem::path> products_; ///< The originals of the files that the build made anew.
    std::shared_ptr<Rehearsal> trial_;
    std::optional<worlds::Seed> passed_seed_;
};

} // namespace arena
