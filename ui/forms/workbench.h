#pragma once

#include "engine/editing/preview.h"
#include "ui/forms/draft.h"
#include "ui/parts/desk.h"

namespace batchdesk::ui {

/// A draft, with what the engine has found out about it: its mistakes, and a preview of the part that is in view.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Desk desk);

    [[nodiscard]] const Desk& desk() const { return desk_; }
    [[nodiscard]] const Path& root() const { return desk_.session.folders().root; }
    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] Draft& draft() { return draft_; }
    [[nodiscard]] const std::string& job() const { return job_; }
    [[nodiscard]] const JobPart& part() const { return part_; }
    [[nodiscard]] Date date() const { return date_; }
    /// For whatever reads the sample. A preview waits behind it.
    [[nodiscard]] Lane& lane() { return lane_; }

    void setJob(const std::string& name, Date date);
    void setDate(Date date);
    void lookAt(const JobPart& part);

    /// The first of the whole job.
    [[nodiscard]] const std::optional<Mistake>& mistake() const { return mistake_; }
    /// That one or the previewed part's, if it is at `path` or inside it.
    [[nodiscard]] std::optional<Mistake> mistakeWithin(const KeyPath& path) const;
    [[nodiscard]] const Preview& preview() const { return preview_; }
    /// Whether the mistake and the preview are still those of an earlier draft or part.
    [[nodiscard]] bool isBehind() const { return check_.isWaiting() || look_.isWaiting(); }
    /// Of the reader that is in view, if it reads a file.
    [[nodiscard]] bool canProposeColumns(const KeyPath& reader) const;
    /// Adds the file's columns that the reader lacks.
    void proposeColumns(const KeyPath& reader);

signals:
    void mistakesChanged();
    void previewChanged();

private:
    void check();
    void look();

    Desk desk_;
    Catalog catalog_ = builtInCatalog();
    Draft draft_;
    std::string job_;
    JobPart part_;
    Date date_;
    std::optional<Mistake> mistake_;
    Preview preview_;
    Lane lane_;
    Inquiry check_;
    Inquiry look_;
    Inquiry proposal_;
};

} // namespace batchdesk::ui
