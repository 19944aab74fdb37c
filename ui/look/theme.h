#pragma once

#include <QObject>

namespace batchdesk::ui {

enum class Appearance : uint8_t { System, Light, Dark };

/// Gives the application its light or dark look, and keeps it in step with the system's.
class Theme : public QObject {
    Q_OBJECT

public:
    /// The application's own, which is applied when it is first asked for.
    static Theme& instance();

    [[nodiscard]] Appearance appearance() const { return appearance_; }
    /// It is remembered.
    void setAppearance(Appearance appearance);

private:
    explicit Theme(QObject* parent);
    void apply();

    Appearance appearance_;
    bool systemIsDark_;
    std::optional<bool> isDark_;
};

} // namespace batchdesk::ui
