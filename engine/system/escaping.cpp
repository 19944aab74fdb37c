#include "engine/system/escaping.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace batchdesk {

std::string percentEncoded(std::string_view text) {
    return QUrl::toPercentEncoding(QString::fromUtf8(text)).toStdString();
}

std::string jsonEscaped(std::string_view text) {
    const QByteArray inList = QJsonDocument(QJsonArray{QString::fromUtf8(text)}).toJson(QJsonDocument::Compact);
    return inList.sliced(2).chopped(2).toStdString();
}

std::string xmlEscaped(std::string_view text) {
    return QString::fromUtf8(text).toHtmlEscaped().replace('\'', "&#39;").toStdString();
}

std::string withoutPassword(const std::string& url) {
    // People leave a slash in a password unescaped, so only what looks like a port ends the search.
    static const QRegularExpression password(R"(^(\w+://[^/:@]*):(?!\d+/).*@)");
    return QString::fromStdString(url).replace(password, "\\1@").toStdString();
}

} // namespace batchdesk
