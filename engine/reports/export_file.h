#pragma once

#include "engine/system/path.h"
#include "engine/system/stop_flag.h"

#include <QSaveFile>

#include <functional>

namespace batchdesk {

enum class ExportFormat : uint8_t { Pdf, Xlsx, Html, Csv, Json };
/// In the order of ExportFormat.
constexpr std::array<std::string_view, 5> exportExtensions = {".pdf", ".xlsx", ".html", ".csv", ".json"};

/// Where an export goes, and who is watching it.
struct ExportOrder {
    Path file;
    /// Of a CSV file, whose fields a decimal comma has semicolons between, as a spreadsheet then expects.
    char decimalMark = '.';
    /// May be null.
    const StopFlag* stop = nullptr;
    /// May be empty. It gets the share that is done, a hundred times at most.
    std::function<void(double)> progress{};

    /// By the file's extension. Throws UsageError.
    [[nodiscard]] ExportFormat format() const;
};

/// A file that appears whole, or not at all. Failures throw Fault.
class ExportFile {
public:
    /// `order` outlives it. There are to be `rows` calls of countRow().
    ExportFile(const ExportOrder& order, size_t rows);

    [[nodiscard]] const ExportOrder& order() const { return order_; }
    void write(std::string_view bytes) { file_.write(bytes.data(), static_cast<qint64>(bytes.size())); }
    [[nodiscard]] QIODevice& device() { return file_; }
    /// Throws WasStopped.
    void countRow();
    void commit();

private:
    [[noreturn]] void fail() const;

    const ExportOrder& order_;
    QSaveFile file_;
    size_t rows_;
    size_t done_ = 0;
};

} // namespace batchdesk
