#include "ui/sound/playlist_editor.h"

#include "core/audio/playlist.h"
#include "core/preset/file_list.h"
#include "ui/document/assets.h"
#include "ui/document/document.h"
#include "ui/theme/theme.h"
#include "ui/viewport/commands.h"
#include "ui/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPointer>
#include <QToolButton>
#include <QTreeWidget>

namespace seafire {
namespace {

class PlaylistEditor : public ValueEditor {
    Q_DECLARE_TR_FUNCTIONS(PlaylistEditor)

public:
    PlaylistEditor(ParameterType type, Address address, Document& document)
        : m_type(std::move(type)), m_address(std::move(address)), m_document(document) {
        constexpr int listHeight = 70;
        m_list->setObjectName("playlist");
        m_list->setAccessibleName(translated(m_type.label));
        m_list->setStatusTip(tr("The recordings play in turn  ·  Double-click to start at one"));
        m_list->setColumnCount(ColumnCount);
        m_list->setHeaderHidden(true);
        m_list->setIconSize({12, 12});
        m_list->setRootIsDecorated(false);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(LengthColumn, QHeaderView::ResizeToContents);
        m_list->setMinimumHeight(listHeight);
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_list->installEventFilter(this);
        setFocusProxy(m_list);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 2);
        layout->setSpacing(2);
        layout->addWidget(m_list, 1);
        layout->addLayout(m_buttons);
        m_buttons->setSpacing(1);
        addCommand({"addRecordings", "add", {}, Qt::Key_Insert, tr("Add recordings")}, [this] { browse(); });
        m_remove =
            addCommand({"removeRecording", "remove", {}, Qt::Key_Delete, tr("Remove it from the list")},
                       [this] { remove(); });
        m_earlier = addCommand({"playEarlier", "up", {}, Qt::ALT | Qt::Key_Up, tr("Play it earlier")},
                               [this] { moveBy(-1); });
        m_later = addCommand({"playLater", "down", {}, Qt::ALT | Qt::Key_Down, tr("Play it later")},
                             [this] { moveBy(1); });
        m_buttons->addStretch();
        m_jump = addCommand({"startAtRecording", "play", {}, Qt::Key_Return, tr("Start the effect at it")},
                            [this] { jump(); });

        connect(m_list, &QTreeWidget::itemDoubleClicked, m_jump, &QAction::trigger);
        connect(m_list, &QTreeWidget::currentItemChanged, this, &PlaylistEditor::showAvailable);
        connect(&document, &Document::outlineChanged, this, &PlaylistEditor::showRows);
        showAvailable();
    }

    [[nodiscard]] bool wide() const override { return true; }

    void display(const Value& value) override {
        const std::vector<std::string> names = fileNames(m_type, std::get<std::string>(value));
        if (std::exchange(m_names, names) != names) {
            const int row = currentRow();
            m_list->clear();
            for (const std::string& name : names) {
                auto* item = new QTreeWidgetItem(m_list, {toQt(name).section('/', -1)});
                item->setToolTip(NameColumn, plainTip(toQt(name)));
            }
            setCurrentRow(row);
        }
        showRows();
    }

    void showTime(double seconds) override {
        m_seconds = seconds;
        if (playingRow() != m_playing) {
            showRows();
        }
    }

protected:
    /// The viewport's shortcuts work from anywhere, but while the list has the keyboard its own come first.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        for (QAction* action : actions()) {
            if (action->shortcut() == static_cast<QKeyEvent*>(event)->keyCombination()) {
                event->accept();
                if (event->type() == QEvent::KeyPress) {
                    action->trigger();
                }
                return true;
            }
        }
        return false;
    }

private:
    enum Column { NameColumn, LengthColumn, ColumnCount };

    QAction* addCommand(const CommandText& text, const std::function<void()>& act) {
        QAction* action = makeCommand(*this, text);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, act);
        addAction(action);
        QToolButton* button = buttonFor(action);
        button->setIconSize({12, 12});
        button->setFocusPolicy(Qt::NoFocus);
        button->setAccessibleName(text.tip);
        m_buttons->addWidget(button);
        return action;
    }

    [[nodiscard]] int count() const { return static_cast<int>(m_names.size()); }
    [[nodiscard]] int currentRow() const { return m_list->currentIndex().row(); }
    void setCurrentRow(int row) {
        m_list->setCurrentItem(m_list->topLevelItem(std::min(std::max(row, 0), count() - 1)));
    }

    /// The running Plan's, if that is of this very list.
    [[nodiscard]] const Soundtrack* soundtrack() const {
        const Soundtrack* sound = m_document.outline().sound.get();
        const auto same = [](const Path& name, const Playlist::Recording& recording) {
            return name.filename() == recording.file.filename();
        };
        return sound != nullptr && sound->node == m_address.node &&
                       std::ranges::equal(m_names, sound->playlist->recordings(), same)
                   ? sound
                   : nullptr;
    }

    [[nodiscard]] int playingRow() const {
        const Soundtrack* sound = soundtrack();
        const std::optional<int> slice = sound != nullptr ? sound->sliceAt(m_seconds) : std::nullopt;
        return slice ? static_cast<int>(sound->playlist->placeOf(*slice).recording) : -1;
    }

    void showRows() {
        const Soundtrack* sound = soundtrack();
        m_playing = playingRow();
        QPixmap blank(m_list->iconSize());
        blank.fill(Qt::transparent);
        for (int row = 0; row < count(); ++row) {
            QTreeWidgetItem& item = *m_list->topLevelItem(row);
            const bool missing = sound == nullptr && isMissing(m_names[row], m_document.folder());
            item.setIcon(NameColumn, row == m_playing ? Theme::icon("sound") : QIcon(blank));
            item.setForeground(NameColumn, missing ? Theme::danger : Theme::text);
            item.setForeground(LengthColumn, Theme::muted);
            item.setText(LengthColumn, missing ? tr("missing")
                                       : sound != nullptr
                                           ? lengthOf(*sound->playlist->recordings()[row].sound)
                                           : QString());
        }
        showAvailable();
    }

    static QString lengthOf(const Spectrogram& sound) {
        const int64_t seconds = (sound.frames + sound.format.sampleRate / 2) / sound.format.sampleRate;
        return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
    }

    void showAvailable() {
        const int row = currentRow();
        m_remove->setEnabled(row >= 0);
        m_earlier->setEnabled(row > 0);
        m_later->setEnabled(row >= 0 && row + 1 < count());
        m_jump->setEnabled(row >= 0 && soundtrack() != nullptr);
    }

    void propose(const std::vector<std::string>& names, int row) {
        // An edit may replace this editor.
        const QPointer<PlaylistEditor> alive(this);
        emit edited(fileList(names), {});
        if (alive) {
            setCurrentRow(row);
        }
    }

    void browse() {
        const QPointer<PlaylistEditor> alive(this);
        const QStringList chosen = QFileDialog::getOpenFileNames(
            window(), tr("Add Recordings"), toQt(m_document.folder().string()),
            tr("Recordings (*.wav *.flac *.ogg *.oga *.opus *.mp3 *.aif *.aiff);;All files (*)"));
        if (alive && !chosen.isEmpty()) {
            std::vector<std::string> names = m_names;
            for (const QString& file : chosen) {
                names.push_back(relativeName(file.toStdString(), m_document.folder()));
            }
            propose(names, count());
        }
    }

    void remove() {
        std::vector<std::string> names = m_names;
        names.erase(names.begin() + currentRow());
        propose(names, currentRow());
    }

    void moveBy(int rows) {
        std::vector<std::string> names = m_names;
        std::swap(names[currentRow()], names[currentRow() + rows]);
        propose(names, currentRow() + rows);
    }

    /// A seek to its time would have to simulate all that comes before, so the offset moves instead.
    void jump() {
        const double start =
            static_cast<double>(soundtrack()->playlist->startOf(currentRow())) / Spectrogram::slicesPerSecond;
        const std::string node = m_address.node;
        emit seekRequested(0);
        m_document.edit(tr("start at recording"),
                        [&](Preset& preset) { preset.find(node)->values["offset"] = start; });
    }

    ParameterType m_type;
    Address m_address;
    Document& m_document;
    std::vector<std::string> m_names;
    double m_seconds = 0;
    int m_playing = -1;
    QTreeWidget* m_list = new QTreeWidget;
    QHBoxLayout* m_buttons = new QHBoxLayout;
    QAction* m_remove = nullptr;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
    QAction* m_jump = nullptr;
};

} // namespace

ValueEditor* makePlaylistEditor(const ParameterType& type, const Address& address, Document& document) {
    return new PlaylistEditor(type, address, document);
}

} // namespace seafire
