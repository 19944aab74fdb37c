#include "engine/editing/mistake.h"

#include "engine/job/job_file.h"
#include "engine/toml/document.h"
#include "engine/toml/values.h"

namespace batchdesk {

Mistake Mistake::of(const OptionError& error, const OptionValue& document) {
    const std::string_view text = error.what();
    KeyPath path = KeyPath::at(error.place(), document);
    if (!error.key().empty() && path.key() != error.key()) {
        // An absent key has its table's place, which that of the top table's first key is too.
        path = (isTable(*path.findIn(document)) ? path : path.parent()) / error.key();
    }
    const OptionValue* value = path.findIn(document);
    return {.text = std::string(text.substr(0, text.find("\n    "))),
            .path = path,
            .place = value != nullptr && !path.isTop() ? value->place : error.place(),
            .offset = error.offset()};
}

std::optional<Mistake> findMistake(const JobFolder& jobs, const std::string& name, const std::string& text) {
    OptionValue document = tableValue();
    try {
        document = parseToml(text);
        Job job = planJob(name, document, jobs.catalog());
        jobs.complete(job);
    } catch (const OptionError& error) {
        return Mistake::of(error, document);
    }
    return std::nullopt;
}

} // namespace batchdesk
