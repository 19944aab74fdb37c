#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

Kind<WriterPlan> csvWriterKind();

} // namespace batchdesk
