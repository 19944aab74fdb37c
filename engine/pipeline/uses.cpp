#include "engine/pipeline/uses.h"

#include <QRegularExpression>

namespace batchdesk {

Uses& Uses::operator+=(const Uses& other) {
    files.insert(files.end(), other.files.begin(), other.files.end());
    sql += other.sql.empty() ? "" : other.sql + '\n';
    anything |= other.anything;
    return *this;
}

bool Uses::namesTable(const std::string& table) const {
    const QString name = QRegularExpression::escape(QString::fromStdString(table).section('.', -1));
    return QString::fromStdString(sql).contains(
        QRegularExpression(QString(R"((?<!\w)%1(?!\w))").arg(name),
                           QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption));
}

} // namespace batchdesk
