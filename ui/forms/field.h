#pragma once

#include "ui/forms/workbench.h"

#include <QWheelEvent>

class QComboBox;

namespace batchdesk::ui {

/// One key of one table of the draft. All that it refers to outlives its field.
struct Key {
    Workbench& bench;
    KeyPath path;
    const OptionSpec& spec;
    /// Of its table.
    const OptionSpecs& specs;

    /// Null if it is absent.
    [[nodiscard]] const OptionValue* value() const { return bench.draft().find(path); }
    /// As one text; empty if it is absent.
    [[nodiscard]] std::string text() const;
    /// Whether that is how its value could be typed.
    [[nodiscard]] bool holds(std::span<const std::string> lines) const;
    void type(std::vector<std::string> lines) const;
    /// The default is not written unless the key is there.
    void choose(const std::string& value) const;
};

/// The control for one key.
class FormField : public QWidget {
    Q_OBJECT

public:
    /// After any change to the draft, its own too.
    virtual void showValue() = 0;
    virtual void showMistake(const std::optional<Mistake>& mistake);
    /// Whether it has forms inside, which show their own mistakes and need the whole width.
    [[nodiscard]] virtual bool isGroup() const { return false; }
    /// Brings what is at `path` into view and gives it the keyboard.
    virtual void reveal(const KeyPath& /*path*/) { setFocus(); }

protected:
    explicit FormField(Key key) : key_(std::move(key)) {}

    [[nodiscard]] const Key& key() const { return key_; }
    /// Makes it the widget that has the key's name, the keyboard and the mark of a mistake.
    void setControl(QWidget* control);

private:
    Key key_;
};

/// A control that the mouse wheel leaves alone, so that scrolling a form changes nothing.
template <class Control>
class Steady final : public Control {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// A steady one.
QComboBox* makeComboBox(const QString& name, const QString& description);

} // namespace batchdesk::ui
