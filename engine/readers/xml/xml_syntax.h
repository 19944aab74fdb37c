#pragma once

#include "engine/readers/tree/tree_layout.h"

namespace batchdesk::xml {

std::unique_ptr<TreeSyntax> makeSyntax();

} // namespace batchdesk::xml
