#pragma once

#include "ui/forms/workbench.h"

#include <QTimer>

namespace batchdesk::ui {

/// Keeps a draft and its job file in step, and asks whenever that would lose something of either.
class JobDocument : public QObject {
    Q_OBJECT

public:
    /// What stands between the draft and the file.
    enum class Trouble : uint8_t { None, ChangedOnDisk, GoneFromDisk, HasKeptDraft };

    /// `bench` outlives it. Its questions are put over `page`.
    JobDocument(Workbench& bench, QWidget* page);
    ~JobDocument() override;
    JobDocument(const JobDocument&) = delete;
    JobDocument& operator=(const JobDocument&) = delete;

    void open(const JobDate& day);
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    [[nodiscard]] bool isModified() const;
    [[nodiscard]] Trouble trouble() const;

    /// `saved` is not called if it is given up or fails.
    void save(const std::function<void()>& saved = {});
    /// Asks whether to save or discard, if there is anything to.
    void confirmLeaving(const std::function<void()>& proceed);
    /// A file that has changed is loaded, unless the draft has changed too.
    void lookAtDisk();
    /// Takes what the trouble is about in place of the draft, as a step that can be undone.
    void takeOtherText();
    void dropKeptDraft();

signals:
    void opened();
    void stateChanged();

private:
    struct Consent {
        bool toMistake = false;
        /// What the file may hold.
        std::optional<std::string> expected;
    };

    void write(const Consent& consent, const std::function<void()>& saved);
    void finishSaving(const JobDraft& draft, const std::function<void()>& saved);
    void keepDraft();

    Workbench& bench_;
    QWidget* page_;
    bool isOpen_ = false;
    /// The text that the draft started from, and the one that the file was last seen to have.
    std::string base_;
    std::optional<std::string> onDisk_;
    /// From a time when the program ended without a chance to ask.
    std::optional<KeptDraft> keptDraft_;
    QTimer keepTimer_;
    Inquiry reading_;
};

} // namespace batchdesk::ui
