#include "engine/options/path_template.h"

#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QRegularExpression>
#include <absl/strings/str_split.h>

#include <algorithm>

namespace batchdesk {
namespace {

using Kind = Template::Kind;

bool hasControlCharacter(std::string_view text) {
    return std::ranges::any_of(text, [](uint8_t c) { return c < ' '; });
}

bool staysInItsFolder(const std::string& value, bool startsThePath) {
    const std::vector<std::string> names = absl::StrSplit(value, absl::ByAnyChar("/\\"));
    const auto leadsUp = [](const std::string& name) {
        return !name.empty() && name.find_first_not_of(". ") == std::string::npos;
    };
    return std::ranges::none_of(names, leadsUp) && !(names.front().empty() && (startsThePath || names.size() > 1)) &&
           value.find_first_of(":*{}") == std::string::npos && !hasControlCharacter(value);
}

QString resolvedText(const Path& path) {
    return QString::fromStdString(toUtf8(normalised(resolved(path))));
}

} // namespace

PathTemplate::PathTemplate(const PlacedText& source, const Params& params, Wildcard wildcard)
    : template_(source, params, Template::Style::Strict), hasWildcard_(source.text.find('*') != std::string::npos) {
    const std::string& text = source.text;
    if (text.empty() || text.ends_with('/') || hasControlCharacter(text)) {
        throw OptionError(place(),
                          phrase("A path must name a file. Write folders with forward slashes: \"input/orders.csv\"."));
    }
    if (const size_t star = text.find('*'); star != std::string::npos) {
        if (wildcard == Wildcard::Refused) {
            throw OptionError(place(), phrase("This path must name one file, so it cannot hold `*`."));
        }
        if (text.find_first_of("/\\", star) != std::string::npos) {
            throw OptionError(place(), phrase("`*` can stand in the name of a file, but not in that of a folder."));
        }
    }
    for (const Template::Part& part : template_.parts()) {
        if (part.kind == Kind::Param && !staysInItsFolder(part.text, &part == template_.parts().data())) {
            throw OptionError(
                place(),
                phrase("The param %1 is \"%2\", which could lead this path out of its folder. Give it a plain name.",
                       part.name, part.text));
        }
    }
}

bool PathTemplate::matches(const Path& file, const Path& root, const std::string& job) const {
    // What varies is first spelt as a control character, which no path holds, so that the rest can be resolved.
    std::string outline;
    for (const Template::Part& part : template_.parts()) {
        const bool isFixed = part.kind == Kind::Literal || part.kind == Kind::Job || part.kind == Kind::Hidden;
        const std::string mark(part.kind == Kind::Param ? "\1" : "\2");
        outline += isFixed ? part.revealed({.day = {.job = job, .date = {}}}) : mark;
    }
    const QString pattern = QRegularExpression::escape(resolvedText(pathIn(root, toPath(outline))))
                                .replace("\\\1", ".*")
                                .replace("\\*", "[^/]*")
                                .replace(QRegularExpression("(\\\\\2)+"), "[0-9]+");
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption)
        .match(resolvedText(file))
        .hasMatch();
}

bool PathTemplate::namesTheDay() const {
    return template_.has(Kind::Day) || template_.has(Kind::ShortDay);
}

bool PathTemplate::namesTheDate() const {
    return namesTheDay() && (template_.has(Kind::Month) || template_.has(Kind::ShortMonth)) &&
           (template_.has(Kind::Year) || template_.has(Kind::ShortYear));
}

std::string PathTemplate::fixedFolder(const JobDate& day) const {
    std::string text;
    for (const Template::Part& part : template_.parts()) {
        if (part.kind >= Kind::RunId && part.kind <= Kind::ShortDay) {
            break;
        }
        text += part.shown({.day = day});
    }
    return text.substr(0, text.find_last_of("/\\") + 1);
}

Path locate(const Path& root, std::string_view file) {
    std::string revealed;
    while (true) {
        const size_t open = std::min(file.find("{env:"), file.find("{secret:"));
        const size_t close = file.find('}', open);
        if (close == std::string_view::npos) {
            return pathIn(root, toPath(revealed.append(file)));
        }
        revealed.append(file.substr(0, open)).append(secrets::reveal(file.substr(open + 1, close - open - 1)));
        file.remove_prefix(close + 1);
    }
}

Path locateIfPossible(const Path& root, std::string_view file) {
    try {
        return locate(root, file);
    } catch (const Fault&) {
        return {};
    }
}

uint64_t sizeOfFile(const Path& root, std::string_view file) {
    std::error_code absent;
    const uintmax_t size = std::filesystem::file_size(locateIfPossible(root, file), absent);
    return absent ? 0 : size;
}

} // namespace batchdesk
