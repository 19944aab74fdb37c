#pragma once

#include "engine/editing/file_head.h"
#include "engine/editing/job_draft.h"
#include "engine/editing/mistake.h"
#include "engine/editing/outline.h"
#include "engine/editing/trial.h"
#include "engine/workspace/workspace.h"

namespace batchdesk {

struct PreviewRequest {
    std::string job;
    /// It need not be saved, and only the stages up to the part need be right.
    std::string text;
    /// A reader, a processor or a writer. A step stands for its last processor.
    JobPart part;
    /// Unless it has no file, in which case it is the latest that has one.
    Date date;
};

/// What a step's first records look like after one of its stages.
struct Preview {
    Date date{};
    /// The first of that date; empty if the step reads none.
    std::string file{};
    size_t fileCount = 0;
    FileHead head{};
    /// The columns that the part is given, as far as they are known.
    Schema input{};
    Trial trial{};
    /// In this stage or an earlier one.
    std::optional<Mistake> mistake{};
    /// The rows are those of an earlier stage, as this one has a mistake or comes after a call to the outside.
    enum class Shortfall : uint8_t { None, Mistake, Call } shortfall = Shortfall::None;
};

/// It writes nothing and calls nothing outside. Only a lookup's table, and a query that must, are read whole.
Preview preview(Workspace& workspace, const PreviewRequest& request, const StopFlag& stop);

/// A dry run of a draft's first step on the whole of a date's input, of which history does not hear. Throws UsageError.
Trial dryRun(Workspace& workspace, const JobDraft& draft, const JobDate& day, const StopFlag& stop);

} // namespace batchdesk
