#pragma once

// Stages from plain functions, for a program that links the engine; planTask() is the third. Each run gets its own copy
// of the function, which may therefore keep state.

#include "engine/embed/record.h"
#include "engine/pipeline/task_plan.h"

namespace batchdesk {

/// Gives one record's values as text, or nothing at the end.
using NextRecord = std::function<std::optional<std::vector<std::string>>()>;

/// `name` stands for the file where a record is skipped.
ReaderPlan planReader(const std::string& name, const Schema& columns, NextRecord next);

/// `added` are new columns, which start as null. A Pure function is called from many threads at once.
ProcessorPlan planProcessor(std::function<void(Record&)> process, const Schema& added = {},
                            Processor::Nature nature = Processor::Nature::Ordered);

} // namespace batchdesk
