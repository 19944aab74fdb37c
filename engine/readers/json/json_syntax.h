#pragma once

#include "engine/readers/tree/tree_layout.h"

namespace batchdesk::json {

std::unique_ptr<TreeSyntax> makeSyntax();

/// What the inside of a JSON string stands for; itself, if it is not valid.
std::string unescaped(std::string_view inside);

} // namespace batchdesk::json
