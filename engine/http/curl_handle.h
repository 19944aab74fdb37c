#pragma once

#include <memory>
#include <string>

namespace batchdesk::http {

using CurlHandle = std::unique_ptr<void, void (*)(void*)>;

/// Throws Fault.
CurlHandle newCurlHandle();

/// Whether the URL's host is this machine itself.
bool isThisMachine(const std::string& url);

} // namespace batchdesk::http
