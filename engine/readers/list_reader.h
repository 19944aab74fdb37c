#pragma once

#include "engine/pipeline/catalog.h"
#include "engine/readers/row_reader.h"

namespace batchdesk {

/// Texts, as the column `item`.
class ListSource : public RowSource {
public:
    explicit ListSource(std::vector<std::string> items) : items_(std::move(items)) {}

    static Schema schema() { return {{.name = "item", .type = {}}}; }

    [[nodiscard]] std::vector<ColumnSpec> columns() const override { return {{.field = schema().front()}}; }
    [[nodiscard]] uint64_t size() const override { return items_.size(); }
    bool next(Cells& cells) override;

private:
    std::vector<std::string> items_;
    size_t next_ = 0;
};

Kind<ReaderPlan> listReaderKind();

} // namespace batchdesk
