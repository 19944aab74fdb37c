#pragma once

#include "engine/data/date.h"
#include "engine/system/path.h"

namespace batchdesk {

/// One day's invented file. The same plan always gives the same bytes.
struct SamplePlan {
    Date date;
    int64_t records = 0;
    /// How many of them have the kinds of mistake that people make.
    int64_t badRecords = 0;
};

void writeSampleOrders(const Path& file, const SamplePlan& plan);
void writeSampleRefunds(const Path& file, const SamplePlan& plan);

/// Fixed-width, in code page 949, between control lines. A bad record has the letter O for a zero.
void writeSampleSettlement(const Path& file, const SamplePlan& plan);

} // namespace batchdesk
