#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seafire {

/// Walks the statements of an .obj or .mtl text, whatever its line ends, continuations, blanks and comments.
class ObjStatements {
public:
    /// `text` must outlive the walk.
    explicit ObjStatements(std::string_view text) : m_rest(text) {}

    /// Moves on to the next statement, which ends the life of the last one's words. False at the end.
    bool next();

    /// In lower case. A line of comment is a statement too, whose keyword starts with #.
    [[nodiscard]] std::string_view keyword() const { return m_keyword; }
    [[nodiscard]] std::span<const std::string_view> arguments() const { return m_words; }
    /// The arguments as one name, which may hold blanks.
    [[nodiscard]] std::string name() const;
    /// Where the statement starts, from 1.
    [[nodiscard]] int line() const { return m_line; }

private:
    std::string_view takeLine();
    /// True if the statement goes on in the next line.
    bool takeWords(std::string_view line);

    std::string_view m_rest;
    std::string m_keyword;
    std::vector<std::string_view> m_words;
    int m_line = 0;
    int m_linesTaken = 0;
};

/// A finite number, with a decimal point or the comma that some exporters take from their locale.
std::optional<double> objNumber(std::string_view word);

/// The start of a word, fit to stand in a message even if the file is not text.
std::string excerptOf(std::string_view word);

} // namespace seafire
