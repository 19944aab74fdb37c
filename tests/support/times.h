#pragma once

#include "engine/data/qt_date.h"

namespace batchdesk::test {

/// From ISO 8601 with an offset.
inline Instant at(std::string_view iso) {
    return toInstant(QDateTime::fromString(QString::fromUtf8(iso), Qt::ISODate));
}

} // namespace batchdesk::test
