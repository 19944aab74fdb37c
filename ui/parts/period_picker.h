#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace batchdesk::ui {

/// One job or all, and some dates.
class PeriodPicker : public QWidget {
    Q_OBJECT

public:
    /// `session` outlives it.
    explicit PeriodPicker(const Session& session);

    /// The shortest of its ready-made periods, from thirty days up, that has the date; or else thirty days up to it.
    static DateRange usualAround(Date date);

    /// Without changed().
    void set(const std::string& job, DateRange dates);
    /// Empty for all.
    [[nodiscard]] std::string job() const;
    [[nodiscard]] DateRange dates() const;
    [[nodiscard]] bool isValid() const;

signals:
    void changed();

private:
    const Session& session_;
    QComboBox* job_;
    QComboBox* span_;
    QDateEdit* from_;
    QDateEdit* to_;
};

} // namespace batchdesk::ui
