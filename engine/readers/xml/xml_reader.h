#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

Kind<ReaderPlan> xmlReaderKind();

} // namespace batchdesk
