#pragma once

// How the engine's values are spelt in history's columns.

#include "engine/data/format_value.h"
#include "engine/data/parse_value.h"
#include "engine/pipeline/run_json.h"
#include "engine/system/clock.h"
#include "engine/system/concat.h"
#include "engine/system/errors.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>

namespace batchdesk::stored {

[[noreturn]] inline void failAsDamaged(std::string_view value) {
    throw Fault(concat("The history is damaged: it holds \"", value, "\" where that cannot be."));
}

template <class Enum, size_t Count>
Enum named(const std::array<std::string_view, Count>& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        failAsDamaged(name);
    }
    return static_cast<Enum>(found - names.begin());
}

inline Date date(std::string_view text) {
    const std::optional<Date> parsed = parseDate(text);
    if (!parsed) {
        failAsDamaged(text);
    }
    return *parsed;
}

inline Instant instant(int64_t milliseconds) {
    return Instant(std::chrono::milliseconds(milliseconds));
}

inline int64_t milliseconds(Instant instant) {
    return instant.time_since_epoch().count();
}

inline std::string json(const Params& params) {
    return params.empty() ? "" : QJsonDocument(toJson(params)).toJson(QJsonDocument::Compact).toStdString();
}

inline Params params(const std::string& json) {
    Params result;
    const QJsonObject object =
        json.empty() ? QJsonObject() : QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
    for (const QString& name : object.keys()) {
        result.emplace(name.toStdString(), object[name].toString().toStdString());
    }
    return result;
}

} // namespace batchdesk::stored
