#include "engine/workspace/rewrite.h"

#include "engine/data/utf8.h"
#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {

std::optional<SkipReason> whyRefused(RecordForm& form, const SkippedLine& line, std::string_view text) {
    // That is how bytes which are not text come back from an editor.
    if (text.find("\uFFFD") != std::string_view::npos && !isValidUtf8(line.record.raw)) {
        return SkipReason{.cause = SkipCause::Encoding,
                          .text = phrase("The line still has characters that could not be read (\uFFFD). Type them "
                                         "again, or set the job's `encoding`.")};
    }
    if (line.isAtEnd && form.isLabelledTotal(text)) {
        return totalLineReason();
    }
    return form.read(text);
}

Rewrite::Rewrite(std::string field, Match match, const std::string& sought, const std::string& replacement)
    : field_(std::move(field)),
      match_(match),
      sought_(QString::fromStdString(sought)),
      replacement_(QString::fromStdString(replacement)),
      pattern_(match == Match::Pattern ? sought_ : QString(), QRegularExpression::UseUnicodePropertiesOption) {
    if (!pattern_.isValid()) {
        throw UsageError(phrase("The pattern is not valid: %1.", pattern_.errorString().toStdString()));
    }
}

std::optional<std::string> Rewrite::applyTo(RecordForm& form, std::string_view text) const {
    RecordField field{.name = {}, .value = std::string(text)};
    size_t position = 0;
    if (!field_.empty()) {
        const std::vector<RecordField> fields = form.fields(text);
        const auto found = std::ranges::find(fields, field_, &RecordField::name);
        if (found == fields.end()) {
            return std::nullopt;
        }
        field = *found;
        position = static_cast<size_t>(found - fields.begin());
    }
    const QString before = QString::fromStdString(field.value);
    const QString after = changed(before);
    if (after == before) {
        return std::nullopt;
    }
    return field_.empty() ? after.toStdString() : form.withField(text, position, after.toStdString());
}

std::string Rewrite::description() const {
    constexpr std::array<std::string_view, 4> verbs = {" is ", " contains ", " matches ", " is anything"};
    return concat(field_.empty() ? "the line" : field_, verbs.at(static_cast<size_t>(match_)),
                  match_ == Match::Anything ? "" : concat('"', sought_.toStdString(), '"'), " → \"",
                  replacement_.toStdString(), '"');
}

QString Rewrite::changed(QString value) const {
    switch (match_) {
    case Match::Whole: return value == sought_ ? replacement_ : value;
    case Match::Part: return sought_.isEmpty() ? value : value.replace(sought_, replacement_);
    case Match::Pattern: return sought_.isEmpty() ? value : value.replace(pattern_, replacement_);
    case Match::Anything: break;
    }
    return replacement_;
}

} // namespace batchdesk
