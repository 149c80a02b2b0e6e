#include "core/media/obj_statements.h"

#include "core/diagnostic.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

/// Control codes count: ZBrush ends a file with a zero, and DOS with Ctrl-Z.
constexpr auto isBlank = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };

bool takesName(std::string_view keyword) {
    return keyword == "usemtl" || keyword == "newmtl" || keyword == "mtllib";
}

/// A # is part of the word in "Material #25", and in "1.#QNAN" as Windows prints it.
size_t commentIn(std::string_view word, std::string_view keyword) {
    const size_t mark = word.find('#');
    if (mark == std::string_view::npos || word == "#") {
        return mark;
    }
    return takesName(keyword) || (mark > 0 && word[mark - 1] == '.') ? std::string_view::npos : mark;
}

} // namespace

bool ObjStatements::next() {
    m_keyword.clear();
    m_words.clear();
    while (m_keyword.empty() && !m_rest.empty()) {
        m_line = m_linesTaken + 1;
        while (takeWords(takeLine())) {
        }
    }
    return !m_keyword.empty();
}

std::string ObjStatements::name() const {
    return join({m_words.begin(), m_words.end()}, " ");
}

std::string_view ObjStatements::takeLine() {
    const auto end =
        std::find_if(m_rest.begin(), m_rest.end(), [](char c) { return c == '\n' || c == '\r'; });
    std::string_view line(m_rest.begin(), end);
    m_rest.remove_prefix(line.size());
    // A CRLF that Windows has translated once more is still one line end.
    for (const std::string_view ending : {"\n", "\r\n", "\r\r\n", "\r"}) {
        if (m_rest.starts_with(ending)) {
            m_rest.remove_prefix(ending.size());
            break;
        }
    }
    ++m_linesTaken;
    // Files that were joined keep their byte order marks.
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return line.starts_with(byteOrderMark) ? line.substr(byteOrderMark.size()) : line;
}

bool ObjStatements::takeWords(std::string_view line) {
    while (!line.empty() && isBlank(line.back())) {
        line.remove_suffix(1);
    }
    const bool continued = line.ends_with('\\');
    line.remove_suffix(continued ? 1 : 0);
    for (auto start = std::find_if_not(line.begin(), line.end(), isBlank); start != line.end();) {
        const auto end = std::find_if(start, line.end(), isBlank);
        const std::string_view word(start, end);
        if (m_keyword.empty()) {
            m_keyword = lowerCase(word);
        } else {
            const size_t comment = commentIn(word, m_keyword);
            if (comment > 0) {
                m_words.push_back(word.substr(0, comment));
            }
            if (comment != std::string_view::npos) {
                return false;
            }
        }
        start = std::find_if_not(end, line.end(), isBlank);
    }
    // A comment may end in the name of a Windows folder.
    return continued && !m_keyword.starts_with('#');
}

std::optional<double> objNumber(std::string_view word) {
    if (const std::optional<double> number = parseNumber(word)) {
        return number;
    }
    return parseNumber(replaced(std::string(word), ",", "."));
}

std::string excerptOf(std::string_view word) {
    constexpr size_t longest = 32;
    std::string excerpt(word.substr(0, longest));
    std::replace_if(
        excerpt.begin(), excerpt.end(), [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
    return word.size() > longest ? excerpt + "..." : excerpt;
}

} // namespace seafire
