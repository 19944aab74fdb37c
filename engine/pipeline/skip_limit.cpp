#include "engine/pipeline/skip_limit.h"

#include "engine/data/parse_value.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

constexpr std::string_view key = "skip_limit";
constexpr std::string_view advice = phrase("Fix the lines, correct the input or the job, or raise the limit.");

} // namespace

SkipLimit::SkipLimit(const Options& step) {
    if (!step.has(key)) {
        return;
    }
    if (std::holds_alternative<int64_t>(step.find(key)->content)) {
        count_ = step.integer(key, 0, INT64_MAX);
        share_.reset();
        description_ = concat("`skip_limit = ", *count_, '`');
        return;
    }
    const std::string text = step.text(key);
    const std::string_view number = std::string_view(text).substr(0, text.find_last_not_of(" %") + 1);
    Column percent(Type{.kind = TypeKind::Decimal, .scale = shareScale});
    percent.reset(1);
    const bool readable = text.ends_with('%') && parseValue(number, percent, 0) == ValueProblem::None;
    share_ = percent.values<int64_t>().front();
    if (!readable || *share_ < 0 || *share_ > whole) {
        step.refuse(key, phrase(R"(must be a number of records, such as 10, or a share from "0%" to "100%".)"));
    }
    count_.reset();
    description_ = concat("`skip_limit = \"", text, "\"`");
}

SkipLimit SkipLimit::unlimited() {
    SkipLimit limit;
    limit.count_.reset();
    limit.share_.reset();
    return limit;
}

SkipLimit SkipLimit::underControl() {
    SkipLimit limit;
    limit.share_ = 0;
    limit.description_ = phrase("the default `skip_limit` with `control` (none)");
    return limit;
}

void SkipLimit::checkCount(int64_t skipped) const {
    if (count_ && skipped > *count_) {
        throw Fault(phrase("The step stopped reading at %1, which is over %2, so there may be more. %3",
                           counted(skipped, "skipped record"), description_, advice));
    }
}

void SkipLimit::checkShare(const Counts& counts) const {
    if (share_ && Wide(counts.skipped) * whole > Wide(counts.read) * *share_) {
        throw Fault(phrase("The step skipped %1 of %2, which is over %3. %4", counts.skipped,
                           counted(counts.read, "record"), description_, advice));
    }
}

} // namespace batchdesk
