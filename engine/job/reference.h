#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

/// Every key that a job file can have with this catalog, as a page of Markdown.
std::string jobReference(const Catalog& catalog);
/// A section for each, in the same form.
std::string referenceOfTables(const OptionSpecs& tables);

} // namespace batchdesk
