#include "engine/pipeline/slicer.h"

#include <algorithm>
#include <numeric>

namespace batchdesk {

Batch* Slicer::next(int64_t most, bool isolatesSelected) {
    if (gaveWhole_ || atEnd()) {
        return nullptr;
    }
    const Position start = at_;
    const auto atMost = static_cast<int64_t>(whole_.rowCount() + whole_.skips.size());
    if (!isolatesSelected && start.row == 0 && start.skip == 0 && atMost <= most) {
        gaveWhole_ = true;
        return &whole_;
    }
    const bool isAlone = isolatesSelected && atSelected();
    do {
        stepOverRecord();
    } while (--most > 0 && !atEnd() && !isAlone && !(isolatesSelected && atSelected()));
    return &copyFrom(start);
}

bool Slicer::atSelected() const {
    const bool atSkip = at_.skip < whole_.skips.size() && whole_.skips[at_.skip].row == at_.row;
    return !atSkip && at_.selected < whole_.selection.size() && whole_.selection[at_.selected] == at_.row;
}

void Slicer::stepOverRecord() {
    if (at_.skip < whole_.skips.size() && whole_.skips[at_.skip].row == at_.row) {
        at_.row += whole_.skips[at_.skip++].hasRow ? 1 : 0;
    } else {
        at_.selected += atSelected() ? 1 : 0;
        ++at_.row;
    }
}

Batch& Slicer::copyFrom(Position start) {
    Selection rows(at_.row - start.row);
    std::iota(rows.begin(), rows.end(), start.row);
    slice_.clear();
    slice_.columns.resize(used_.size());
    for (size_t column = 0; column < used_.size(); ++column) {
        if (used_[column]) {
            slice_.columns[column] = whole_.columns[column].gather(rows);
        }
    }
    slice_.origins.assign(whole_.origins.begin() + start.row, whole_.origins.begin() + at_.row);
    for (size_t i = start.selected; i < at_.selected; ++i) {
        slice_.selection.push_back(whole_.selection[i] - start.row);
    }
    for (size_t i = start.skip; i < at_.skip; ++i) {
        slice_.skips.emplace_back(std::move(whole_.skips[i])).row -= start.row;
    }
    if (slice_.replaced.empty()) {
        slice_.replaced = whole_.replaced;
    }
    slice_.text = whole_.text;
    slice_.file = whole_.file;
    slice_.firstLine = whole_.firstLine;
    slice_.inputDone =
        inputBefore_ + ((whole_.inputDone - inputBefore_) * at_.row / std::max<size_t>(whole_.rowCount(), 1));
    return slice_;
}

} // namespace batchdesk
