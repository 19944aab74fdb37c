#pragma once

#include <QPlainTextEdit>

#include <span>

class QCompleter;
class QStringListModel;

namespace batchdesk::ui {

/// Text that is as tall as its lines, completes names, and underlines a mistake.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Shape : uint8_t { OneValue, Passage, Lines };
    /// What can be completed: a word of an expression, or a whole line.
    enum class Unit : uint8_t { Word, Line };

    explicit TextBox(Shape shape);

    /// A line may hold line ends of its own, which show as soft breaks.
    [[nodiscard]] std::vector<std::string> lines() const;
    /// Without edited().
    void setLines(std::span<const std::string> lines);
    void setCompletions(Unit unit, std::function<QStringList()> names);
    /// At the cursor, or as a line of its own.
    void insertName(const QString& name);
    /// `item` counts the lines that are not blank, and `offset` bytes from there. Nothing for none.
    void underline(std::optional<size_t> item, std::optional<size_t> offset);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, sizeHint().height()}; }

signals:
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QString typedName() const;
    void offerCompletions();
    void complete(const QString& name);

    Shape shape_;
    Unit unit_ = Unit::Word;
    std::function<QStringList()> names_;
    QStringListModel* offers_;
    QCompleter* completer_;
    bool isSetting_ = false;
};

/// With line feeds between its paragraphs, and unlike toPlainText() with its no-break spaces.
QString exactText(const QTextDocument& document);

/// Leaves the keys for undo and redo to the window, which takes back whole changes to the job.
void leaveUndoToWindow(QWidget* edit);

} // namespace batchdesk::ui
