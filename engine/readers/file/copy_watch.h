#pragma once

#include "engine/pipeline/run.h"

#include <QString>

#include <map>

namespace batchdesk {

/// Keeps one of a step's files from being read twice under two names.
class CopyWatch {
public:
    /// For each file that has been read. Throws Fault if it is a copy of an earlier one by its name. Files with
    /// unrelated names may be the same by chance, so for those it only returns a sentence.
    std::optional<std::string> add(const InputVersion& input, int64_t records);

private:
    struct Seen {
        std::string file;
        int64_t records = 0;
        /// Its name has something like "(1)" or "copy".
        bool isMarked = false;
        /// Its name without that, in one case, and without .gz or the like.
        QString original;
    };

    std::map<std::string, Seen> byContent_;
    std::multimap<QString, Seen> byOriginal_;
};

} // namespace batchdesk
