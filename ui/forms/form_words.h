#pragma once

#include "engine/editing/kinds.h"
#include "engine/editing/outline.h"

#include <QCoreApplication>

namespace batchdesk::ui {

/// How forms name keys and parts, for somebody who has never seen a job file.
class FormWords {
    Q_DECLARE_TR_FUNCTIONS(FormWords)

public:
    /// In English, all that the next three may show of a key. Translators are given these.
    static std::vector<std::string> labelsOf(const OptionSpec& spec);
    static QString label(const OptionSpec& spec);
    static QString example(const OptionSpec& spec);
    /// The words for one of its values.
    static QString value(const OptionSpec& spec, const std::string& value);
    /// One of the engine's sentences, with the labels of those keys in place of their names.
    static QString sentence(std::string_view text, const OptionSpecs& specs);
    /// The same with the keys of a step's reader and of its columns.
    static QString sentence(std::string_view text, const OptionValue* step, const Catalog& catalog);
    static QString title(const KindLook& kind);
    static QString title(const JobPart& part);
    /// "Read", "Write"
    static QString role(Role role);
};

} // namespace batchdesk::ui
