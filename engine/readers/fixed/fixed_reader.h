#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

Kind<ReaderPlan> fixedReaderKind();

} // namespace batchdesk
