#pragma once

#include "engine/workspace/workspace.h"
#include "ui/look/list_model.h"

namespace batchdesk::ui {

class DayModel final : public ListModel {
    Q_OBJECT

public:
    enum Column : uint8_t { DateColumn, StateColumn, ReadColumn, SkippedColumn };

    explicit DayModel(QObject* parent = nullptr);

    void setDays(const std::vector<Day>& days) { replaceRows(days_, days, &Day::date); }
    [[nodiscard]] Date dateAt(int row) const { return days_[static_cast<size_t>(row)].date; }

protected:
    [[nodiscard]] int rows() const override { return static_cast<int>(days_.size()); }
    [[nodiscard]] QVariant cell(size_t row, int column, int role) const override;

private:
    std::vector<Day> days_;
};

} // namespace batchdesk::ui
