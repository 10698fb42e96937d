#include "worlds/event.hpp"

namespace worlds {

std::string Event::sentence(std::string_view subject_name, std::string_view object_name) const {
    std::string words;
    for (const std::string_view part : {subject_name, std::string_view(deed), object_name, std::string_view(rest)})
        if (!part.empty()) words.append(words.empty() ? "" : " ").append(part);
    return words;
}

} // namespace worlds
