#pragma once

#include "engine/system/path.h"

#include <QRegularExpression>

#include <string>
#include <vector>

namespace batchdesk {

/// The name of a file, in whose last part `*` stands for anything.
class FilePattern {
public:
    explicit FilePattern(const std::string& pattern, Qt::CaseSensitivity letterCase = Qt::CaseInsensitive);

    /// Hidden files, which those of runs under way are, and Excel's lock files match only if it starts as they do.
    [[nodiscard]] bool matches(const std::string& file) const;
    /// The files that match, in order. Throws Fault if the folder cannot be read.
    [[nodiscard]] std::vector<std::string> find(const Path& root) const;
    /// Sorts in name order, in which 9 comes before 10, and a.csv before "a (2).csv".
    [[nodiscard]] std::pair<QString, QString> orderOf(const std::string& file) const;
    /// A file that matches, with its folder spelt as the pattern spells it.
    [[nodiscard]] std::string inItsFolder(const std::string& file) const;

private:
    [[nodiscard]] bool matchesName(const QString& name) const;

    std::string folder_;
    /// What stands before the first `*`, and after the last.
    QString prefix_;
    QString suffix_;
    QRegularExpression name_;
};

/// `file` if it is there, or else the one whose name differs from it only in letter case, or else `file`.
/// Throws Fault if there are several such.
std::string asSpeltOnDisk(const Path& root, const std::string& file);

} // namespace batchdesk
