#pragma once

// Options that say something about a file's text. Each throws OptionError.

#include "engine/data/date_format.h"
#include "engine/data/encoding.h"
#include "engine/data/ruler.h"
#include "engine/options/options.h"

#include <QRegularExpression>

namespace batchdesk {

/// One ASCII sign, as a delimiter or a quote is.
char singleCharacter(const Options& options, std::string_view name);

/// The key `encoding`.
Encoding encodingOf(const Options& options);

QRegularExpression patternOf(const Options& options, std::string_view name);

/// Empty if the key is absent.
std::vector<DateFormat> dateFormatsOf(const Options& options, std::string_view name);

/// The key `widths_in`, and its value.
OptionSpec widthUnitOption();
WidthUnit widthUnitOf(const Options& options);

std::vector<Suggestion> delimiterSuggestions();
std::vector<Suggestion> encodingSuggestions();

} // namespace batchdesk
