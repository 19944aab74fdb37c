#pragma once

#include "engine/readers/csv/layout.h"
#include "engine/readers/csv/splitter.h"

namespace batchdesk::csv {

/// Turns a stretch of text into a batch of typed columns. One thread uses it at a time.
class BlockParser {
public:
    /// `layout` outlives the parser. Text columns outside `used` are left unfilled.
    BlockParser(const Layout& layout, FieldSet used);
    BlockParser(const BlockParser&) = delete;
    BlockParser& operator=(const BlockParser&) = delete;
    ~BlockParser();

    /// The batch views the window. It is usable only if the outcome is Complete.
    SplitResult parse(TextWindow& window, Stretch stretch, Batch& batch);

private:
    struct LineProbe;

    void convert(size_t columnIndex, Batch& batch) const;
    [[nodiscard]] bool isTypedRecord(std::string_view line);

    const Layout& layout_;
    FieldSet used_;
    Splitter splitter_;
    std::unique_ptr<LineProbe> probe_;
};

} // namespace batchdesk::csv
