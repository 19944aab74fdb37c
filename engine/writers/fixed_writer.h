#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

Kind<WriterPlan> fixedWriterKind();

} // namespace batchdesk
