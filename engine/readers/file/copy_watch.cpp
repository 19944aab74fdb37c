#include "engine/readers/file/copy_watch.h"

#include "engine/readers/text/byte_stream.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>

#include <ranges>

namespace batchdesk {
namespace {

/// As orders_resend.txt is after orders.csv, and orders10.csv is not after orders1.csv.
bool isNamedAfter(QString first, QString second) {
    static const QRegularExpression extensions(R"((\.[a-z]+)+$)");
    const auto [shorter, longer] = std::ranges::minmax({first.remove(extensions), second.remove(extensions)});
    return longer == shorter || (longer.startsWith(shorter) && !longer[shorter.size()].isDigit());
}

[[noreturn]] void failAsCopy(const std::string& one, const std::string& other) {
    throw Fault(phrase("%1 seems to be a copy of %2, so their records would count twice. Take one of them away or, if "
                       "both count, give it a name of its own.",
                       one, other));
}

} // namespace

std::optional<std::string> CopyWatch::add(const InputVersion& input, int64_t records) {
    if (records == 0) {
        return std::nullopt;
    }
    static const QRegularExpression marks(R"( ?\(\d+\)|^copy of |(?: - | |_)(?:copy|kopie|copie|복사본)(?=[ .]))");
    const Path name = toPath(input.file).filename();
    const QString whole = QString::fromStdString(toUtf8(isCompressed(input.file) ? name.stem() : name)).toCaseFolded();
    const Seen own{.file = input.file,
                   .records = records,
                   .isMarked = whole.contains(marks),
                   .original = QString(whole).remove(marks)};
    const auto [first, last] = byOriginal_.equal_range(own.original);
    for (const Seen& other : std::ranges::subrange(first, last) | std::views::values) {
        // Files that are all numbered in brackets may be parts, as Windows renames several at once so.
        const bool isOneFile =
            !own.isMarked && other.records == records && !(isCompressed(own.file) && isCompressed(other.file));
        if (own.isMarked != other.isMarked || isOneFile) {
            failAsCopy(own.file, other.file);
        }
    }
    byOriginal_.emplace(own.original, own);
    const auto [twin, isFirst] = byContent_.emplace(input.fingerprint, own);
    if (!isFirst && isNamedAfter(twin->second.original, own.original)) {
        failAsCopy(own.file, twin->second.file);
    }
    return isFirst ? std::nullopt : std::optional(phrase("It has the same content as %1.", twin->second.file));
}

} // namespace batchdesk
