#pragma once

#include "ui/parts/desk.h"
#include "ui/parts/paged_model.h"
#include "ui/parts/question.h"

class QComboBox;

namespace batchdesk::ui {

class RowView;

/// Find-and-replace across many skipped lines, with a preview of each before and after.
class ReplaceDialog : public Question {
    Q_OBJECT

public:
    using Apply = std::function<void(const Rewrite& rule, const std::string& note)>;

    /// It starts from the field numbered `proposed` of one of the lines, or from the whole line if there is none.
    ReplaceDialog(const Desk& desk, QWidget* parent, RunId run, RowIds lines, const std::vector<RecordField>& fields,
                  size_t proposed, const Apply& apply);

private:
    [[nodiscard]] Rewrite rule() const;
    void preview();
    void showPreview(const RewritePreview& preview);
    void refuse(const QString& message);

    RunId run_;
    RowIds lines_;
    QComboBox* field_;
    QComboBox* match_;
    QLineEdit* sought_;
    QLineEdit* replacement_;
    ItemModel<RewrittenLine>* samples_;
    RowView* list_;
    Label* summary_;
    QPushButton* apply_ = nullptr;
    Inquiry inquiry_;
};

} // namespace batchdesk::ui
