#pragma once

#include "engine/options/template.h"

#include <functional>

namespace batchdesk {

/// The URL that a template stands for. What is put into it is percent-encoded and so stays data, but for a hidden
/// value that stands for its start or its host. `columnText` gives the value of a Column part. Throws Fault.
std::string revealedUrl(const Template& url, const Scope& scope,
                        const std::function<std::string(const Template::Part&)>& columnText = {});

} // namespace batchdesk
