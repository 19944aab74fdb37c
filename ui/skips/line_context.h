#pragma once

#include "engine/workspace/skip_browser.h"
#include "ui/look/surface.h"

class QLineEdit;

namespace batchdesk::ui {

class Label;

/// A record's text, which can be edited, between the lines around it in the file.
class LineContext : public Surface {
    Q_OBJECT

public:
    static constexpr int reach = 2;

    LineContext();

    [[nodiscard]] QLineEdit* text() const { return text_; }
    /// `around` is empty while they are being read, or if they cannot be.
    void setLines(int64_t line, const std::vector<NumberedLine>& around);

private:
    QLineEdit* text_;
    /// From the top; the record's own is in the middle, and has no text here.
    std::array<Label*, (2 * reach) + 1> numbers_{};
    std::array<Label*, (2 * reach) + 1> lines_{};
};

} // namespace batchdesk::ui
