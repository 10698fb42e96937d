#pragma once

#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/text_file.hpp"

#include <functional>

namespace arena {

/// Gives `take` the object in one of a league's files. Throws BadInput, naming the file, as may `take`.
inline void read_json_file(const std::string& path, const std::function<void(const json::object&)>& take) {
    const std::string text = support::read_text_file(path, 64);
    try {
        json::error_code error;
        const json::value value = json::parse(text, error);
        if (error) throw support::BadInput("it is not JSON ({})", error.message());
        take(json::object_of(value, "the file"));
    } catch (const support::BadInput& error) {
        throw support::BadInput("{}: {}", path, error.what());
    }
}

} // namespace arena
