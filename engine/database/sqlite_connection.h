#pragma once

#include "engine/database/address.h"

namespace batchdesk::database {

/// `name` is for messages.
std::unique_ptr<Connection> openSqlite(const Path& file, const std::string& name, Access access, Patience patience);

} // namespace batchdesk::database
