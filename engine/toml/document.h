#pragma once

#include "engine/options/option_value.h"

#include <string_view>

namespace batchdesk {

/// The top table of a TOML document, with every table's keys in file order. Throws OptionError.
OptionValue parseToml(std::string_view text);

} // namespace batchdesk
