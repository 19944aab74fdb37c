#pragma once

#include "engine/readers/columns/column_spec.h"

#include <QRegularExpression>

namespace batchdesk {

/// A reader's `control`: the first and last line of a file, which say what it should hold.
struct Control {
    std::optional<QRegularExpression> header{};
    std::optional<QRegularExpression> trailer{};
    /// The column that `total` is the sum of.
    std::optional<size_t> sum{};
    Spelling dateSpelling{};
    bool countsItself = false;

    static const OptionSpecs& options();
    /// Nothing if the reader has none. Throws OptionError.
    static std::optional<Control> from(const Options& reader, std::span<const ColumnSpec> columns);
    /// Whether one of its lines gives that figure: date, count or total.
    [[nodiscard]] bool gives(const QString& figure) const;
};

/// Adds up one file, and holds that against what its control lines say.
class ControlCheck {
public:
    /// `control` outlives it.
    ControlCheck(const Control& control, std::string file) : control_(control), file_(std::move(file)) {}

    // Each throws Fault if the line is absent or is not what the job says.
    void takeHeader(const std::optional<std::string>& line);
    void takeTrailer(const std::optional<std::string>& line);
    /// Throws Fault if a line that has been taken names another.
    void checkDate(Date date) const;

    /// In order, after fixes.
    void add(const Batch& batch);

    /// Reports find the note that verify() gave by these words, which history stores.
    static constexpr std::string_view agreement = "The control totals agree: ";

    /// At the end. Returns a sentence about what agrees, or throws Fault with both figures.
    [[nodiscard]] std::string verify(std::span<const ColumnSpec> columns) const;

private:
    struct Figure {
        /// "header" or "trailer"
        std::string_view line;
        QString name;
        std::string text;
    };

    void take(std::string_view role, const QRegularExpression& pattern, const std::optional<std::string>& line);
    [[nodiscard]] std::string verifyCount(const Figure& figure) const;
    [[nodiscard]] std::string verifyTotal(const Figure& figure, const ColumnSpec& summed) const;
    [[nodiscard]] Column valueOf(const Figure& figure, Type type, const Spelling& spelling) const;
    [[noreturn]] void fail(const Figure& figure, const Column& stated, std::string_view actual) const;

    const Control& control_;
    std::string file_;
    std::vector<Figure> figures_;
    int64_t records_ = 0;
    int64_t unmatched_ = 0;
    int64_t dismissed_ = 0;
    int64_t replaced_ = 0;
    int64_t skipped_ = 0;
    Wide sum_ = 0;
};

} // namespace batchdesk
