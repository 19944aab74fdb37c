#pragma once

#include "engine/editing/job_draft.h"

#include <QUndoStack>

namespace batchdesk::ui {

/// The job that is being edited, and the way back through its changes.
class Draft : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(JobDraft&)>;

    [[nodiscard]] const JobDraft& now() const { return now_; }
    /// Null while the text is not TOML. It lasts until the next change.
    [[nodiscard]] const TomlText* toml() const { return toml_ ? &*toml_ : nullptr; }
    /// Null if it is absent.
    [[nodiscard]] const OptionValue* find(const KeyPath& path) const { return toml_ ? toml_->find(path) : nullptr; }
    [[nodiscard]] QUndoStack& history() { return history_; }

    /// With no way back.
    void reset(const JobDraft& draft);
    void change(const Change& change);
    /// A burst of changes to one key is one step back. Each is made to the job as it was before the first, so that a
    /// value which is cleared and typed again keeps its place and its comment.
    void type(const KeyPath& key, const Change& change);
    /// A burst of one.
    void changeOnce(const KeyPath& key, const Change& change);
    void endBurst() { burst_.reset(); }
    /// Part of the last step back.
    void amend(const Change& change);

signals:
    void changed();
    /// After changed(), if it was to one key.
    void typed(const batchdesk::KeyPath& key);
    void refused(const QString& why);

private:
    class Step;

    /// False if it was refused.
    bool apply(const Change& change, JobDraft base, bool continuesLastStep);
    void show(const JobDraft& draft);

    JobDraft now_;
    std::optional<TomlText> toml_;
    QUndoStack history_;
    struct Burst {
        KeyPath key;
        JobDraft base;
        bool hasStep = false;
    };
    std::optional<Burst> burst_;
};

} // namespace batchdesk::ui
