#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace batchdesk::database {

struct Statement {
    std::string sql;
    /// Its words outside quotes and comments, in lower case.
    std::vector<std::string> words{};
};

/// Cuts SQL at the semicolons that are outside quotes and comments. `replace` is given the name of each :NAME there,
/// with the number of its statement, and may return what is to stand in its place.
std::vector<Statement>
splitStatements(std::string_view sql,
                const std::function<std::optional<std::string>(size_t, std::string_view)>& replace = {});

/// Whether it has a transaction of its own, or a statement that cannot be inside one.
bool mustRunBare(std::string_view sql);

} // namespace batchdesk::database
