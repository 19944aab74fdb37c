#pragma once

#include "engine/job/job_folder.h"
#include "engine/toml/key_path.h"

namespace batchdesk {

/// What keeps a job from loading, and where.
struct Mistake {
    /// Without the lines that quote the job.
    std::string text;
    /// Of the value at fault, which may be one that is absent. The top if the text is not TOML.
    KeyPath path{};
    Place place{};
    /// How many bytes into an expression it is.
    std::optional<size_t> offset{};

    static Mistake of(const OptionError& error, const OptionValue& document);
    bool operator==(const Mistake&) const = default;
};

/// The first one that the job would have if `text` were saved under that name.
std::optional<Mistake> findMistake(const JobFolder& jobs, const std::string& name, const std::string& text);

} // namespace batchdesk
