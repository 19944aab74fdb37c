#pragma once

#include <string_view>

namespace batchdesk {

bool isValidUtf8(std::string_view bytes);

} // namespace batchdesk
