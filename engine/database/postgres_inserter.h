#pragma once

#include "engine/database/postgres_session.h"

namespace batchdesk::database {

/// `session` outlives the result.
std::unique_ptr<Inserter> makeInserter(PostgresSession& session, Insertion insertion);

} // namespace batchdesk::database
