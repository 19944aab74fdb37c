#pragma once

#include "engine/readers/csv/splitter.h"
#include "engine/readers/file/layout.h"

namespace batchdesk::csv {

/// A record of any width.
struct LooseRecord {
    int64_t line = 0;
    /// Of what follows it.
    TextPlace next{};
    std::string raw{};
    uint32_t fields = 0;
    /// Without the empty fields at its end.
    uint32_t width = 0;
    /// Why it could not be split; empty if it could.
    std::string flaw{};

    [[nodiscard]] bool fits(uint32_t columns) const { return width <= columns && columns <= fields; }
};

/// Goes through the first records of a file one at a time, before it is known how wide they are.
class RecordCursor {
public:
    /// `opening` outlives it.
    RecordCursor(const FileOpening& opening, Dialect dialect);

    /// Nothing at the end, or past the first 16 MiB. Throws Fault.
    std::optional<LooseRecord> next();
    /// Of the last record, up to its width. Throws Fault if they are over the limit.
    std::vector<std::string> cells();

private:
    const FileOpening& opening_;
    Dialect dialect_;
    Splitter splitter_;
    TextWindow window_;
    Batch batch_;
    TextPlace place_;
    int64_t lastLine_ = 0;
    uint32_t inWindow_ = UINT32_MAX;
};

} // namespace batchdesk::csv
