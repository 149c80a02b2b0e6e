#pragma once

#include <QPlainTextEdit>

namespace seafire {

/// A text box for GLSL, with line numbers, colours, indentation and one line marked as wrong.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView();

    /// From 1. Zero means none.
    [[nodiscard]] int errorLine() const;
    /// The mark stays with its text while lines come and go above it.
    void setErrorLine(int line);
    void goToLine(int line);

    [[nodiscard]] QSize sizeHint() const override { return {200, 150}; }

signals:
    /// The user is turning to something else, which should find the text applied.
    void finished();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void placeGutter();
    void paintGutter();
    void markLines();
    void breakLine();
    void changeSelectedLines(const std::function<QString(QString)>& change);

    QWidget* m_gutter;
    QTextCursor m_error;
};

} // namespace seafire
