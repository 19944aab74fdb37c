#pragma once

#include "ui/look/list_model.h"
#include "ui/look/surface.h"
#include "ui/parts/desk.h"

namespace batchdesk::ui {

class RowView;

/// The Overview and the jobs, each with the worst of its news.
class Sidebar : public Surface {
    Q_OBJECT

public:
    explicit Sidebar(Desk desk);

signals:
    void newJobWanted();
    /// By a click or Enter, after which the keyboard belongs in the screen.
    void entered();

private:
    struct Entry {
        /// Empty for the Overview.
        std::string job{};
        Badge badge{};
        QString description{};
    };

    void showJobs();
    void showPlace();
    void open(const std::string& name);

    Desk desk_;
    ItemModel<Entry>* model_;
    RowView* list_;
    bool isFollowing_ = false;
};

} // namespace batchdesk::ui
