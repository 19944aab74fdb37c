#pragma once

#include <QSplitter>

namespace batchdesk::ui {

/// Two panes with a hairline between them, which is remembered where it is dragged to.
class Panes final : public QSplitter {
public:
    enum class Side : uint8_t { Left, Right, Bottom };

    /// The side pane keeps its size, and the main one takes the rest. `name` is its key in the settings.
    Panes(const char* name, QWidget* main, Side side, QWidget* sidePane, int sideSize);

protected:
    QSplitterHandle* createHandle() override;
};

} // namespace batchdesk::ui
