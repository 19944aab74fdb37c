#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

/// A job file, checked. It is a value: copies share nothing that changes.
struct Job {
    std::string name;
    std::string description{};
    /// Differs if the file's text does.
    std::string version{};
    std::vector<Step> steps{};

    /// Whether the input of `step`, which is one of this job's, is written by a step before it.
    [[nodiscard]] bool makesInputOf(const Step& step, Date date) const;
    /// Whether a step reads the file that one of the job's writers has at `output`.
    [[nodiscard]] bool readsOutput(const PathTemplate& output, Date date) const;
};

/// Throws UsageError, whose text starts with `file:line:column:`.
Job parseJob(std::string name, std::string_view toml, std::string_view file, const Catalog& catalog);

/// The kinds that come with Batchdesk.
Catalog builtInCatalog();

} // namespace batchdesk
