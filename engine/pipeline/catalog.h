#pragma once

#include "engine/options/options.h"
#include "engine/pipeline/step.h"

namespace batchdesk {

/// One `type` of reader, processor, writer or task that a job file can name.
template <class Plan>
struct Kind {
    std::string_view name;
    std::string_view help;
    OptionSpecs options;
    /// Given options that fit the specs. Throws OptionError for what the specs cannot say.
    std::function<Plan(const Options&)> plan;
};

struct Catalog {
    std::vector<Kind<ReaderPlan>> readers;
    std::vector<Kind<ProcessorPlan>> processors;
    std::vector<Kind<WriterPlan>> writers;
    std::vector<Kind<TaskPlan>> tasks;
};

} // namespace batchdesk
