#include "engine/readers/list_reader.h"

namespace batchdesk {

bool ListSource::next(Cells& cells) {
    if (next_ == items_.size()) {
        return false;
    }
    cells = {items_[next_++]};
    return true;
}

Kind<ReaderPlan> listReaderKind() {
    return {.name = "list",
            .title = "List of texts",
            .help = "Reads texts that the job itself lists, as the column `item`.",
            .options = {{.name = "items",
                         .type = OptionType::TextList,
                         .help = "The texts, exactly as they are written.",
                         .required = true,
                         .look = {.label = "Items"}}},
            .plan = [](const Options& options) {
                std::vector<std::string> items;
                std::ranges::transform(options.texts("items"), std::back_inserter(items), &PlacedText::text);
                return ReaderPlan{.schema = ListSource::schema(), .open = [items](const RunContext& context) {
                                      return makeRowReader(std::make_unique<ListSource>(items), "list", context);
                                  }};
            }};
}

} // namespace batchdesk
