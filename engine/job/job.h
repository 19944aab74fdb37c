#pragma once

#include "engine/pipeline/catalog.h"

namespace batchdesk {

/// A job file, checked. It is a value: copies share nothing that changes.
struct Job {
    std::string name;
    std::string description{};
    std::vector<Step> steps{};

    /// Whether the input of `step`, which is one of this job's, is written by a step before it.
    [[nodiscard]] bool makesInputOf(const Step& step, Date date) const;
};

/// Throws UsageError, whose text starts with `file:line:column:`.
Job parseJob(std::string name, std::string_view toml, std::string_view file, const Catalog& catalog);

/// The kinds that come with Batchdesk.
Catalog builtInCatalog();

} // namespace batchdesk
