#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

/// Every key that a job file can have with this catalog, as a page of Markdown.
std::string jobReference(const Catalog& catalog);

} // namespace batchdesk
