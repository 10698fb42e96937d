#pragma once

#include <string>
#include <string_view>

namespace support {

std::string base64(std::string_view bytes);

} // namespace support
