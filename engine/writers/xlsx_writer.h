#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

Kind<WriterPlan> xlsxWriterKind();

} // namespace batchdesk
