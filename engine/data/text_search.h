#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace batchdesk {

/// Looks for the same words in many texts, in any letter case.
class TextSearch {
public:
    explicit TextSearch(std::string_view words);

    [[nodiscard]] bool isIn(std::string_view text) const;

private:
    QString words_;
    /// In lower case.
    std::string bytes_;
    /// No letter beyond ASCII has another case, so the texts need not be decoded.
    bool bytesSuffice_;
};

} // namespace batchdesk
