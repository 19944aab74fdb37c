#pragma once

#include "engine/editing/trial.h"
#include "engine/pipeline/catalog.h"
#include "engine/toml/text.h"

namespace batchdesk {

/// Fills in what `reader` does not say and the start of the ground's first file shows: `type`, `header`, `records`
/// and the like, and `columns` in place of any that it has. The encoding is not guessed, and what each day's file
/// shows for itself, such as the separator, is left open. If the file cannot be read, it proposes no columns.
/// `date` is the file's, if that is known.
OptionValue proposeReader(OptionValue reader, const TrialGround& ground, const Catalog& catalog,
                          std::optional<Date> date);

/// Gives the reader at `path` those of the proposed columns that it lacks. Its own stay as they are. Throws UsageError.
void addMissingColumns(TomlText& job, const KeyPath& path, const OptionValue& proposed);

} // namespace batchdesk
