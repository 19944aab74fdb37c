#pragma once

#include "engine/data/column.h"
#include "engine/data/date.h"
#include "engine/data/schema.h"

#include <QTemporaryFile>

#include <functional>
#include <memory>

// NOLINTBEGIN(readability-identifier-naming): they are libxlsxwriter's.
struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;
// NOLINTEND(readability-identifier-naming)

namespace batchdesk {

/// An Excel workbook, each of whose sheets has a frozen header with filters. It is written a row at a time, in flat
/// memory. Failures throw Fault.
class Workbook {
public:
    static constexpr uint32_t mostRows = 1'048'575;
    /// Of a text, in UTF-16 units.
    static constexpr qsizetype longestText = 32'767;

    /// `created` stands in the file, so that the same rows always give the same bytes.
    explicit Workbook(Date created);
    Workbook(const Workbook&) = delete;
    Workbook& operator=(const Workbook&) = delete;
    ~Workbook();

    static bool holds(std::string_view text);

    /// Rows go to it from now on. A name that a sheet cannot have is replaced by the usual one.
    void addSheet(const Schema& schema, const std::string& name = {});
    enum class Bars : uint8_t { Standing, Lying };
    /// Of the present sheet, whose first column names the bars and whose others are stacked.
    void chartOnFirstSheet(const std::string& title, Bars bars);

    /// There are to be no more than mostRows. The columns are those of the schema. Text is never a formula, and what a
    /// spreadsheet could not hold exactly as a number or a date becomes text.
    void addRow(std::span<const Column> columns, Row row);
    [[nodiscard]] uint32_t rowCount() const { return rows_; }

    /// Once, after the last row: gives the file's bytes, a piece at a time.
    void finish(const std::function<void(std::string_view)>& write);

private:
    void finishSheet();
    void addText(uint16_t place, std::string_view text, lxw_format* format = nullptr);
    void addValue(uint16_t place, const Column& column, Row row);

    QTemporaryFile file_;
    /// Null once it has been closed.
    lxw_workbook* workbook_ = nullptr;
    std::vector<lxw_worksheet*> sheets_;
    /// The last of those.
    lxw_worksheet* sheet_ = nullptr;
    /// By column; null for none.
    std::vector<lxw_format*> formats_;
    /// The longest value of each column, in characters.
    std::vector<size_t> widths_;
    uint32_t rows_ = 0;
    uint32_t charts_ = 0;
};

} // namespace batchdesk
