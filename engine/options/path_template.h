#pragma once

#include "engine/options/template.h"
#include "engine/system/path.h"

namespace batchdesk {

/// The name of a file, with placeholders.
class PathTemplate {
public:
    enum class Wildcard : uint8_t { Refused, InFileName };

    /// Throws OptionError, also for a param whose value would lead out of its folder.
    PathTemplate(const PlacedText& source, const Params& params, Wildcard wildcard = Wildcard::Refused);
    explicit PathTemplate(const Options& options, std::string_view key = "path", Wildcard wildcard = Wildcard::Refused)
        : PathTemplate({.text = options.text(key), .place = options.place(key)}, options.params(), wildcard) {}

    /// The name that history and messages know the file by. Hidden values stay placeholders; see locate().
    [[nodiscard]] std::string expand(const Scope& scope) const { return template_.shown(scope); }
    /// Whether it is the path of `file` on some date and with some params. Throws Fault.
    [[nodiscard]] bool matches(const Path& file, const Path& root, const std::string& job) const;

    /// Whether one day's path differs from the next day's.
    [[nodiscard]] bool namesTheDay() const;
    /// Whether it has the month and the year as well, so that no two dates share a path.
    [[nodiscard]] bool namesTheDate() const;
    [[nodiscard]] bool hasWildcard() const { return hasWildcard_; }
    [[nodiscard]] bool namesTheRun() const { return template_.has(Template::Kind::RunId); }
    /// The leading folders that are the same for every date; empty if there are none.
    [[nodiscard]] std::string fixedFolder(const JobDate& day) const;
    [[nodiscard]] std::span<const Template::Part> parts() const { return template_.parts(); }
    [[nodiscard]] Place place() const { return template_.place(); }

private:
    Template template_;
    bool hasWildcard_;
};

/// Where the file is that expand() named. Throws Fault if a hidden value in its name is not set.
Path locate(const Path& root, std::string_view file);
/// The same for those who only look: a path that leads nowhere in place of the Fault.
Path locateIfPossible(const Path& root, std::string_view file);

/// 0 if it is absent.
uint64_t sizeOfFile(const Path& root, std::string_view file);

} // namespace batchdesk
