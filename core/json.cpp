#include "core/json.h"

#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

constexpr size_t maxNesting = 32;
/// An ordered object takes the square of its size to build.
constexpr size_t maxKeys = 1024;
constexpr size_t lineWidth = 110;

/// Whether `text` ends with a number such as "0,5".
bool followsDecimalComma(std::string_view text) {
    const size_t comma = text.find_last_not_of("0123456789");
    return comma != std::string_view::npos && comma > 0 && comma + 1 < text.size() && text[comma] == ',' &&
           text[comma - 1] >= '0' && text[comma - 1] <= '9';
}

/// A first pass that finds what the parser would accept in silence or report without a position.
class SyntaxCheck : public nlohmann::json_sax<Json> {
public:
    explicit SyntaxCheck(std::string_view text) : m_text(text) {}

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(size_t) override { return enter(); }
    bool start_array(size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        if (!m_keys.back().insert(name).second) {
            found = problem("json.repeated", "the key \"%1\" appears twice in one object", name);
        } else if (m_keys.back().size() > maxKeys) {
            found = problem("json.keys", "an object holds more than %1 keys", maxKeys);
        }
        return !found;
    }

    bool parse_error(size_t offset, const std::string&, const Json::exception& error) override {
        const std::string_view before = m_text.substr(0, std::max<size_t>(offset, 1) - 1);
        const auto line = std::count(before.begin(), before.end(), '\n') + 1;
        const size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        const std::string what = error.what();
        const size_t cause =
            what.find(" - ") != std::string::npos ? what.find(" - ") + 3 : what.find("] ") + 2;
        found = followsDecimalComma(m_text.substr(0, offset))
                    ? problem("json.comma", "not valid JSON: write a decimal point, not a comma")
                    : problem("json.syntax", "not valid JSON: %1", what.substr(cause, 200));
        found->place = linePlace(line) + ", column " + std::to_string(column);
        return false;
    }

    std::optional<Diagnostic> found;

private:
    bool enter() {
        m_keys.emplace_back();
        if (m_keys.size() > maxNesting) {
            found = problem("json.nesting", "lists and objects are nested more than %1 deep", maxNesting);
        }
        return !found;
    }

    bool leave() {
        m_keys.pop_back();
        return true;
    }

    std::string_view m_text;
    std::vector<std::set<std::string>> m_keys;
};

bool holdsObject(const Json& json) {
    return std::any_of(json.begin(), json.end(), [](const Json& item) { return item.is_object(); });
}

/// Told from a list of names, which may share a line, by a space, a comma or an empty string.
bool holdsLines(const Json& json) {
    return json.is_array() && json.size() > 1 && std::any_of(json.begin(), json.end(), [](const Json& item) {
               return item.is_string() &&
                      (item.get_ref<const std::string&>().empty() ||
                       item.get_ref<const std::string&>().find_first_of(" ,") != std::string::npos);
           });
}

std::string formatNested(const Json& json, const std::string& indent, bool alwaysBreak) {
    if (!json.is_structured() || json.empty()) {
        return compactJson(json);
    }
    const std::string inner = indent + "  ";
    std::vector<std::string> items;
    for (const auto& item : json.items()) {
        const std::string label = json.is_object() ? compactJson(item.key()) + ": " : "";
        // An object under a key always breaks, so that a changed value is a changed line in a diff.
        items.push_back(
            label + formatNested(item.value(), inner,
                                 json.is_object() && (item.value().is_object() || holdsLines(item.value()))));
    }
    const std::string open = json.is_object() ? "{" : "[";
    const std::string close = json.is_object() ? "}" : "]";
    std::string line = open + join(items) + close;
    if (!alwaysBreak && !holdsObject(json) && indent.size() + line.size() <= lineWidth) {
        return line;
    }
    return open + "\n" + inner + join(items, ",\n" + inner) + "\n" + indent + close;
}

bool isNumbers(const Json& json) {
    return json.is_array() &&
           std::all_of(json.begin(), json.end(), [](const Json& n) { return n.is_number(); });
}

bool isPoint(const Json& json) {
    return isNumbers(json) && json.size() == 2;
}

bool isStop(const Json& json) {
    const bool blended = json.contains("blend") && (json["blend"] == "oklab" || json["blend"] == "linear");
    return json.is_object() && json.size() == (blended ? 3 : 2) && json.contains("at") &&
           json["at"].is_number() && json.contains("color") && isNumbers(json["color"]) &&
           json["color"].size() == 3;
}

template <typename T>
Json toJson(const T& value) {
    constexpr double largestPlainInteger = 1e15;
    if constexpr (std::is_same_v<T, double>) {
        const bool whole = value == std::floor(value) && std::abs(value) < largestPlainInteger;
        return whole ? Json(static_cast<int64_t>(value)) : Json(value);
    } else if constexpr (std::is_same_v<T, RampStop>) {
        Json stop = {{"at", toJson(value.at)}, {"color", toJson(value.color)}};
        if (value.oklab) {
            stop["blend"] = "oklab";
        }
        return stop;
    } else if constexpr (std::is_same_v<T, std::string>) {
        // Text of several lines becomes a list of them, which a diff can show one by one.
        return value.find('\n') == std::string::npos ? Json(value) : Json(split(value, '\n'));
    } else if constexpr (std::is_same_v<T, bool>) {
        return value;
    } else {
        Json list = Json::array();
        for (const auto& item : value) {
            list.push_back(toJson(item));
        }
        return list;
    }
}

} // namespace

Result<Json> parseJson(std::string_view text) {
    SyntaxCheck check(text);
    if (!Json::sax_parse(text, &check)) {
        return failure(*check.found);
    }
    return Json::parse(text);
}

std::string compactJson(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string formatJson(const Json& json) {
    return formatNested(json, "", true) + "\n";
}

Status checkFileFormat(const Json& file, const std::string& format, std::string_view noun, int newest) {
    if (!file.is_object() || !file.contains("format") || file["format"] != format) {
        return failure(problem("file.format", "not a Seafire %1: it lacks \"format\": \"%2\"", noun, format));
    }
    const double version =
        file.contains("version") && file["version"].is_number() ? file["version"].get<double>() : 0;
    if (version < 1 || version != std::floor(version)) {
        return failure(problem("file.version", "expected a whole number from 1 up").at("version"));
    }
    if (version > newest) {
        return failure(
            problem(std::string(noun) + ".newer",
                    "saved in format version %1, but this Seafire reads up to %2; open it in a newer release",
                    version, newest)
                .at("version"));
    }
    return {};
}

std::optional<Value> valueFromJson(const Json& json) {
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    if (json.is_number()) {
        return json.get<double>();
    }
    if (json.is_string()) {
        return json.get<std::string>();
    }
    if (isNumbers(json)) {
        return json.get<Numbers>();
    }
    if (json.is_array() && std::all_of(json.begin(), json.end(), std::mem_fn(&Json::is_string))) {
        return join(json.get<std::vector<std::string>>(), "\n");
    }
    if (json.is_array() && std::all_of(json.begin(), json.end(), isPoint)) {
        return json.get<Points>();
    }
    if (json.is_array() && std::all_of(json.begin(), json.end(), isStop)) {
        Ramp ramp;
        for (const Json& stop : json) {
            ramp.push_back({stop["at"].get<double>(), stop["color"].get<std::array<double, 3>>(),
                            stop.value("blend", "") == "oklab"});
        }
        return ramp;
    }
    return std::nullopt;
}

Json valueToJson(const Value& value) {
    return std::visit([](const auto& held) { return toJson(held); }, value);
}

JsonReader::JsonReader(const Json& object, std::string place, Diagnostics& problems)
    : m_object(object), m_place(std::move(place)), m_problems(problems) {
    if (!object.is_object()) {
        m_problems.push_back(
            problem("json.type", "expected %1, found %2", "object", object.type_name()).at(m_place));
    }
}

const Json* JsonReader::member(const std::string& key, Need need) {
    m_asked.insert(key);
    if (m_object.contains(key)) {
        return &m_object[key];
    }
    if (need == Need::Required && m_object.is_object()) {
        m_problems.push_back(problem("json.missing", "the key \"%1\" is missing", key).at(m_place));
    }
    return nullptr;
}

const Json* JsonReader::typed(const std::string& key, const Json& example, Need need) {
    const Json* found = member(key, need);
    if (found != nullptr && std::string_view(found->type_name()) != example.type_name()) {
        report(key, problem("json.type", "expected %1, found %2", example.type_name(), found->type_name()));
        return nullptr;
    }
    return found;
}

std::string JsonReader::text(const std::string& key, Need need) {
    const Json* found = typed(key, "", need);
    return found != nullptr ? found->get<std::string>() : "";
}

double JsonReader::number(const std::string& key, double fallback) {
    const Json* found = typed(key, 0);
    return found != nullptr ? found->get<double>() : fallback;
}

bool JsonReader::flag(const std::string& key) {
    const Json* found = typed(key, false);
    return found != nullptr && found->get<bool>();
}

std::vector<std::string> JsonReader::texts(const std::string& key) {
    std::vector<std::string> texts;
    for (const Json& item : list(key)) {
        if (item.is_string()) {
            texts.push_back(item.get<std::string>());
        } else {
            report(key, problem("json.type", "expected %1, found %2", "string", item.type_name()));
        }
    }
    return texts;
}

const Json& JsonReader::list(const std::string& key) {
    static const Json empty = Json::array();
    const Json* found = typed(key, empty);
    return found != nullptr ? *found : empty;
}

const Json& JsonReader::object(const std::string& key) {
    static const Json empty = Json::object();
    const Json* found = typed(key, empty);
    return found != nullptr ? *found : empty;
}

void JsonReader::report(const std::string& key, const Diagnostic& diagnostic) {
    m_problems.push_back(diagnostic.at(placeOf(key)));
}

void JsonReader::finish() {
    if (!m_object.is_object()) {
        return;
    }
    for (const auto& item : m_object.items()) {
        if (!m_asked.contains(item.key())) {
            const std::string known = join({m_asked.begin(), m_asked.end()});
            report(item.key(), problem("json.unknown", "unknown key; the keys here are %1", known));
        }
    }
}

std::string JsonReader::placeOf(const std::string& key) const {
    return m_place.empty() ? key : m_place + "." + key;
}

} // namespace seafire
