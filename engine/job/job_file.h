#pragma once

#include "engine/job/job.h"

namespace batchdesk {

/// The keys at the top of a job file.
const OptionSpecs& jobOptions();

// These throw OptionError.
JobSetting settingOf(const OptionValue& document, const Catalog& catalog, const Params& given = {});
Job planJob(std::string name, const OptionValue& document, const Catalog& catalog, const Params& given = {});
/// Without the dates of a file of holidays.
Timetable timetableOf(const OptionValue& document);
/// The names of those that it uses, at any depth.
std::vector<std::string> secretsIn(const OptionValue& value);

/// Throws UsageError, whose text starts with `file:line:column:`.
Job parseJob(std::string name, std::string_view toml, std::string_view file, const Catalog& catalog);

} // namespace batchdesk
