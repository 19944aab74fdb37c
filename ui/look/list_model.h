#pragma once

#include <QAbstractTableModel>

#include <algorithm>
#include <functional>
#include <vector>

namespace batchdesk::ui {

struct ColumnHeading {
    QString title{};
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// A flat, read-only table. A subclass gives the number of rows and each cell.
class ListModel : public QAbstractTableModel {
public:
    explicit ListModel(std::vector<ColumnHeading> headings) : headings_(std::move(headings)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : rows(); }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : static_cast<int>(headings_.size());
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const final;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const final;

    void setTitle(int column, const QString& title);
    /// Tells the views that any cell may have changed.
    void touch();

protected:
    /// Only while the model is being reset.
    void setHeadings(std::vector<ColumnHeading> headings) { headings_ = std::move(headings); }
    [[nodiscard]] virtual int rows() const = 0;
    /// A tool tip is plain text, and is kept so.
    [[nodiscard]] virtual QVariant cell(size_t row, int column, int role) const = 0;

private:
    std::vector<ColumnHeading> headings_;
};

/// A table with a row for each item of a list.
template <class Item>
class ItemModel final : public ListModel {
public:
    using Cell = std::function<QVariant(const Item&, int column, int role)>;

    ItemModel(std::vector<ColumnHeading> headings, Cell cell)
        : ListModel(std::move(headings)), cell_(std::move(cell)) {}

    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    [[nodiscard]] const Item& at(const QModelIndex& index) const { return items_.at(static_cast<size_t>(index.row())); }

    /// Resets the model only if the rows are others than before, so that a refresh keeps selection and scrolling.
    template <class Key>
    void setItems(std::vector<Item> items, Key key) {
        if (std::ranges::equal(items_, items, {}, key, key)) {
            items_ = std::move(items);
            touch();
        } else {
            beginResetModel();
            items_ = std::move(items);
            endResetModel();
        }
    }

protected:
    [[nodiscard]] int rows() const override { return static_cast<int>(items_.size()); }
    [[nodiscard]] QVariant cell(size_t row, int column, int role) const override {
        return cell_(items_[row], column, role);
    }

private:
    Cell cell_;
    std::vector<Item> items_;
};

} // namespace batchdesk::ui
