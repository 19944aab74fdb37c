#pragma once

#include <memory>
#include <string>

namespace batchdesk::http {

using CurlHandle = std::unique_ptr<void, void (*)(void*)>;

/// Throws Fault.
CurlHandle newCurlHandle();
/// Gives it the options of a new one. It keeps its connections.
void resetCurlHandle(void* handle);

/// Whether the URL's host is this machine itself.
bool isThisMachine(const std::string& url);

} // namespace batchdesk::http
