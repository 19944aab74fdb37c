#pragma once

#include "engine/options/options.h"
#include "engine/pipeline/run.h"
#include "engine/system/phrase.h"

namespace batchdesk {

/// How many records a step may skip. The limit itself is allowed.
class SkipLimit {
public:
    /// At most 1,000, and at most half of the records read.
    SkipLimit() = default;
    /// From `skip_limit`: a count, or a share such as "2%". Throws OptionError.
    explicit SkipLimit(const Options& step);

    /// None. It is judged at the end, as a share is, so that one run shows all the lines that need fixing.
    static SkipLimit underControl();

    static SkipLimit unlimited();

    /// Throws Fault as soon as there is one skip too many.
    void checkCount(int64_t skipped) const;
    /// Throws Fault. A share can be judged only at the end of the input.
    void checkShare(const Counts& counts) const;

private:
    static constexpr int shareScale = 6;
    static constexpr int64_t whole = 100'000'000;

    std::optional<int64_t> count_ = 1000;
    /// In parts of `whole`.
    std::optional<int64_t> share_ = whole / 2;
    std::string description_ = phrase("the default `skip_limit` (1,000 records, and half of those read)");
};

} // namespace batchdesk
