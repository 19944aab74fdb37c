#pragma once

#include <QAbstractTableModel>

#include <algorithm>
#include <vector>

namespace batchdesk::ui {

struct ColumnHeading {
    QString title;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// A flat, read-only table. A subclass gives the number of rows and each cell.
class ListModel : public QAbstractTableModel {
public:
    ListModel(std::vector<ColumnHeading> headings, QObject* parent)
        : QAbstractTableModel(parent), headings_(std::move(headings)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : rows(); }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : static_cast<int>(headings_.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const final {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
            return {};
        }
        const ColumnHeading& heading = headings_[static_cast<size_t>(section)];
        if (role == Qt::TextAlignmentRole) {
            return static_cast<int>(heading.alignment);
        }
        return role == Qt::DisplayRole ? heading.title : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const final {
        if (!index.isValid()) {
            return {};
        }
        return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role)
                                             : cell(static_cast<size_t>(index.row()), index.column(), role);
    }

protected:
    [[nodiscard]] virtual int rows() const = 0;
    [[nodiscard]] virtual QVariant cell(size_t row, int column, int role) const = 0;

    /// Resets the model only if the rows are others than before, so that a refresh keeps selection and scrolling.
    template <class Item, class Key>
    void replaceRows(std::vector<Item>& items, std::vector<Item> fresh, Key key) {
        if (!std::ranges::equal(items, fresh, {}, key, key)) {
            beginResetModel();
            items = std::move(fresh);
            endResetModel();
        } else if (!items.empty()) {
            items = std::move(fresh);
            emit dataChanged(index(0, 0), index(rows() - 1, columnCount() - 1));
        }
    }

private:
    std::vector<ColumnHeading> headings_;
};

} // namespace batchdesk::ui
