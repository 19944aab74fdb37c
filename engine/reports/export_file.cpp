#include "engine/reports/export_file.h"

#include "engine/system/concat.h"
#include "engine/system/disk.h"
#include "engine/system/phrase.h"

#include <absl/strings/ascii.h>

namespace batchdesk {

ExportFormat ExportOrder::format() const {
    const auto known = std::ranges::find(exportExtensions, absl::AsciiStrToLower(toUtf8(file.extension())));
    if (known == exportExtensions.end()) {
        throw UsageError(phrase("The name of %1 must end in one of %2, which says its format.", toUtf8(file.filename()),
                                joined(exportExtensions)));
    }
    return static_cast<ExportFormat>(known - exportExtensions.begin());
}

ExportFile::ExportFile(const ExportOrder& order, size_t rows)
    : order_(order), file_(QString::fromStdString(toUtf8(order.file))), rows_(rows) {
    createFolders(absolutePath(order.file).parent_path());
    if (!file_.open(QIODevice::WriteOnly)) {
        fail();
    }
}

void ExportFile::countRow() {
    constexpr size_t reports = 100;
    if (++done_ % ((rows_ / reports) + 1) == 0 && order_.progress) {
        order_.progress(static_cast<double>(done_) / static_cast<double>(rows_));
    }
    if (order_.stop != nullptr) {
        order_.stop->throwIfRaised();
    }
}

void ExportFile::commit() {
    if (order_.stop != nullptr) {
        order_.stop->throwIfRaised();
    }
    if (!file_.commit()) {
        fail();
    }
}

void ExportFile::fail() const {
    throw Fault(phrase("Cannot write %1: %2. If another program has it open, close it there.", toUtf8(order_.file),
                       file_.errorString().toStdString()));
}

} // namespace batchdesk
