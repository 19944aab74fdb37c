#include "engine/readers/json/json_syntax.h"

#include "engine/data/utf8.h"
#include "engine/readers/json/json_framing.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <simdjson.h>

namespace batchdesk::json {
namespace {

namespace ondemand = simdjson::ondemand;
static_assert(TextWindow::padding >= simdjson::SIMDJSON_PADDING);

class JsonSyntax final : public TreeSyntax {
public:
    std::optional<std::string> read(std::string_view record, NamedValues& values, TextArena& arena) override {
        if (!record.starts_with('{')) {
            return std::string(notAnObject);
        }
        record_ = record;
        hasEscapes_ = record.find('\\') != std::string_view::npos;
        values_ = &values;
        arena_ = &arena;
        try {
            ondemand::document document =
                parser_.iterate(record.data(), record.size(), record.size() + TextWindow::padding);
            readObject(document.get_object(), NamedValues::root);
        } catch (const simdjson::simdjson_error& error) {
            if (error.error() == simdjson::MEMALLOC) {
                throw std::bad_alloc();
            }
            return phrase("The record is not valid JSON: %1.", flawOf(error.error()));
        }
        return std::nullopt;
    }

private:
    static std::string_view flawOf(simdjson::error_code error) {
        switch (error) {
        case simdjson::UNESCAPED_CHARS:
            return phrase("a text has a tab or another control character that is not escaped");
        case simdjson::STRING_ERROR: return phrase("a text has a backslash that starts no valid escape");
        case simdjson::NUMBER_ERROR:
        case simdjson::INCORRECT_TYPE: return phrase("a value is not a number, true, false or null, and has no quotes");
        default: return phrase("a comma, a colon, a quote or a value is missing, or is one too many");
        }
    }

    void readObject(ondemand::object object, NamedValues::Place parent) {
        for (ondemand::field field : object) {
            const std::optional<NamedValues::Place> place = values_->enter(parent, keyOf(field));
            ondemand::value value = field.value();
            const ondemand::json_type type = value.type();
            if (place && type == ondemand::json_type::object && values_->leadsDeeper(*place)) {
                readNested(value.get_object(), *place);
            } else if (place && values_->isColumn(*place)) {
                set(*place, value, type);
            }
        }
    }

    std::string_view keyOf(ondemand::field& field) const {
        if (hasEscapes_) {
            return field.unescaped_key();
        }
        const char* const key = field.key().raw();
        return {key, std::find(key, record_.data() + record_.size(), '"')};
    }

    void readNested(ondemand::object object, NamedValues::Place place) {
        if (values_->isColumn(place)) {
            setToken(place, object.raw_json(), {});
            object.reset().value();
        }
        readObject(object, place);
    }

    void set(NamedValues::Place place, ondemand::value value, ondemand::json_type type) {
        const std::string_view token = trimmed(value.raw_json_token());
        switch (type) {
        case ondemand::json_type::object: setToken(place, value.get_object().value().raw_json(), {}); break;
        case ondemand::json_type::array: setToken(place, value.get_array().value().raw_json(), {}); break;
        case ondemand::json_type::string:
            setToken(place, token,
                     CellParser::Cell{.text = !hasEscapes_ || token.find('\\') == std::string_view::npos
                                                  ? token.substr(1, token.size() - 2)
                                                  : CellParser::keep(value.get_string(), *arena_)});
            break;
        case ondemand::json_type::number:
            // Its digits are taken as they stand, as a double would round them.
            require(std::ranges::all_of(
                token, [](char c) { return isDigit(c) || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E'; }));
            setToken(place, token, CellParser::Cell{.text = token, .isLiteral = true});
            break;
        default:
            require(token == "true" || token == "false" || token == "null");
            setToken(place, token, CellParser::Cell{.text = token.substr(0, token == "null" ? 0 : token.size())});
        }
    }

    /// Without a cell, the token itself is the value.
    void setToken(NamedValues::Place place, std::string_view token, std::optional<CellParser::Cell> cell) {
        token = cell ? token : token.substr(0, token.find_last_of(token.starts_with('{') ? '}' : ']') + 1);
        const auto begin = static_cast<uint32_t>(token.data() - record_.data());
        values_->set(place, {.cell = cell.value_or(CellParser::Cell{.text = token}),
                             .begin = begin,
                             .end = begin + static_cast<uint32_t>(token.size())});
    }

    static std::string_view trimmed(std::string_view token) {
        while (!token.empty() && isSpace(token.back())) {
            token.remove_suffix(1);
        }
        return token;
    }

    static void require(bool isValue) {
        if (!isValue) {
            throw simdjson::simdjson_error(simdjson::INCORRECT_TYPE);
        }
    }

    ondemand::parser parser_;
    std::string_view record_;
    bool hasEscapes_ = false;
    NamedValues* values_ = nullptr;
    TextArena* arena_ = nullptr;
};

} // namespace

std::unique_ptr<TreeSyntax> makeSyntax() {
    return std::make_unique<JsonSyntax>();
}

std::string unescaped(std::string_view inside) {
    simdjson::dom::parser parser;
    std::string_view text;
    return std::string(parser.parse(concat('"', inside, '"')).get(text) == simdjson::SUCCESS ? text : inside);
}

} // namespace batchdesk::json
