#pragma once

#include "engine/data/column.h"
#include "engine/data/schema.h"
#include "engine/http/request.h"
#include "engine/options/template.h"

namespace batchdesk::http {

/// The record that a request is for; none for a task.
struct RecordView {
    const Schema* schema = nullptr;
    std::span<const Column> columns{};
    Row row = 0;
};

/// A request as a job describes it. Whatever is put into it stays data.
class RequestTemplate {
public:
    /// Those besides the address.
    static const OptionSpecs& options();

    /// Throws OptionError.
    RequestTemplate(const Options& options, Template::Style style);

    /// Throws OptionError if it names a column that is not there.
    [[nodiscard]] FieldSet usedOf(const Schema& schema) const;
    /// Throws Unsuccessful if the record's values cannot stand in it, and Fault if a secret is not set.
    [[nodiscard]] Request fill(const Scope& scope, const RecordView& record = {}) const;

private:
    enum class BodyFormat : uint8_t { Plain, Json, Form, Xml };

    [[nodiscard]] std::string urlFor(const Scope& scope, const RecordView& record) const;
    [[nodiscard]] std::string bodyFor(const Scope& scope, const RecordView& record) const;
    void settleBodyFormat(const Options& options);

    std::string method_;
    /// Either this, or the column that holds it.
    Template url_;
    std::optional<PlacedText> urlColumn_;
    std::vector<std::pair<std::string, Template>> headers_;
    Template body_;
    BodyFormat format_ = BodyFormat::Plain;
    Seconds timeout_;
};

} // namespace batchdesk::http
