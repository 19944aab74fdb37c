#pragma once

#include "ui/look/list_model.h"
#include "ui/session/session.h"

namespace batchdesk::ui {

/// Six weeks of one job, a week to a row. They run on across months, so that the first of a month still shows the
/// weeks before it and a range can be dragged over the border.
class CalendarModel : public ListModel {
    Q_OBJECT

public:
    static constexpr int weeks = 6;

    /// `session` outlives it.
    explicit CalendarModel(const Session& session);

    [[nodiscard]] DateRange dates() const;
    /// Shows the weeks up to the one that has `last`.
    void endWith(Date last);
    /// Oldest first. Until they come, dates are blank.
    void setDays(const std::string& job, std::vector<Day> days);

    [[nodiscard]] Date dateAt(const QModelIndex& index) const;
    /// Not valid if it is not on show.
    [[nodiscard]] QModelIndex indexOf(Date date) const;
    /// Null until it has been looked up.
    [[nodiscard]] const Day* day(Date date) const;
    /// Nothing also for a date that is still to come and has nothing to say.
    [[nodiscard]] std::optional<Badge> badge(Date date) const;

protected:
    [[nodiscard]] int rows() const override { return weeks; }
    [[nodiscard]] QVariant cell(size_t row, int column, int role) const override;

private:
    const Session& session_;
    Date first_;
    std::string job_;
    std::vector<Day> days_;
};

} // namespace batchdesk::ui
