#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

Kind<WriterPlan> keyValueWriterKind();

} // namespace batchdesk
