#pragma once

#include "engine/readers/csv/layout.h"

namespace batchdesk::csv {

bool isLabelledTotal(std::string_view record, Dialect dialect);

/// Skips the batch's last good record if it is labelled as a total and no good record follows it in the text, where
/// the batch's own text starts at `batchOffset`. Read as a record, it would double every sum.
void skipTotalLine(Batch& batch, uint64_t batchOffset, const Layout& layout, TextSource& text);

} // namespace batchdesk::csv
