#include "core/media/strokes.h"
#include "core/tracking/track.h"
#include "ui/document/assets.h"
#include "ui/document/document.h"
#include "ui/parameters/code_view.h"
#include "ui/parameters/editors.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QStyle>
#include <QTimer>

namespace seafire {
namespace {

/// Code is applied when the typing pauses. While it does not compile, the last that did keeps playing.
class CodeEditor : public ValueEditor {
    Q_DECLARE_TR_FUNCTIONS(CodeEditor)

public:
    CodeEditor(Address address, const Document& document)
        : m_address(std::move(address)), m_document(document) {
        constexpr int pauseMs = 700;
        m_error->setObjectName("codeError");
        m_error->setCursor(Qt::PointingHandCursor);
        m_error->installEventFilter(this);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 2);
        layout->setSpacing(3);
        layout->addWidget(m_view, 1);
        layout->addWidget(m_error);
        setFocusProxy(m_view);

        m_pause.setSingleShot(true);
        m_pause.setInterval(pauseMs);
        m_pause.callOnTimeout(this, &CodeEditor::apply);
        connect(m_view, &CodeView::textChanged, &m_pause, qOverload<>(&QTimer::start));
        connect(m_view, &CodeView::finished, &m_pause, [this] {
            apply();
            m_gesture = Gesture::begin();
        });
        connect(&document, &Document::outlineChanged, this, &CodeEditor::showError);
        showError();
    }

    [[nodiscard]] bool wide() const override { return true; }

    void display(const Value& value) override {
        const QString code = toQt(std::get<std::string>(value));
        if (std::exchange(m_known, code) != code && m_view->toPlainText() != code) {
            m_view->setPlainText(code);
            m_view->document()->setModified(false);
            showError();
        }
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress) {
            m_view->goToLine(m_view->errorLine());
        }
        return false;
    }

private:
    void apply() {
        if (m_view->document()->isModified()) {
            m_view->document()->setModified(false);
            emit edited(m_view->toPlainText().toStdString(), m_gesture);
        }
    }

    void showError() {
        const Diagnostics& problems = m_document.outline().problems;
        const auto own = std::find_if(problems.begin(), problems.end(), [&](const Diagnostic& problem) {
            return problem.file == m_address.text();
        });
        const int line = own == problems.end() ? 0 : toQt(own->place).section(' ', 1).toInt();
        m_view->setErrorLine(line);
        m_error->setVisible(own != problems.end());
        if (own != problems.end()) {
            // Which stage the code was spliced into is of no use to its author.
            const QString cause = own->id == "glsl.compile" ? toQt(own->arguments.back())
                                                            : explain({own->id, own->text, own->arguments});
            m_error->setText(line > 0 ? tr("Line %1: %2").arg(line).arg(cause) : cause);
        }
    }

    Address m_address;
    const Document& m_document;
    CodeView* m_view = new CodeView;
    QLabel* m_error = wrappingLabel({}, "problem");
    QString m_known; ///< The document's code, which the view's is ahead of until the pause.
    QTimer m_pause;
    Gesture m_gesture = Gesture::begin();
};

class RecordingEditor : public ValueEditor {
    Q_DECLARE_TR_FUNCTIONS(RecordingEditor)

public:
    explicit RecordingEditor(const ParameterType& type) : m_strokes(type.syntax == "strokes") {
        m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_clear->setProperty("role", "compact");
        m_clear->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        lineUp(*this, {m_summary, m_clear});
        setFocusProxy(m_clear);
        connect(m_clear, &QPushButton::clicked, this, [this] { emit edited(std::string(), {}); });
    }

    void display(const Value& value) override {
        const auto& text = std::get<std::string>(value);
        if (m_text != text) {
            m_text = text;
            m_summary->setText(text.empty() ? tr("None")
                               : m_strokes  ? describeStrokes(text)
                                            : describeTrack(text));
            m_clear->setEnabled(!text.empty());
        }
    }

private:
    static QString describeStrokes(const std::string& text) {
        const size_t count = parseStrokes(text).value_or(std::vector<Stroke>()).size();
        return count == 1 ? tr("1 stroke") : tr("%1 strokes").arg(count);
    }

    static QString describeTrack(const std::string& text) {
        const Result<Track> track = parseTrack(text);
        if (!track) {
            return tr("Unreadable");
        }
        const QString length = QString::number(track->endSeconds, 'f', 1);
        const size_t count = track->objects.size();
        return count == 1 ? tr("1 path, %1 s").arg(length) : tr("%1 paths, %2 s").arg(count).arg(length);
    }

    bool m_strokes;
    std::optional<std::string> m_text;
    QLabel* m_summary = plainLabel();
    QPushButton* m_clear = new QPushButton(tr("Clear"));
};

class LineEditor : public ValueEditor {
public:
    explicit LineEditor(const ParameterType& type) {
        m_field->setAccessibleName(translated(type.label));
        lineUp(*this, {m_field});
        connect(m_field, &QLineEdit::editingFinished, this, [this] {
            if (m_field->isModified()) {
                m_field->setModified(false);
                emit edited(m_field->text().toStdString(), {});
            }
        });
    }

    void display(const Value& value) override {
        if (!m_field->isModified()) {
            m_field->setText(toQt(std::get<std::string>(value)));
        }
    }

protected:
    [[nodiscard]] QLineEdit& field() const { return *m_field; }

private:
    QLineEdit* m_field = new QLineEdit;
};

class FileEditor : public LineEditor {
    Q_DECLARE_TR_FUNCTIONS(FileEditor)

public:
    FileEditor(const ParameterType& type, const Document& document, bool mesh)
        : LineEditor(type), m_document(document),
          m_filter((mesh ? tr("Meshes (*.obj)") : filterFor(type)) + tr(";;All files (*)")) {
        field().setPlaceholderText(tr("No file"));
        QAction* browse = field().addAction(Theme::icon("folder"), QLineEdit::TrailingPosition);
        browse->setToolTip(tr("Choose a file (Ctrl+Return)"));
        browse->setShortcut(Qt::CTRL | Qt::Key_Return);
        browse->setShortcutContext(Qt::WidgetShortcut);
        connect(browse, &QAction::triggered, this, &FileEditor::browse);
    }

    void display(const Value& value) override {
        LineEditor::display(value);
        const bool missing = isMissing(std::get<std::string>(value), m_document.folder());
        if (field().property("missing").toBool() != missing) {
            field().setProperty("missing", missing);
            field().style()->polish(&field());
        }
    }

private:
    static QString filterFor(const ParameterType& type) {
        if (type.name.ends_with("_page")) {
            return tr("RefractiveIndex.INFO pages (*.yml *.yaml)");
        }
        if (type.texture == "height") {
            return tr("Heightmaps (*.png *.exr)");
        }
        return type.texture.empty() ? tr("Pictures and tracks (*.png *.exr *.hdr *.csv)")
                                    : tr("Pictures (*.png)");
    }

    void browse() {
        // The dialogue runs an event loop, in which a reload may replace this editor.
        const QPointer<FileEditor> alive(this);
        const QString chosen = QFileDialog::getOpenFileName(
            window(), tr("Choose a File"),
            toQt((m_document.folder() / field().text().toStdString()).string()), m_filter);
        if (alive && !chosen.isEmpty()) {
            emit edited(relativeName(chosen.toStdString(), m_document.folder()), {});
        }
    }

    const Document& m_document;
    QString m_filter;
};

} // namespace

ValueEditor* makeCodeEditor(const Address& address, const Document& document) {
    return new CodeEditor(address, document);
}

ValueEditor* makeTextEditor(const ParameterType& type) {
    if (type.syntax.empty()) {
        return new LineEditor(type);
    }
    return new RecordingEditor(type);
}

ValueEditor* makeFileEditor(const ParameterType& type, const Address& address, const Document& document) {
    const Node* node = document.preset().find(address.node);
    return new FileEditor(type, document, node != nullptr && node->type == "mesh");
}

} // namespace seafire
