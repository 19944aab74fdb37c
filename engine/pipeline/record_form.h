#pragma once

#include "engine/data/column.h"
#include "engine/data/schema.h"
#include "engine/pipeline/skip.h"

#include <optional>

namespace batchdesk {

struct RecordField {
    /// Empty for a field that the record should not have.
    std::string name;
    std::string value{};
    /// Where it stands in the record's text.
    size_t begin = 0;
    size_t end = 0;
    /// The record lacks it. It is then empty, and stands at the end.
    bool isAbsent = false;
    /// Whether withFieldsJoined() would change anything.
    bool joinsNext = false;
};

/// How the records of one input file are written, for handling one of them apart from the file.
/// It touches no disk. One thread uses it at a time.
class RecordForm {
public:
    virtual ~RecordForm() = default;

    [[nodiscard]] virtual Schema schema() const = 0;
    /// Reads `text` as the reader would. Returns why it would be skipped, or nothing if it is one good record.
    virtual std::optional<SkipReason> read(std::string_view text) = 0;
    /// False if a call or a database could still turn down what read() accepts.
    [[nodiscard]] virtual bool checksEverything() const { return true; }
    /// After a good read(), and until the next call: the record, as row 0.
    [[nodiscard]] virtual std::span<const Column> columns() const = 0;

    /// The fields that it has and those that it lacks, however malformed it is.
    virtual std::vector<RecordField> fields(std::string_view text) = 0;
    /// `text` with another value in one of its fields().
    virtual std::string withField(std::string_view text, size_t field, std::string_view value) = 0;
    /// `text` with that field and the next as one, which keeps whatever stood between them.
    virtual std::string withFieldsJoined(std::string_view text, size_t field) = 0;
    [[nodiscard]] virtual bool isLabelledTotal(std::string_view text) const = 0;
};

} // namespace batchdesk
