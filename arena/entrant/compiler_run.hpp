#pragma once

#include "arena/entrant/compiled_bot.hpp"
#include "arena/process/run_to_end.hpp"

namespace arena {

constexpr std::string_view build_variable_names = "CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS RUSTFLAGS GOFLAGS";

/// Runs a kind's recipe so that nothing is written to the bot's folder. A compiler reads the files where they are, and
/// writes elsewhere. A project's tools write beside their sources, so they get a mirror, as does all in a sandbox.
class CompilerRun {
public:
    CompilerRun(const Bundle& bundle, const BotContext& context, BuildRequest request,
                std::vector<std::string> variables, bool is_traced);

    /// That of the main file.
    const std::filesystem::path& folder() const { return folder_; }
    /// All that decides the build, apart from the files that it reads.
    std::string description() const;
    /// Leaves the program in an empty folder. Returns what was read, if that can be seen. Throws BadInput.
    std::optional<UseLog> build(const std::filesystem::path& into);
    /// Of what `build` left.
    Launch launch_from(const std::filesystem::path& built) const;

private:
    Completion run_recipe(const std::filesystem::path& into, UseLog& log) const;
    std::filesystem::path stage_java(const std::filesystem::path& into) const;
    std::string jars() const;
    bool add_companions(const UseLog& log);

    const Bundle* bundle_;
    const BotContext* context_;
    BuildRequest request_;
    std::vector<std::string> variables_;
    bool is_traced_;
    std::filesystem::path folder_;
    std::set<std::filesystem::path> names_; ///< Of a whole folder's sources and libraries, from the folder.
    std::vector<std::string> to_compile_;
};

} // namespace arena
