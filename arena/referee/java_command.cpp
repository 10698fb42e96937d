#include "arena/referee/java_command.hpp"

#include <algorithm>
#include <filesystem>

namespace arena {
namespace {

using OptionNames = std::initializer_list<std::string_view>;

bool starts_with_one_of(std::string_view word, OptionNames starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
}

bool takes_next_word(std::string_view option) {
    return std::ranges::count(OptionNames{"-cp", "-classpath", "--class-path", "--add-opens", "--add-exports"},
                              option) > 0;
}

bool suits_kept_jvm(std::string_view option) {
    return starts_with_one_of(option, {"-D", "-X", "-ea", "-da", "-enableassertions", "-disableassertions", "-server",
                                       "--class-path=", "--add-opens=", "--add-exports=", "--enable-preview",
                                       "--enable-native-access=", "--illegal-access=", "--sun-misc-unsafe"}) &&
           !starts_with_one_of(option, {"-Djava.system.class.loader", "-Djava.security.manager", "-Xbootclasspath",
                                        "-Xrun", "-Xlog", "-XX:Flags", "-XX:VMOptionsFile", "-XX:+UseEpsilonGC"});
}

} // namespace

std::optional<JavaCommand> JavaCommand::in(const std::vector<std::string>& words) {
    if (words.empty() || std::filesystem::path(words[0]).filename() != "java") return std::nullopt;
    JavaCommand command{.java = words[0]};
    auto word = words.begin() + 1;
    for (; word != words.end() && word->starts_with('-'); ++word) {
        if (*word == "-jar") {
            command.is_jar = true;
            continue;
        }
        command.options.push_back(*word);
        if (takes_next_word(*word) && word + 1 != words.end())
            command.options.push_back(*++word);
        else if (!suits_kept_jvm(*word))
            return std::nullopt;
    }
    if (word == words.end() || word->starts_with('@') || word->ends_with(".java")) return std::nullopt;
    command.target = *word;
    command.arguments.assign(word + 1, words.end());
    return command;
}

} // namespace arena
