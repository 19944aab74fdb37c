#pragma once

#include "engine/data/column.h"

namespace batchdesk {

/// The rows of one or more key columns in key order: nulls first, and text by code point.
Selection orderByKeys(std::span<const Column> keys);

} // namespace batchdesk
