#pragma once

#include "engine/readers/file/layout.h"

namespace batchdesk {

/// Whether the first field with a letter is a word for a total. Any of `separators` ends a field.
bool hasTotalLabel(std::string_view record, std::string_view separators);

/// Skips the batch's last good record if it is labelled as a total and no good record follows it in the text, where
/// the next batch starts at `offset`. Read as a record, it would double every sum. A total after it that
/// has been skipped for its values gets the same reason.
void skipTotalLine(Batch& batch, uint64_t offset, const Layout& layout, TextSource& text);

} // namespace batchdesk
