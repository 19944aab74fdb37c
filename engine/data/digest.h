#pragma once

#include <QCryptographicHash>

#include <string>

namespace batchdesk {

/// The first half of the text's SHA-256, in hexadecimal. History stores these, so it must never change.
inline std::string digestOf(std::string_view text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(16).toHex().toStdString();
}

} // namespace batchdesk
