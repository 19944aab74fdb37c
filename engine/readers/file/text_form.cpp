#include "engine/readers/file/text_form.h"

#include "engine/system/phrase.h"

namespace batchdesk {

std::optional<SkipReason> TextForm::read(std::string_view text) {
    SplitResult result{.outcome = SplitResult::Outcome::RecordTooLong};
    if (text.size() <= longestRecord) {
        window_.assign(text);
        result = parser_->parse(window_, {.start = 0, .stop = window_.size(), .standsAlone = true}, batch_);
    }
    if (!result.isComplete()) {
        return SkipReason{.text = result.outcome == SplitResult::Outcome::TooDeep
                                      ? phrase("The text is over the limit of 100 levels of nesting.")
                                      : phrase("The text is over the limit of 16 MiB for one record.")};
    }
    if (!batch_.skips.empty()) {
        return batch_.skips.front().isFiltered
                   ? SkipReason{.text = phrase(
                                    "The line does not fit the reader's `match`. To leave the record out, dismiss it.")}
                   : batch_.skips.front().reason;
    }
    if (batch_.rowCount() != 1) {
        return SkipReason{.text = batch_.rowCount() == 0
                                      ? phrase("The line is blank. To leave the record out, dismiss it.")
                                      : phrase("The text holds %1 records instead of one.", batch_.rowCount())};
    }
    return std::nullopt;
}

} // namespace batchdesk
