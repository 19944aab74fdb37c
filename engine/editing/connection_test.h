#pragma once

#include "engine/editing/job_draft.h"

namespace batchdesk {

struct ConnectionTest {
    bool succeeded = false;
    /// A sentence.
    std::string text{};
};

/// Connects to the database that a table of the draft names, and changes nothing there.
ConnectionTest testConnection(const JobDraft& draft, const KeyPath& table, const Path& root, const JobDate& day);

} // namespace batchdesk
