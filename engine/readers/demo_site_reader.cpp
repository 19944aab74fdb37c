#include "engine/readers/demo_site_reader.h"

#include "engine/http/loopback_server.h"
#include "engine/readers/list_reader.h"

#include <set>

namespace batchdesk {
namespace {

class DemoSite final : public RowSource {
public:
    explicit DemoSite(std::span<const PlacedText> pages)
        : server_([this](const http::Visit& visit) { serve(visit); }), addresses_(addressesOf(pages)) {}

    [[nodiscard]] std::vector<ColumnSpec> columns() const override { return addresses_.columns(); }
    [[nodiscard]] uint64_t size() const override { return addresses_.size(); }
    bool next(Cells& cells) override { return addresses_.next(cells); }

private:
    [[nodiscard]] std::vector<std::string> addressesOf(std::span<const PlacedText> pages) const {
        std::vector<std::string> addresses(pages.size());
        std::ranges::transform(pages, addresses.begin(),
                               [this](const PlacedText& page) { return concat(server_.origin(), '/', page.text); });
        return addresses;
    }

    void serve(const http::Visit& visit) {
        if (visit.path.ends_with("/closed")) {
            visit.answer(404, "no such store");
        } else if (visit.path.ends_with("/busy") && visited_.insert(visit.path).second) {
            visit.answer(503, "try again");
        } else {
            visit.answer(200, "open");
        }
    }

    std::set<std::string> visited_;
    http::LoopbackServer server_;
    ListSource addresses_;
};

} // namespace

Kind<ReaderPlan> demoSiteReaderKind() {
    return {
        .name = "demo_site",
        .title = "Demo web site",
        .help = "For trying out `http`: serves pages on 127.0.0.1 while the step runs, and reads their addresses as "
                "the column `item`.",
        .options = {{.name = "pages",
                     .type = OptionType::TextList,
                     .help =
                         "Their paths. One named busy answers 503 the first time, and one named closed answers 404.",
                     .required = true,
                     .look = {.label = "Pages"}}},
        .plan = [](const Options& options) {
            return ReaderPlan{.schema = ListSource::schema(),
                              .open = [pages = options.texts("pages")](const RunContext& context) {
                                  return makeRowReader(std::make_unique<DemoSite>(pages), "list", context);
                              }};
        }};
}

} // namespace batchdesk
