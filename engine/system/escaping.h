#pragma once

#include <string>
#include <string_view>

namespace batchdesk {

/// For any part of a URL or a form.
std::string percentEncoded(std::string_view text);

/// For the inside of a JSON string.
std::string jsonEscaped(std::string_view text);

std::string xmlEscaped(std::string_view text);

std::string withoutPassword(const std::string& url);

} // namespace batchdesk
