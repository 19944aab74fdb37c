#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

Kind<WriterPlan> jsonWriterKind();
Kind<WriterPlan> jsonLinesWriterKind();

} // namespace batchdesk
