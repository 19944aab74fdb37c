#include "ui/forms/table_fields.h"

#include "engine/editing/column_proposal.h"
#include "engine/toml/values.h"
#include "ui/forms/form_words.h"
#include "ui/forms/order_buttons.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/list_model.h"
#include "ui/look/row_view.h"
#include "ui/look/surface.h"
#include "ui/look/words.h"

#include <QHeaderView>

namespace batchdesk::ui {
namespace {

class TableField final : public FormField {
public:
    TableField(const Key& own, Form::Width width)
        : FormField(own),
          form_(new Form(own.bench, {.path = own.path,
                                     .specs = own.spec.keys != nullptr ? &own.spec.keys() : nullptr,
                                     .meaning = own.spec.look.meaning,
                                     .width = width})) {
        filled(this,
               column(0, {filled(new Surface(Surface::Shape::OutlinedCard), column(0, {form_}), {12, 12, 12, 12})}));
    }

    void showValue() override {}
    [[nodiscard]] bool isGroup() const override { return true; }
    void reveal(const KeyPath& path) override { form_->reveal(path); }

private:
    Form* form_;
};

class TableListField final : public FormField {
    Q_DECLARE_TR_FUNCTIONS(TableListField)

public:
    explicit TableListField(const Key& own)
        : FormField(own),
          shown_(shownKeys(own.spec.keys())),
          model_(new ItemModel<Item>(
              std::vector<ColumnHeading>(shown_.size()),
              [this](const Item& item, int column, int role) { return cellOf(item, column, role); })),
          list_(new RowView("", {}, model_)),
          order_(new OrderButtons("item")),
          propose_(makeButton("proposeColumns", tr("Add from the file"))),
          detail_(column(0, {})) {
        QToolButton* add = makeIconButton("addItem", "add", tr("Add"));
        setControl(list_);
        list_->horizontalHeader()->hide();
        list_->fitRows(7);
        list_->setEmptyText(tr("None are listed."));
        if (shown_.size() > 2) {
            list_->fitColumn(2, "0000");
        }
        auto* card = filled(new Surface(Surface::Shape::OutlinedCard), column(0, {list_}),
                            {gap::tight, gap::tight, gap::tight, gap::tight});
        filled(this, row(gap::medium, {{column(gap::tight, {row(0, {add, order_, room, propose_}), card, slack}), 1},
                                       {column(0, {detail_, slack}), 1}}));
        connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& index) {
                    if (index.isValid()) {
                        select(static_cast<size_t>(index.row()));
                    }
                });
        connect(list_, &RowView::chosen, this, [this] { reveal(itemPath() / shown_.front()->name); });
        connect(add, &QToolButton::clicked, this, &TableListField::addItem);
        connect(propose_, &QPushButton::clicked, this, [this] { key().bench.proposeColumns(key().path.parent()); });
        order_->workOn(
            own.bench.draft(), list_, [this] { return itemPath(); },
            [this](const KeyPath& item) { select(item.position().value_or(0)); });
    }

    void showValue() override {
        std::vector<Item> items;
        for (const OptionValue& table : key().value() != nullptr && isList(*key().value())
                                            ? innerValues(*key().value())
                                            : std::span<const OptionValue>()) {
            Item& item = items.emplace_back(Item{.position = items.size()});
            for (const OptionSpec* spec : shown_) {
                const std::string text = textOfEntry(table, spec->name);
                item.cells << FormWords::value(*spec, text.empty() ? defaultText(*spec) : text);
            }
        }
        model_->setItems(std::move(items), &Item::position);
        select(selected_);
    }

    void showMistake(const std::optional<Mistake>& mistake) override {
        faulty_ = mistake ? mistake->path.first(key().path.steps().size() + 1).position() : std::nullopt;
        model_->touch();
        propose_->setVisible(isColumns() && key().bench.canProposeColumns(key().path.parent()));
    }

    [[nodiscard]] bool isGroup() const override { return true; }

    void reveal(const KeyPath& path) override {
        select(path.first(key().path.steps().size() + 1).position().value_or(selected_));
        form_ != nullptr ? void(form_->reveal(path)) : list_->setFocus();
    }

private:
    struct Item {
        size_t position = 0;
        QStringList cells{};
    };

    /// Those that every item shows from the start, and that say something by themselves.
    static std::vector<const OptionSpec*> shownKeys(const OptionSpecs& specs) {
        std::vector<const OptionSpec*> shown = {specs.data()};
        for (const OptionSpec& spec : std::span(specs).subspan(1)) {
            if ((spec.required || spec.look.isCommon) && spec.look.onlyIf.empty() && spec.type != OptionType::Boolean &&
                shown.size() < 3) {
                shown.push_back(&spec);
            }
        }
        return shown;
    }

    [[nodiscard]] QVariant cellOf(const Item& item, int column, int role) const {
        if (role == Qt::ForegroundRole && (column > 0 || faulty_ == item.position)) {
            return colorOf(faulty_ == item.position ? Tone::Bad : Tone::Quiet);
        }
        return role == Qt::DisplayRole ? QVariant(item.cells[column]) : QVariant();
    }

    [[nodiscard]] bool isColumns() const {
        return key().spec.look.meaning == Meaning::Columns || key().spec.look.meaning == Meaning::ColumnsByWidth;
    }
    [[nodiscard]] KeyPath itemPath() const { return key().path / selected_; }

    void select(size_t position) {
        const size_t count = model_->items().size();
        const size_t before = std::exchange(selected_, std::min(position, std::max<size_t>(count, 1) - 1));
        if (form_ != nullptr && (count == 0 || before != selected_)) {
            std::exchange(form_, nullptr)->dismiss();
        }
        if (count > 0 && form_ == nullptr) {
            form_ =
                new Form(key().bench, {.path = itemPath(), .specs = &key().spec.keys(), .width = Form::Width::Narrow});
            detail_->addWidget(form_);
            form_->show();
        }
        if (count > 0) {
            list_->showAsCurrent(static_cast<int>(selected_));
        }
        order_->showPlace();
    }

    void addItem() {
        const size_t position = model_->items().empty() ? 0 : selected_ + 1;
        OptionValue item = tableValue();
        for (size_t number = position; isColumns() && findEntry(item, "name") == nullptr; ++number) {
            if (std::ranges::none_of(model_->items(), [number](const Item& other) {
                    return other.cells.front() == qt(placeholderName(number));
                })) {
                setEntry(item, "name", textValue(placeholderName(number)));
            }
        }
        if (key().spec.look.meaning == Meaning::ColumnsByWidth) {
            setEntry(item, "width", integerValue(1));
        }
        key().bench.draft().changeOnce(key().path, [&](JobDraft& draft) {
            draft.edit([&](TomlText& job) { job.insert(key().path / position, item); });
        });
        reveal(key().path / position / shown_.front()->name);
        if (auto* edit = qobject_cast<QLineEdit*>(window()->focusWidget())) {
            edit->selectAll();
        }
    }

    std::vector<const OptionSpec*> shown_;
    ItemModel<Item>* model_;
    RowView* list_;
    OrderButtons* order_;
    QPushButton* propose_;
    QBoxLayout* detail_;
    Form* form_ = nullptr;
    size_t selected_ = 0;
    std::optional<size_t> faulty_;
};

} // namespace

FormField* makeTableField(const Key& key, Form::Width width) {
    return new TableField(key, width);
}

FormField* makeTableListField(const Key& key) {
    return new TableListField(key);
}

} // namespace batchdesk::ui
