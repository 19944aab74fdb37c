#pragma once

#include "engine/readers/file/layout.h"

namespace batchdesk {

/// The part of a RecordForm that all formats of file share.
class TextForm : public RecordForm {
public:
    explicit TextForm(const Layout& layout)
        : layout_(layout.shared_from_this()), parser_(layout.makeParser(FieldSet(layout.columns.size(), true))) {}

    [[nodiscard]] Schema schema() const final { return schemaOf(layout_->columns); }
    std::optional<SkipReason> read(std::string_view text) final;
    [[nodiscard]] std::span<const Column> columns() const final { return batch_.columns; }
    [[nodiscard]] bool isLabelledTotal(std::string_view text) const final {
        return layout_->watchesForTotal && layout_->isLabelledTotal(text);
    }
    /// Most formats have no fields that could be one too many.
    std::string withFieldsJoined(std::string_view text, size_t /*field*/) override { return std::string(text); }

private:
    std::shared_ptr<const Layout> layout_;
    std::unique_ptr<BlockParser> parser_;
    TextWindow window_;
    Batch batch_;
};

} // namespace batchdesk
