#pragma once

#include <string>

namespace batchdesk {

/// The entry of that name under the service "Batchdesk". Empty if there is none, or no keychain answers in time.
std::string readFromKeychain(const std::string& name);

/// Throws Fault.
void writeToKeychain(const std::string& name, const std::string& value);

} // namespace batchdesk
