#pragma once

#include <algorithm>
#include <string>

namespace batchdesk {

/// A job's name, as one that a table can have without quotes.
inline std::string tableNameFor(std::string job) {
    std::ranges::replace_if(job, [](char sign) { return sign == '-' || sign == '.' || sign == ' '; }, '_');
    return job;
}

} // namespace batchdesk
