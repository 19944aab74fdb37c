#include "ui/new_job/goal_stage.h"

#include "engine/toml/values.h"
#include "ui/forms/form.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QScrollArea>

namespace batchdesk::ui {
namespace {

using Goal = Recipe::Goal;

QWidget* lineOf(const QString& label, QWidget* control) {
    auto* name = new Label(TextRole::Body, label);
    name->setFixedWidth(letters(19));
    name->setBuddy(control);
    return filled(new QWidget, row(12, {name, {control, 1}}));
}

} // namespace

GoalStage::GoalStage(Workbench& bench)
    : bench_(bench),
      goals_(new QButtonGroup(this)),
      name_(makeLineEdit("jobName", tr("The job’s name"))),
      refusal_((new Label(TextRole::Caption))->asParagraph()),
      amount_(makeComboBox("amount", tr("Add up"))),
      key_(makeComboBox("key", tr("By"))),
      amountLine_(lineOf(tr("Add up"), amount_)),
      keyLine_(lineOf(tr("By"), key_)) {
    refusal_->setObjectName("refusal");
    refusal_->setTone(Tone::Bad);
    refusal_->hide();
    const auto takes = [](const OptionSpec& spec) { return spec.required || spec.look.meaning == Meaning::Password; };
    auto* form = new Form(
        bench, {.path = writerOfNewJob(), .meaning = Meaning::Writer, .width = Form::Width::Narrow, .takes = takes});
    QBoxLayout* details =
        row(gap::large,
            {{column(gap::small, {lineOf(tr("The job’s name"), name_), refusal_, amountLine_, keyLine_, room}), 1},
             {column(0, {form, room}), 1}});
    filled(this, column(0, {makeScrollArea(filled(new QWidget, column(gap::medium, {makeGoals(), {details, 1}}),
                                                  {gap::large, gap::medium, gap::large, 12}))}));
    connect(goals_, &QButtonGroup::idClicked, this, &GoalStage::takeChoices);
    connect(amount_, &QComboBox::activated, this, &GoalStage::takeChoices);
    connect(key_, &QComboBox::activated, this, &GoalStage::takeChoices);
    connect(name_, &QLineEdit::textEdited, this, &GoalStage::takeName);
}

QLayout* GoalStage::makeGoals() {
    auto* grid = new QGridLayout;
    grid->setSpacing(gap::small);
    const auto add = [&](Goal goal, QPushButton* button) {
        button->setCheckable(true);
        goals_->addButton(button, static_cast<int>(goal));
        grid->addWidget(button, static_cast<int>(goal) / 2, static_cast<int>(goal) % 2);
        grid->setColumnStretch(static_cast<int>(goal) % 2, 1);
    };
    add(Goal::Summary,
        makeChoice("goalSummary", "summary", tr("A summary"), tr("The day’s count and total, in a small text file")));
    add(Goal::Totals, makeChoice("goalTotals", "totals", tr("Totals by a column"),
                                 tr("A line for each store or customer, say, in a CSV file")));
    add(Goal::CleanFile, makeChoice("goalCleanFile", "writer", tr("A clean file"),
                                    tr("The good lines, with plain numbers and dates, as CSV")));
    add(Goal::Table, makeChoice("goalTable", "database", tr("A database table"),
                                tr("SQLite or PostgreSQL; a rerun never doubles a row")));
    return grid;
}

void GoalStage::start() {
    const Trial& trial = bench_.preview().trial;
    name_->setText(qt(bench_.job()));
    showRefusalOfName({});
    const Schema& schema = trial.schema;
    const Recipe likely = Recipe::likelyFor(schema, trial.rows);
    const bool isFirst = bench_.draft().find(writerOfNewJob()) == nullptr;
    const auto amount = std::ranges::find(schema, recipe_.amount, &Field::name);
    recipe_ = {.goal = isFirst ? likely.goal : recipe_.goal,
               .amount = !isFirst && amount != schema.end() && amount->type.isNumber() ? recipe_.amount : likely.amount,
               .key = !isFirst && std::ranges::count(schema, recipe_.key, &Field::name) > 0 ? recipe_.key : likely.key};
    amount_->clear();
    key_->clear();
    for (const Field& field : schema) {
        key_->addItem(qt(field.name), qt(field.name));
        if (field.type.isNumber()) {
            amount_->addItem(qt(field.name), qt(field.name));
        }
    }
    amount_->addItem(tr("Nothing: only count"), QString());
    amount_->setCurrentIndex(amount_->findData(qt(recipe_.amount)));
    key_->setCurrentIndex(key_->findData(qt(recipe_.key)));
    goals_->button(static_cast<int>(recipe_.goal))->setChecked(true);
    showRecipe(recipe_.goal);
}

void GoalStage::takeChoices() {
    const Goal earlier = recipe_.goal;
    recipe_ = {.goal = static_cast<Goal>(goals_->checkedId()),
               .amount = amount_->currentData().toString().toStdString(),
               .key = key_->currentData().toString().toStdString()};
    showRecipe(earlier);
}

void GoalStage::showRecipe(Goal earlier) {
    amountLine_->setVisible(recipe_.goal == Goal::Summary || recipe_.goal == Goal::Totals);
    keyLine_->setVisible(recipe_.goal == Goal::Totals);
    bench_.draft().change(
        [&](JobDraft& draft) { draft.edit([&](TomlText& job) { applyRecipe(job, recipe_, bench_.job(), earlier); }); });
}

void GoalStage::takeName() {
    const std::string name = name_->text().trimmed().toStdString();
    const KeyPath table = writerOfNewJob() / "table";
    const OptionValue* present = bench_.draft().find(table);
    if (present != nullptr && areEqual(*present, textValue(tableNameFor(bench_.job())))) {
        bench_.draft().change([&](JobDraft& draft) {
            draft.edit([&](TomlText& job) { job.set(table, textValue(tableNameFor(name))); });
        });
    }
    bench_.setJob(name, bench_.date());
    showRefusalOfName({});
}

void GoalStage::showRefusalOfName(const QString& why) {
    refusal_->setText(why);
    refusal_->setVisible(!why.isEmpty());
    if (!why.isEmpty()) {
        name_->setFocus();
    }
}

} // namespace batchdesk::ui
