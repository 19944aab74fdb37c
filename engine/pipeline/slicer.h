#pragma once

#include "engine/data/schema.h"
#include "engine/pipeline/batch.h"

namespace batchdesk {

/// Cuts a batch into smaller ones, for the stages that must not run ahead of the chunks.
class Slicer {
public:
    /// Both outlive it. `inputBefore` is how far the batch before this one reached.
    Slicer(Batch& whole, const FieldSet& used, uint64_t inputBefore)
        : whole_(whole), used_(used), inputBefore_(inputBefore) {}

    /// The next records, at most `most` of them, or null at the end. It is good until the next call. With
    /// `isolatesSelected`, a record that is neither skipped nor filtered comes by itself.
    Batch* next(int64_t most, bool isolatesSelected);

private:
    /// Where the next record stands in the whole.
    struct Position {
        Row row = 0;
        size_t skip = 0;
        size_t selected = 0;
    };

    [[nodiscard]] bool atEnd() const { return at_.row == whole_.rowCount() && at_.skip == whole_.skips.size(); }
    [[nodiscard]] bool atSelected() const;
    void stepOverRecord();
    Batch& copyFrom(Position start);

    Batch& whole_;
    const FieldSet& used_;
    uint64_t inputBefore_;
    Position at_;
    bool gaveWhole_ = false;
    Batch slice_;
};

} // namespace batchdesk
