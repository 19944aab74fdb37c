#include "engine/readers/xml/xml_syntax.h"

#include "engine/readers/xml/xml_framing.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QRandomGenerator>
#include <absl/strings/ascii.h>
#include <expat.h>

namespace batchdesk::xml {
namespace {

/// Expat sees only the record, never the document's declarations, so it has no entity to expand or fetch.
class XmlSyntax final : public TreeSyntax {
public:
    std::optional<std::string> read(std::string_view record, NamedValues& values, TextArena& arena) override {
        record_ = record;
        values_ = &values;
        arena_ = &arena;
        open_.clear();
        hasInnerRecord_ = false;
        XML_Parser parser = parser_.get();
        XML_ParserReset(parser, "UTF-8");
        XML_SetHashSalt(parser, salt_); // It would otherwise ask the system for one for each record.
        XML_SetUserData(parser, this);
        XML_SetElementHandler(
            parser,
            [](void* self, const char* name, const char** attributes) {
                static_cast<XmlSyntax*>(self)->start(name, attributes);
            },
            [](void* self, const char* name) { static_cast<XmlSyntax*>(self)->end(name); });
        XML_SetCharacterDataHandler(parser, [](void* self, const char* text, int size) {
            static_cast<XmlSyntax*>(self)->text_.append(text, static_cast<size_t>(size));
        });
        if (XML_Parse(parser, record.data(), static_cast<int>(record.size()), XML_TRUE) == XML_STATUS_OK) {
            return hasInnerRecord_ ? std::optional<std::string>(
                                         phrase("The record has another record inside it, which would be lost."))
                                   : std::nullopt;
        }
        if (XML_GetErrorCode(parser) == XML_ERROR_NO_MEMORY) {
            throw std::bad_alloc();
        }
        return phrase("The record is not valid XML: %1.", flawOf(XML_GetErrorCode(parser)));
    }

private:
    struct Element {
        std::optional<NamedValues::Place> place;
        uint32_t contentBegin = 0;
        bool hasChildren = false;
        /// It has the record's own name, and no column reads it.
        bool isStray = false;
    };

    static std::string_view flawOf(XML_Error error) {
        switch (error) {
        case XML_ERROR_UNDEFINED_ENTITY:
            return phrase(
                "it has an entity other than &amp; &lt; &gt; &quot; and &apos;, and those are never expanded");
        case XML_ERROR_INVALID_TOKEN:
            return phrase("it has a character that may not stand there. In a value, & is written &amp; and < is &lt;");
        case XML_ERROR_TAG_MISMATCH: return phrase("an end tag is missing, or does not match its start tag");
        default: return XML_ErrorString(error);
        }
    }

    [[nodiscard]] uint32_t position() const { return static_cast<uint32_t>(XML_GetCurrentByteIndex(parser_.get())); }

    void start(std::string_view name, const char** attributes) {
        std::optional<NamedValues::Place> place = NamedValues::root;
        if (!open_.empty()) {
            open_.back().hasChildren = true;
            const std::optional<NamedValues::Place> parent = open_.back().place;
            place = parent ? values_->enter(*parent, localName(name)) : std::nullopt;
        }
        open_.push_back({.place = place,
                         .contentBegin = position() + static_cast<uint32_t>(XML_GetCurrentByteCount(parser_.get()))});
        text_.clear();
        if (open_.size() == 1) {
            name_ = name;
        }
        open_.back().isStray = !place && name == name_;
        hasInnerRecord_ |= open_.back().isStray && *attributes != nullptr;
        for (size_t after = position(); (place || open_.size() == 2) && *attributes != nullptr; attributes += 2) {
            const size_t opener = record_.find_first_of("\"'", after);
            after = record_.find(record_[opener], opener + 1) + 1;
            const std::string_view attribute = attributes[0];
            if (!attribute.starts_with("xmlns") && !attribute.starts_with("xsi:")) {
                std::optional<NamedValues::Place> own =
                    place ? values_->enter(*place, localName(attribute)) : std::nullopt;
                if (!own && open_.size() == 2 && values_->keepsOthers) {
                    // A currency or a unit must not be lost where the job lists no columns.
                    own = values_->enter(NamedValues::root, concat(localName(name), '.', localName(attribute)));
                }
                set(own, attributes[1], opener + 1, after - 1);
            }
        }
    }

    void end(std::string_view name) {
        const Element element = open_.back();
        open_.pop_back();
        hasInnerRecord_ |= element.isStray && element.hasChildren;
        const bool isEmptyTag = record_[element.contentBegin - 2] == '/';
        const size_t begin = element.contentBegin - (isEmptyTag ? 2 : 0);
        const size_t end = isEmptyTag ? element.contentBegin : position();
        if (!open_.empty()) {
            set(element.place, element.hasChildren ? record_.substr(begin, end - begin) : text_, begin, end);
        } else if (!element.hasChildren && !trimmed(text_).empty()) {
            set(values_->enter(NamedValues::root, localName(name)), text_, begin, end); // The record's own text.
        }
    }

    void set(std::optional<NamedValues::Place> place, std::string_view text, size_t begin, size_t end) {
        if (place && values_->isColumn(*place)) {
            values_->set(*place, {.cell = {.text = CellParser::keep(trimmed(text), *arena_)},
                                  .begin = static_cast<uint32_t>(begin),
                                  .end = static_cast<uint32_t>(end)});
        }
    }

    static std::string_view trimmed(std::string_view text) {
        const absl::string_view inner = absl::StripAsciiWhitespace({text.data(), text.size()});
        return {inner.data(), inner.size()};
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate("UTF-8"), XML_ParserFree};
    unsigned salt_ = QRandomGenerator::global()->generate() | 1U;
    std::string_view record_;
    NamedValues* values_ = nullptr;
    TextArena* arena_ = nullptr;
    std::vector<Element> open_;
    std::string text_;
    /// Of the record.
    std::string name_;
    bool hasInnerRecord_ = false;
};

} // namespace

std::unique_ptr<TreeSyntax> makeSyntax() {
    return std::make_unique<XmlSyntax>();
}

} // namespace batchdesk::xml
