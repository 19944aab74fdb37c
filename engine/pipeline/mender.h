#pragma once

#include "engine/data/schema.h"
#include "engine/pipeline/batch.h"
#include "engine/pipeline/fix.h"
#include "engine/pipeline/record_form.h"
#include "engine/pipeline/run.h"

#include <deque>
#include <functional>
#include <memory>

namespace batchdesk {

/// Applies one input's fixes to its batches. It works on records and not on the file's text, so that a fix can never
/// change where another record begins or ends.
class Mender {
public:
    /// Gives some of the next fixes after a place, in order; none at the end.
    using Source = std::function<std::vector<Fix>(RecordPlace after)>;

    /// The fixes belong to the content that has `fingerprint`.
    Mender(std::unique_ptr<RecordForm> form, std::string fingerprint, Source source)
        : form_(std::move(form)), fingerprint_(std::move(fingerprint)), source_(std::move(source)) {}

    /// In input order. Columns outside `used` are left unfilled.
    void mend(Batch& batch, const FieldSet& used);
    /// Returns the fixes that the step has had. Throws Fault if `input` is not the content that they belong to.
    FixDigest finish(const InputVersion& input);

    /// For a step that starts over.
    void rewind() { *this = Mender(std::move(form_), std::move(fingerprint_), std::move(source_)); }

    [[nodiscard]] int64_t applied() const { return applied_; }
    /// Fixes for lines on which no record starts, as the job now reads the file.
    [[nodiscard]] int64_t unmatched() const { return taken_.count - applied_; }

private:
    class Rebuild;

    /// Null at the end.
    const Fix* peek();
    /// Passes over the fixes before `place`, and takes the one that is there.
    std::optional<Fix> take(RecordPlace place);

    std::unique_ptr<RecordForm> form_;
    std::string fingerprint_;
    Source source_;
    std::deque<Fix> coming_;
    RecordPlace lastFetched_;
    bool sourceIsDry_ = false;
    FixDigest taken_;
    int64_t applied_ = 0;
};

} // namespace batchdesk
