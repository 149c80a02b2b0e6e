#include "ui/parameters/code_view.h"

#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace seafire {
namespace {

constexpr int indentWidth = 4;

qsizetype indentOf(const QString& line) {
    return std::find_if(line.begin(), line.end(), [](QChar letter) { return !letter.isSpace(); }) -
           line.begin();
}

class GlslHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        // A later rule paints over an earlier one.
        static const std::pair<QRegularExpression, QColor> rules[] = {
            {QRegularExpression(R"(\b\w+(?=\s*\())"), Theme::portColor("tracking")},
            {QRegularExpression(R"(\b(void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|sampler2D|)"
                                R"(Site|Force|Force3d|Mask|Emitter|Number|Vector3?|Color)\b)"),
             Theme::portColor("glow")},
            {QRegularExpression(R"(\b(if|else|for|while|do|switch|case|default|break|continue|return|const|)"
                                R"(struct|in|out|inout|true|false)\b|^\s*#\s*\w+)"),
             Theme::portColor("surface")},
            {QRegularExpression(R"((?<![\w.])(0x[\da-fA-F]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)[uUfF]?)"),
             Theme::portColor("detector")},
            {QRegularExpression(R"(\b[pt]_\w+)"), Theme::accent},
            {QRegularExpression(R"("[^"]*")"), Theme::portColor("scene")}};
        for (const auto& [pattern, color] : rules) {
            for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
                paint(match.capturedStart(), match.capturedEnd(), color);
            }
        }
        paintComments(text);
    }

private:
    enum State { InCode, InComment };

    void paint(qsizetype from, qsizetype to, const QColor& color) {
        setFormat(static_cast<int>(from), static_cast<int>(to - from), color);
    }

    void paintComments(const QString& text) {
        static const QRegularExpression opening(R"(//|/\*)");
        bool continued = previousBlockState() == InComment;
        setCurrentBlockState(InCode);
        for (qsizetype start = continued ? 0 : text.indexOf(opening); start >= 0; continued = false) {
            const bool toLineEnd = !continued && text[start + 1] == '/';
            const qsizetype close = toLineEnd ? -1 : text.indexOf("*/", continued ? 0 : start + 2);
            paint(start, close < 0 ? text.size() : close + 2, Theme::faint.lighter(115));
            setCurrentBlockState(close < 0 && !toLineEnd ? InComment : InCode);
            start = close < 0 ? -1 : text.indexOf(opening, close + 2);
        }
    }
};

} // namespace

CodeView::CodeView() : m_gutter(new QWidget(this)) {
    QFont mono = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    mono.setPixelSize(12);
    setFont(mono);
    setTabStopDistance(indentWidth * fontMetrics().horizontalAdvance(' '));
    setAccessibleName(tr("GLSL code"));
    setStatusTip(tr("The code runs when you pause, or on Ctrl+Return  ·  Ctrl+/ comments  ·  Esc leaves"));
    new GlslHighlighter(document());
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeView::markLines);
}

int CodeView::errorLine() const {
    return m_error.isNull() ? 0 : m_error.blockNumber() + 1;
}

void CodeView::setErrorLine(int line) {
    m_error = line > 0 ? QTextCursor(document()->findBlockByNumber(std::min(line, blockCount()) - 1))
                       : QTextCursor();
    markLines();
}

void CodeView::goToLine(int line) {
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    cursor.movePosition(QTextCursor::EndOfBlock);
    setTextCursor(cursor);
    setFocus();
}

void CodeView::markLines() {
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](const QTextCursor& cursor, const QColor& color) {
        QTextEdit::ExtraSelection& line = marks.emplace_back(QTextEdit::ExtraSelection{cursor, {}});
        line.cursor.clearSelection();
        line.format.setBackground(color);
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
    };
    if (hasFocus()) {
        mark(textCursor(), Theme::panel);
    }
    if (!m_error.isNull()) {
        // Each row of a line that wraps.
        QTextCursor row = m_error;
        const QTextBlock block = row.block();
        for (int index = 0; index < std::max(1, block.layout()->lineCount()); ++index) {
            row.setPosition(block.position() + (index > 0 ? block.layout()->lineAt(index).textStart() : 0));
            mark(row, Theme::dangerWell);
        }
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void CodeView::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 10;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void CodeView::paintGutter() {
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        const bool wrong = line == errorLine();
        const QRectF row(0, top, m_gutter->width(), fontMetrics().height());
        painter.fillRect(row, wrong ? Theme::dangerWell : Theme::well);
        painter.setPen(wrong                                         ? Theme::danger
                       : hasFocus() && block == textCursor().block() ? Theme::text
                                                                     : Theme::faint);
        painter.drawText(row.adjusted(0, 0, -4, 0), Qt::AlignRight, QString::number(line));
    }
}

bool CodeView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        // With no typing left to undo, the keys go to the document's history.
        if ((press->matches(QKeySequence::Undo) && !document()->isUndoAvailable()) ||
            (press->matches(QKeySequence::Redo) && !document()->isRedoAvailable())) {
            event->ignore();
            return true;
        }
        QPlainTextEdit::event(event);
        if (press->key() == Qt::Key_Escape) {
            event->accept();
        }
        // Save, for one, must see the last letters typed.
        if (!event->isAccepted() && press->modifiers().testFlag(Qt::ControlModifier) &&
            press->key() != Qt::Key_Control) {
            emit finished();
        }
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        markLines();
    }
    if (event->type() == QEvent::FocusOut) {
        emit finished();
    }
    return QPlainTextEdit::event(event);
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    markLines();
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    const auto outdent = [](const QString& line) {
        return line.mid(std::min<qsizetype>(indentOf(line), indentWidth));
    };
    if (enters && control) {
        emit finished();
    } else if (enters) {
        breakLine();
    } else if (key == Qt::Key_Escape) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the parent's own would keep the focus.
        QWidget::focusNextPrevChild(true);
    } else if (key == Qt::Key_Tab && !textCursor().hasSelection()) {
        insertPlainText(QString(indentWidth - textCursor().positionInBlock() % indentWidth, ' '));
    } else if (key == Qt::Key_Tab) {
        changeSelectedLines([](const QString& line) { return QString(indentWidth, ' ') + line; });
    } else if (key == Qt::Key_Backtab) {
        changeSelectedLines(outdent);
    } else if (key == Qt::Key_Slash && control) {
        changeSelectedLines([](QString line) {
            const qsizetype start = indentOf(line);
            const qsizetype marker = line.mid(start, 3) == "// " ? 3 : line.mid(start, 2) == "//" ? 2 : 0;
            return marker > 0 ? line.remove(start, marker) : line.insert(start, "// ");
        });
    } else {
        if (event->text() == "}" && textCursor().block().text().trimmed().isEmpty() &&
            !textCursor().hasSelection()) {
            changeSelectedLines(outdent);
        }
        QPlainTextEdit::keyPressEvent(event);
    }
}

void CodeView::breakLine() {
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    insertPlainText("\n" + before.left(indentOf(before)) +
                    QString(before.trimmed().endsWith('{') ? indentWidth : 0, ' '));
    ensureCursorVisible();
}

void CodeView::changeSelectedLines(const std::function<QString(QString)>& change) {
    QTextCursor cursor = textCursor();
    const bool selected = cursor.hasSelection();
    const int start = document()->findBlock(cursor.selectionStart()).position();
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - (selected ? 1 : 0));
    cursor.setPosition(start);
    cursor.setPosition(last.position() + last.length() - 1, QTextCursor::KeepAnchor);
    QStringList lines = cursor.selectedText().split(QChar::ParagraphSeparator);
    std::transform(lines.begin(), lines.end(), lines.begin(), change);
    cursor.insertText(lines.join('\n'));
    if (selected) {
        cursor.setPosition(start, QTextCursor::KeepAnchor);
    }
    setTextCursor(cursor);
}

} // namespace seafire
