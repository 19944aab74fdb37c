#pragma once

#include "engine/database/address.h"

namespace batchdesk::database {

/// `name` is for messages.
std::unique_ptr<Connection> connectToPostgres(const std::string& url, const std::string& password,
                                              const std::string& name, Patience patience);

} // namespace batchdesk::database
