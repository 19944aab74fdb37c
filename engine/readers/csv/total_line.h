#pragma once

#include "engine/pipeline/batch.h"
#include "engine/readers/csv/dialect.h"
#include "engine/readers/text_source.h"

namespace batchdesk::csv {

/// Skips the batch's last record if it is labelled as a total and only blank lines follow it, from offset `end` of
/// the text. Read as a record, it would double every sum.
void skipTotalLine(Batch& batch, Dialect dialect, TextSource& text, uint64_t end);

} // namespace batchdesk::csv
