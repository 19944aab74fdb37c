#pragma once

#include "engine/editing/recipe.h"
#include "ui/forms/workbench.h"

class QButtonGroup;
class QComboBox;
class QLineEdit;

namespace batchdesk::ui {

class Form;
class Label;

/// The second stage of a new job: what it makes, and its name.
class GoalStage : public QWidget {
    Q_OBJECT

public:
    /// `bench` outlives it.
    explicit GoalStage(Workbench& bench);

    /// While the workbench's preview is the reader's. What was chosen before stays as far as the columns allow.
    void start();
    /// Empty if there is nothing wrong with it.
    void showRefusalOfName(const QString& why);

private:
    QLayout* makeGoals();
    void takeChoices();
    void takeName();
    void showRecipe(Recipe::Goal earlier);

    Workbench& bench_;
    Recipe recipe_;
    QButtonGroup* goals_;
    QLineEdit* name_;
    Label* refusal_;
    QComboBox* amount_;
    QComboBox* key_;
    QWidget* amountLine_;
    QWidget* keyLine_;
};

} // namespace batchdesk::ui
