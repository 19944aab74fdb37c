#pragma once

#include <QCoreApplication>

#include <vector>

namespace batchdesk::ui {

/// The language of the window, which each account chooses for itself.
class Languages {
    Q_DECLARE_TR_FUNCTIONS(Languages)

public:
    struct Choice {
        /// Such as "ko". Empty for the system's.
        QString code;
        QString name;
    };

    static std::vector<Choice> choices();
    static QString chosen();
    static void choose(const QString& code);
    /// Whether use() would change anything.
    static bool isAnotherChosen();
    /// For the texts that are made from now on.
    static void use();
};

} // namespace batchdesk::ui
