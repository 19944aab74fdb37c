#pragma once

#include "ui/look/list_model.h"
#include "ui/session/inquiry.h"

#include <QTimer>

namespace batchdesk::ui {

/// The ids of a list's rows. They never change, so threads share them.
using RowIds = std::shared_ptr<const std::vector<int64_t>>;

/// A list of any length, of which only the pages that are looked at are loaded.
template <class Item>
class PagedModel : public ListModel {
public:
    /// Runs in the lane.
    using Load = std::function<std::vector<Item>(Workspace&, std::span<const int64_t> ids)>;

    PagedModel(std::vector<ColumnHeading> headings, Lane& lane, const Lane::Failed& failed)
        : ListModel(std::move(headings)), inquiry_(lane, failed) {
        // All that one painting misses is asked for together.
        fetchSoon_.setSingleShot(true);
        fetchSoon_.callOnTimeout([this] { fetch(); });
    }

    [[nodiscard]] const RowIds& ids() const { return ids_; }

    /// If the rows are the same or only more, they are loaded again in place, and selection and scrolling stay.
    void setRows(RowIds ids, Load load) {
        load_ = std::move(load);
        inquiry_.cancel();
        const bool keepsRows = !ids_->empty() && ids->size() >= ids_->size() &&
                               std::ranges::equal(*ids_, std::span(*ids).first(ids_->size()));
        if (!keepsRows) {
            beginResetModel();
            ids_ = std::move(ids);
            pages_.clear();
            wanted_.clear();
            endResetModel();
        } else if (ids->size() > ids_->size()) {
            beginInsertRows({}, rows(), static_cast<int>(ids->size()) - 1);
            ids_ = std::move(ids);
            endInsertRows();
        }
        reload();
    }

    /// What is on show stays until it is replaced.
    void reload() {
        inquiry_.cancel();
        for (auto& [number, page] : pages_) {
            page.isFresh = false;
        }
        touch();
    }

protected:
    [[nodiscard]] virtual QVariant cellOf(const Item& item, int column, int role) const = 0;

    [[nodiscard]] int rows() const final { return static_cast<int>(ids_->size()); }
    [[nodiscard]] QVariant cell(size_t row, int column, int role) const final {
        const auto page = pages_.find(row / pageSize);
        if (page == pages_.end() || !page->second.isFresh) {
            wanted_.insert(row / pageSize);
            fetchSoon_.start(0);
        }
        const bool isThere = page != pages_.end() && row % pageSize < page->second.items.size();
        return isThere ? cellOf(page->second.items[row % pageSize], column, role) : QVariant();
    }

private:
    static constexpr size_t pageSize = 64;
    static constexpr size_t mostPages = 64;

    struct Page {
        std::vector<Item> items;
        bool isFresh = true;
    };

    void fetch() {
        if (inquiry_.isWaiting() || wanted_.empty()) {
            return;
        }
        const auto load = [ids = ids_, load = load_, wanted = std::exchange(wanted_, {})](Workspace& workspace,
                                                                                          const StopFlag&) {
            std::map<size_t, Page> pages;
            for (const size_t number : wanted) {
                const std::span<const int64_t> rest = std::span(*ids).subspan(number * pageSize);
                pages[number].items = load(workspace, rest.first(std::min(rest.size(), pageSize)));
            }
            return pages;
        };
        inquiry_.ask(load, [this](std::map<size_t, Page>& pages) {
            if (pages_.size() < mostPages) {
                pages.merge(pages_);
            }
            pages_ = std::move(pages);
            // Whatever is still missed is asked for again as it is painted.
            wanted_.clear();
            touch();
        });
    }

    RowIds ids_ = std::make_shared<std::vector<int64_t>>();
    Load load_;
    std::map<size_t, Page> pages_;
    mutable std::set<size_t> wanted_;
    mutable QTimer fetchSoon_;
    Inquiry inquiry_;
};

} // namespace batchdesk::ui
