#pragma once

#include "ui/forms/workbench.h"

namespace batchdesk::ui {

class Label;

/// The first stage of a new job: how its files are named and read, as proposed from one of them.
class FileStage : public QWidget {
    Q_OBJECT

public:
    /// `bench` outlives it.
    explicit FileStage(Workbench& bench);

    /// Gives the workbench a new job.
    void start(const Path& sample);
    /// Those that have a file.
    [[nodiscard]] const std::vector<Date>& dates() const { return dates_; }
    [[nodiscard]] bool isProposing() const { return proposal_.isWaiting(); }

signals:
    void proposed();

private:
    void takeChoice(const KeyPath& key);
    void proposeAgain();
    void findDates();

    Workbench& bench_;
    Label* found_;
    std::string file_;
    std::optional<Date> date_;
    /// The reader's keys that the operator has set or cleared, which no proposal overrules.
    std::set<std::string> chosen_;
    /// Of the last proposal, and the operator's own columns for each layout that the file has been read as having.
    std::vector<std::string> layout_;
    std::map<std::vector<std::string>, std::optional<OptionValue>> ownColumns_;
    std::optional<std::string> searchedPath_;
    std::vector<Date> dates_;
    Inquiry proposal_;
    Inquiry search_;
};

} // namespace batchdesk::ui
