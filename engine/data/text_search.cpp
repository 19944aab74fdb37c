#include "engine/data/text_search.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace batchdesk {

TextSearch::TextSearch(std::string_view words)
    : words_(QString::fromUtf8(words)),
      bytes_(words_.toLower().toStdString()),
      bytesSuffice_(
          std::ranges::all_of(words_, [](QChar c) { return c.unicode() < 128 || c.toUpper() == c.toLower(); })) {}

bool TextSearch::isIn(std::string_view text) const {
    if (!bytesSuffice_) {
        return QString::fromUtf8(text).contains(words_, Qt::CaseInsensitive);
    }
    if (bytes_.empty()) {
        return true;
    }
    const auto same = [](char inText, char lower) { return absl::ascii_tolower(inText) == lower; };
    const auto startsWith = [&](char first) {
        for (size_t at = text.find(first); at != std::string_view::npos; at = text.find(first, at + 1)) {
            if (std::ranges::equal(text.substr(at, bytes_.size()), bytes_, same)) {
                return true;
            }
        }
        return false;
    };
    const char upper = absl::ascii_toupper(bytes_.front());
    return startsWith(bytes_.front()) || (upper != bytes_.front() && startsWith(upper));
}

} // namespace batchdesk
