#pragma once

#include "engine/database/sqlite_session.h"

namespace batchdesk::database {

/// `session` outlives the result. SQLite does not count the rows that go into a view.
std::unique_ptr<Inserter> makeInserter(SqliteSession& session, Insertion insertion, bool isView);

} // namespace batchdesk::database
