#include "ui/look/list_model.h"

#include "ui/look/row_view.h"
#include "ui/look/words.h"

namespace batchdesk::ui {

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const ColumnHeading& heading = headings_[static_cast<size_t>(section)];
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(heading.alignment);
    }
    return role == Qt::DisplayRole ? heading.title : QVariant();
}

QVariant ListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto own = [&](int asked) { return cell(static_cast<size_t>(index.row()), index.column(), asked); };
    switch (role) {
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case Qt::ToolTipRole: return Words::tooltip(own(role).toString());
    case Qt::AccessibleDescriptionRole: return own(DetailRole);
    default: return own(role);
    }
}

void ListModel::setTitle(int column, const QString& title) {
    if (std::exchange(headings_.at(static_cast<size_t>(column)).title, title) != title) {
        emit headerDataChanged(Qt::Horizontal, column, column);
    }
}

void ListModel::touch() {
    if (rows() > 0) {
        emit dataChanged(index(0, 0), index(rows() - 1, columnCount() - 1));
    }
}

} // namespace batchdesk::ui
