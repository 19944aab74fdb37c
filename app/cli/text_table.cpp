#include "app/cli/text_table.h"

#include <QLocale>

#include <algorithm>
#include <iostream>

namespace batchdesk::cli {
namespace {

size_t widthOf(const std::string& text) {
    return static_cast<size_t>(QString::fromStdString(text).size());
}

} // namespace

TextTable::TextTable(std::vector<Heading> headings) : headings_(std::move(headings)), rows_(1) {
    std::ranges::transform(headings_, std::back_inserter(rows_.front()), &Heading::title);
}

void TextTable::print() const {
    if (rows_.size() == 1) {
        return;
    }
    std::vector<size_t> widths(headings_.size());
    for (const auto& row : rows_) {
        for (size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], widthOf(row[i]));
        }
    }
    for (const auto& row : rows_) {
        std::string line;
        for (size_t i = 0; i < row.size(); ++i) {
            const std::string fill(widths[i] - widthOf(row[i]), ' ');
            line += (headings_[i].align == Align::Left ? row[i] + fill : fill + row[i]) + "  ";
        }
        std::cout << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

std::string grouped(int64_t number) {
    return QLocale(QLocale::English).toString(qint64{number}).toStdString();
}

} // namespace batchdesk::cli
