#include "tests/support/sheet_cells.h"

#include "engine/system/concat.h"
#include "tests/support/packing.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace batchdesk::test {

std::vector<std::map<char, std::string>> cellsOf(const std::string& workbook, int sheet) {
    QXmlStreamReader xml(
        QByteArray::fromStdString(unzipped(workbook).at(concat("xl/worksheets/sheet", sheet, ".xml"))));
    std::vector<std::map<char, std::string>> rows;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"row") {
            rows.emplace_back();
        } else if (xml.isStartElement() && xml.name() == u"c") {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QString kind = attributes.value("t").toString().replace("inlineStr", "s");
            QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            for (QRegularExpressionMatch match;
                 (match = QRegularExpression("_x([0-9A-F]{4})_").match(text, match.capturedStart() + 1)).hasMatch();) {
                text.replace(match.capturedStart(), match.capturedLength(),
                             QChar(match.captured(1).toUShort(nullptr, 16)));
            }
            if (!text.isEmpty()) {
                rows.back()[attributes.value("r").front().toLatin1()] =
                    concat(kind.isEmpty() ? "n" : kind.toStdString(), text.toStdString());
            }
        }
    }
    return xml.hasError() ? decltype(rows)() : rows;
}

} // namespace batchdesk::test
