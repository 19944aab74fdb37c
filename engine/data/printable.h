#pragma once

#include <string>
#include <string_view>

namespace batchdesk {

/// Bytes from a file as one line of valid UTF-8 that cannot steer a terminal or forge a line of a log: line ends
/// become \n and \r, and other control characters and invalid bytes become \xNN. Tabs stay.
std::string printable(std::string_view bytes);

/// The same, cut with an ellipsis after about `length` bytes.
std::string excerpt(std::string_view bytes, size_t length = 60);

} // namespace batchdesk
