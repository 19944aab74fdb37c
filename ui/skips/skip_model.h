#pragma once

#include "ui/parts/desk.h"
#include "ui/parts/paged_model.h"

namespace batchdesk::ui {

/// The fields of `text` that are at fault, as the first and the one after the last.
std::pair<size_t, size_t> fieldsAtFault(const std::vector<RecordField>& fields, const SkipReason& reason);

/// Skipped lines, with the bad field marked and what has been done about them.
class SkipModel final : public PagedModel<SkippedLine> {
    Q_OBJECT

public:
    enum Column : uint8_t { Line, Field, Reason, Text, Status, File };

    explicit SkipModel(const Desk& desk);

    void setLines(RunId run, RowIds ids);
    /// Bad fields are marked in the lines of the inputs whose forms it has been given, each with one of its records.
    void setForm(const SkippedRecord& record, std::shared_ptr<RecordForm> form);

protected:
    [[nodiscard]] QVariant cellOf(const SkippedLine& line, int column, int role) const override;

private:
    [[nodiscard]] QVariant markOf(const SkippedLine& line) const;

    RunId run_ = 0;
    /// By step and file.
    std::map<std::pair<std::string, std::string>, std::shared_ptr<RecordForm>> forms_;
};

} // namespace batchdesk::ui
