#pragma once

#include "engine/workspace/skip_browser.h"

#include <QRegularExpression>

namespace batchdesk {

/// Why `text` cannot replace a skipped record; nothing if it can.
std::optional<SkipReason> whyRefused(RecordForm& form, const SkippedLine& line, std::string_view text);

/// A find-and-replace for many records at once.
class Rewrite {
public:
    enum class Match : uint8_t { Whole, Part, Pattern, Anything };

    /// An empty `field` means the whole record. With Pattern, \1 in `replacement` is the first group; otherwise
    /// both are plain text. Throws UsageError for a pattern that is not valid.
    Rewrite(std::string field, Match match, const std::string& sought, const std::string& replacement);

    /// Nothing if it finds nothing to change.
    [[nodiscard]] std::optional<std::string> applyTo(RecordForm& form, std::string_view text) const;
    /// For the audit trail.
    [[nodiscard]] std::string description() const;

private:
    [[nodiscard]] QString changed(QString value) const;

    std::string field_;
    Match match_;
    QString sought_;
    QString replacement_;
    QRegularExpression pattern_;
};

} // namespace batchdesk
