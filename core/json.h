#pragma once

#include "core/diagnostic.h"
#include "core/preset/value.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <set>

namespace seafire {

using Json = nlohmann::ordered_json;

/// Refuses repeated keys and deep nesting, and names the line and column of a syntax error.
Result<Json> parseJson(std::string_view text);
/// On one line, without blanks. Bytes that are not UTF-8 are replaced.
std::string compactJson(const Json& json);

/// Indented, but with each short list or object that holds no object on one line.
std::string formatJson(const Json& json);

/// Whether a file's "format" is `format`, in a "version" up to `newest`. Messages call the file `noun`.
Status checkFileFormat(const Json& file, const std::string& format, std::string_view noun, int newest);

std::optional<Value> valueFromJson(const Json& json);
Json valueToJson(const Value& value);

/// Reads the members of one object, noting each that is missing, of the wrong type or never asked for.
/// After a problem it returns a harmless value, so a caller reads on and checks once at the end.
class JsonReader {
public:
    enum class Need { Optional, Required };

    JsonReader(const Json& object, std::string place, Diagnostics& problems);

    std::string text(const std::string& key, Need need = Need::Optional);
    double number(const std::string& key, double fallback);
    bool flag(const std::string& key);
    std::vector<std::string> texts(const std::string& key);
    const Json& list(const std::string& key);
    const Json& object(const std::string& key);
    /// A member of any type, or null.
    const Json* member(const std::string& key, Need need = Need::Optional);

    /// Calls `read` with a reader for each object in a list.
    template <typename Read>
    void each(const std::string& key, const Read& read) {
        int index = 0;
        for (const Json& item : list(key)) {
            JsonReader reader(item, placeOf(key) + "[" + std::to_string(index++) + "]", m_problems);
            read(reader);
            reader.finish();
        }
    }

    void report(const std::string& key, const Diagnostic& diagnostic);
    /// Reports the members that were never asked for, which are usually misspelt.
    void finish();

private:
    const Json* typed(const std::string& key, const Json& example, Need need = Need::Optional);
    [[nodiscard]] std::string placeOf(const std::string& key) const;

    const Json& m_object;
    std::string m_place;
    Diagnostics& m_problems;
    std::set<std::string> m_asked;
};

} // namespace seafire
