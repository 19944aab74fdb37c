#pragma once

#include <span>
#include <string>
#include <string_view>

namespace batchdesk {

/// A sentence for somebody who typed `wrong`: the nearest of `valid` if one is near, and otherwise the choices.
std::string suggestion(std::string_view wrong, std::span<const std::string> valid);

} // namespace batchdesk
