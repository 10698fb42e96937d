#include "protocol/until.hpp"

#include "support/text.hpp"

namespace protocol {

bool ends_answer(std::string_view line, std::string_view until) {
    return until.empty() ? line.empty() : line.starts_with(until);
}

Lines compared_part(const Lines& answer, std::string_view until) {
    Lines part;
    if (answer.empty() || !ends_answer(answer[answer.size() - 1], until)) return part;
    const std::string_view last = answer[answer.size() - 1];
    std::string text;
    if (support::trim(last.substr(until.size())).empty())
        for (std::size_t line = 0; line + 1 < answer.size(); ++line) text.append(answer[line]) += '\n';
    if (last.empty() && !text.empty()) text.pop_back(); // Most of GTP's answers then show as one line.
    part.push_back(text.append(last));
    return part;
}

} // namespace protocol
