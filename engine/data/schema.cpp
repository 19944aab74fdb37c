#include "engine/data/schema.h"

#include <QString>

#include <algorithm>

namespace batchdesk {

std::string comparableName(std::string_view name) {
    // Normalised, because macOS and Windows store the same Korean or accented name as different code points.
    QString text = QString::fromUtf8(name).normalized(QString::NormalizationForm_C).toCaseFolded();
    text.removeIf([](QChar c) { return c.isSpace() || c == u'_'; });
    return text.toStdString();
}

std::optional<size_t> findField(const Schema& schema, std::string_view name) {
    auto found = std::ranges::find(schema, name, &Field::name);
    if (found == schema.end()) {
        found = std::ranges::find(schema, comparableName(name), [](const Field& f) { return comparableName(f.name); });
    }
    return found == schema.end() ? std::nullopt : std::optional(static_cast<size_t>(found - schema.begin()));
}

std::vector<std::string> fieldNames(const Schema& schema) {
    std::vector<std::string> names;
    names.reserve(schema.size());
    for (const Field& field : schema) {
        names.push_back(field.name);
    }
    return names;
}

void addFields(FieldSet& set, const FieldSet& more) {
    set.resize(std::max(set.size(), more.size()));
    for (size_t i = 0; i < more.size(); ++i) {
        set[i] = set[i] || more[i];
    }
}

} // namespace batchdesk
