#pragma once

#include "ui/look/list_model.h"
#include "ui/look/row_view.h"
#include "ui/run/run_facts.h"

namespace batchdesk::ui {

/// A run's inputs, outputs and error log, each of which opens in the desktop's own program.
class FileList : public RowView {
    Q_OBJECT

public:
    explicit FileList(const Path& root);

    void setFiles(std::vector<RunFile> files) { model_->setItems(std::move(files), &RunFile::name); }

private:
    FileList(const Path& root, ItemModel<RunFile>* model);

    ItemModel<RunFile>* model_;
};

} // namespace batchdesk::ui
