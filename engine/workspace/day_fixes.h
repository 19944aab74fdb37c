#pragma once

#include "engine/history/history.h"
#include "engine/job/job.h"

#include <set>

namespace batchdesk {

/// Fixes that were made for a content that the file no longer has.
struct LapsedFixes {
    std::string file;
    int64_t count = 0;
    /// The first few.
    std::vector<int64_t> lines{};
};

/// Which of one day's fixes belong to which step and content, as history stood when this was made.
class DayFixes {
public:
    /// `history` and `job` outlive it.
    DayFixes(History& history, const Job& job, Date date);

    /// The job's step that a past run knew by that name, reading that file, though either may have been changed
    /// since. Null if it is gone.
    [[nodiscard]] const Step* stepNow(RunId run, const std::string& name, const std::string& file) const;
    [[nodiscard]] bool hasAny(const Step& step) const { return !of(step).empty(); }
    /// Null if that content has never had a fix.
    [[nodiscard]] const FixedInput* find(const Step& step, const std::string& fingerprint) const;
    /// Those that a run would lose if the step's files had these fingerprints. `last` is what it last loaded.
    [[nodiscard]] std::vector<LapsedFixes> lapsing(const Step& step, const std::set<std::string>& contents,
                                                   std::span<const Load> last) const;

private:
    [[nodiscard]] std::vector<const FixedInput*> of(const Step& step) const;

    History& history_;
    const Job& job_;
    JobDate day_;
    std::vector<FixedInput> inputs_;
};

} // namespace batchdesk
