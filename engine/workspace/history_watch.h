#pragma once

#include "engine/workspace/workspace.h"

namespace batchdesk {

/// Tells what others have done to a workspace's history. It is always given the same Workspace.
class HistoryWatch {
public:
    struct News {
        /// The jobs of which a run has begun or ended, or that have had a fix or a pause.
        std::set<std::string> touched{};
        std::vector<Run> underWay{};
    };

    /// Nothing if all is as it was at the last look, which costs next to nothing to find.
    std::optional<News> look(Workspace& workspace);

private:
    std::optional<int64_t> revision_;
    std::optional<AuditId> lastAudit_;
    std::vector<Run> underWay_;
};

} // namespace batchdesk
