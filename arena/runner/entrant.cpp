#include "arena/runner/entrant.hpp"

#include "arena/entrant/player_names.hpp"
#include "arena/frozen/frozen_bot.hpp"
#include "arena/process/signals.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text_file.hpp"
#include "support/toml_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace arena {
namespace {

using support::BadInput;

Bundle forfeiting_bundle(const std::string& argument, const std::string& problem) {
    Bundle bundle{
        .argument = ParamArgument(argument), .launch = forfeiting(problem), .id = hash_of_text(forfeit_label)};
    bundle.files = std::make_shared<FilesRead>(FilesRead::Options{support::plain_path("")});
    bundle.files->add_label(forfeit_label, bundle.id);
    return bundle;
}

void refuse_strangers(const std::filesystem::path& league) {
    const std::string path = league / league_file;
    const support::TomlFile file(support::read_text_file(path, 1), path);
    if (const toml::array* flags = file.root()["flags"].as_array())
        for (const toml::node& flag : *flags)
            if (flag.value_or(std::string_view()).starts_with("--sandbox"))
                throw BadInput("that league runs its bots in a sandbox. Add --sandbox");
}

} // namespace

Entrant::Entrant(std::string its_name, std::string its_command, Bundle prepared)
    : name(std::move(its_name)), command(std::move(its_command)), launch(prepared.launch),
      params(prepared.argument.values), bundle(std::make_shared<const Bundle>(std::move(prepared))) {}

Launch forfeiting(const std::string& problem) {
    const std::string first_line = problem.substr(0, problem.find('\n'));
    return {{"/bin/sh", "-c", R"(printf 'It forfeits: %s\n' "$0" >&2; exit 127)", first_line}};
}

Bundle prepare_bot(const BotContext& context, const std::string& argument) {
    const ParamArgument given(argument);
    if (const std::optional<LeagueBot> frozen = league_bot_in(given.bot)) try {
            if (!context.containment.sandboxed()) refuse_strangers(frozen->league);
            return prepare_entry(Entries(frozen->league).named(frozen->name), context, given);
        } catch (const BadInput& error) {
            throw BadInput("{}: {}", given.bot, error.what());
        }
    Bundle bundle = find_bundle(context, argument);
    // A sandbox plays from a copy already.
    if (bundle.is_unpacked && !context.containment.sandboxed()) return prepare_archive(bundle, context);
    prepare(bundle, context);
    watch_files(bundle, context);
    return bundle;
}

std::vector<Entrant> prepare_entrants(const BotContext& context, const std::vector<std::string>& bots,
                                      const std::vector<std::string>& names, bool forfeit) {
    if (std::ranges::any_of(bots, is_human)) refuse_human();
    std::map<std::string, Bundle> bundles; // A folder that plays itself is built once.
    std::vector<std::string> problems;
    std::vector<Entrant> entrants;
    for (const std::string& bot : bots) {
        throw_if_interrupted();
        std::error_code ignored;
        const bool folder = std::filesystem::is_directory(bot, ignored);
        const auto [entry, fresh] = bundles.try_emplace(folder ? std::filesystem::canonical(bot).string() : bot);
        try {
            if (fresh) entry->second = prepare_bot(context, bot);
        } catch (const BadInput& error) {
            if (forfeit) {
                support::complain(
                    fmt::format("warning: {} cannot start, and forfeits: {}", names[entrants.size()], error.what()));
                entry->second = forfeiting_bundle(bot, error.what());
            } else {
                problems.emplace_back(error.what());
            }
        }
        entrants.emplace_back(names[entrants.size()], bot, entry->second);
    }
    if (problems.size() == 1) throw BadInput("{}", problems[0]);
    if (!problems.empty()) throw BadInput("{} bots cannot start:\n- {}", problems.size(), fmt::join(problems, "\n- "));
    return entrants;
}

} // namespace arena
