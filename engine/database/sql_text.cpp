#include "engine/database/sql_text.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

namespace batchdesk::database {
namespace {

size_t wordLength(std::string_view text) {
    const auto isInWord = [](char c) { return absl::ascii_isalnum(c) || c == '_' || !absl::ascii_isascii(c); };
    return static_cast<size_t>(std::ranges::find_if_not(text, isInWord) - text.begin());
}

size_t lengthThrough(std::string_view text, std::string_view end, size_t from) {
    const size_t at = text.find(end, from);
    return at == std::string_view::npos ? text.size() : at + end.size();
}

size_t commentLength(std::string_view text) {
    if (text.starts_with("--")) {
        return lengthThrough(text, "\n", 2);
    }
    return text.starts_with("/*") ? lengthThrough(text, "*/", 2) : 0;
}

/// 0 unless `text` starts with a string or a quoted name.
size_t quotedLength(std::string_view text) {
    if (text.starts_with("E'") || text.starts_with("e'")) {
        size_t end = 2;
        while (end < text.size() && (text[end] != '\'' || text.substr(end).starts_with("''"))) {
            end += text[end] == '\\' || text[end] == '\'' ? 2 : 1;
        }
        return std::min(end + 1, text.size());
    }
    if (text.starts_with('$')) {
        const std::string_view tag = text.substr(0, wordLength(text.substr(1)) + 2);
        return tag.size() > 1 && tag.ends_with('$') ? lengthThrough(text, tag, tag.size()) : 0;
    }
    return text.starts_with('\'') || text.starts_with('"') ? lengthThrough(text, text.substr(0, 1), 1) : 0;
}

} // namespace

std::vector<Statement>
splitStatements(std::string_view sql,
                const std::function<std::optional<std::string>(size_t, std::string_view)>& replace) {
    std::vector<Statement> statements(1);
    while (!sql.empty()) {
        Statement& statement = statements.back();
        size_t length = std::max(commentLength(sql), quotedLength(sql));
        std::optional<std::string> replacement;
        if (length == 0 && sql.starts_with(':')) {
            length = sql.starts_with("::") ? 2 : wordLength(sql.substr(1)) + 1;
            replacement = replace ? replace(statements.size() - 1, sql.substr(1, length - 1)) : std::nullopt;
        } else if (length == 0 && wordLength(sql) > 0) {
            length = wordLength(sql);
            statement.words.push_back(absl::AsciiStrToLower(std::string(sql.substr(0, length))));
        }
        length = std::max<size_t>(length, 1);
        if (!sql.starts_with(';')) {
            statement.sql += replacement.value_or(std::string(sql.substr(0, length)));
        } else if (!statement.words.empty()) {
            statements.emplace_back();
        }
        sql.remove_prefix(length);
    }
    statements.resize(statements.size() - (statements.back().words.empty() ? 1 : 0));
    return statements;
}

bool mustRunBare(std::string_view sql) {
    return std::ranges::any_of(splitStatements(sql), [](const Statement& statement) {
        constexpr std::array<std::string_view, 6> starts = {"begin", "start", "commit", "vacuum", "attach", "pragma"};
        return std::ranges::count(starts, statement.words.front()) > 0 ||
               std::ranges::count(statement.words, "concurrently") > 0;
    });
}

} // namespace batchdesk::database
