#include "ui/input/HostKeys.h"

#include "core/board/ScanCodes.h"

#include <QApplication>
#include <QDialog>

namespace swordsim {
namespace {

/// The key's name in ScanCodes.h. It is empty for a key that is not listed there, and while Ctrl, Alt or Meta is held,
/// because the stroke may then be a shortcut.
std::string keyName(const QKeyEvent& event) {
    static const std::map<int, QString> spelledOtherwise{{Qt::Key_Return, "Enter"},
                                                         {Qt::Key_Shift, "LeftShift"},
                                                         {Qt::Key_Insert, "Insert"},
                                                         {Qt::Key_Delete, "Delete"},
                                                         {Qt::Key_PageUp, "PageUp"},
                                                         {Qt::Key_PageDown, "PageDown"},
                                                         {Qt::Key_NumLock, "NumLock"},
                                                         {Qt::Key_ScrollLock, "ScrollLock"},
                                                         {'`', "Grave"},
                                                         {'-', "Minus"},
                                                         {'=', "Equals"},
                                                         {'[', "LeftBracket"},
                                                         {']', "RightBracket"},
                                                         {'\\', "Backslash"},
                                                         {';', "Semicolon"},
                                                         {'\'', "Apostrophe"},
                                                         {',', "Comma"},
                                                         {'.', "Period"},
                                                         {'/', "Slash"}};
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    const auto other = spelledOtherwise.find(event.key());
    const QString name = other == spelledOtherwise.end() ? QKeySequence(event.key()).toString() : other->second;
    const ScanCode* key = findKey(name.toStdString());
    return key ? std::string(key->name) : std::string();
}

/// The name of a key of the numeric keypad; empty for any other key.
std::string keypadName(const QKeyEvent& event) {
    static const std::map<int, std::string> signs{{'+', "Plus"},  {'-', "Minus"},  {'*', "Star"},
                                                  {'/', "Slash"}, {'.', "Period"}, {Qt::Key_Enter, "Enter"}};
    if ((event.modifiers() & ~Qt::ShiftModifier) != Qt::KeypadModifier)
        return {};
    if (event.key() >= '0' && event.key() <= '9')
        return "Keypad" + std::to_string(event.key() - '0');
    const auto sign = signs.find(event.key());
    return sign == signs.end() ? "" : "Keypad" + sign->second;
}

quint32 physicalKey(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(event.key());
}

bool isTextField(const QWidget* widget) {
    if (widget && widget->inherits("QsciScintilla"))
        return true;
    static constexpr std::array kinds{"QLineEdit", "QAbstractSpinBox", "QComboBox", "QPlainTextEdit", "QTextEdit"};
    return widget && widget->testAttribute(Qt::WA_InputMethodEnabled) &&
           std::ranges::any_of(kinds, [&](const char* kind) { return widget->inherits(kind); });
}

bool worksAControl(const QKeyEvent& event) {
    static constexpr std::array keys{Qt::Key_Space,    Qt::Key_Return, Qt::Key_Enter, Qt::Key_Left,  Qt::Key_Right,
                                     Qt::Key_Up,       Qt::Key_Down,   Qt::Key_Home,  Qt::Key_End,   Qt::Key_PageUp,
                                     Qt::Key_PageDown, Qt::Key_Plus,   Qt::Key_Equal, Qt::Key_Minus, Qt::Key_Shift};
    return std::ranges::count(keys, static_cast<Qt::Key>(event.key())) > 0;
}

bool inMenuOrDialog() {
    const QWidget* focus = QApplication::focusWidget();
    return QApplication::activePopupWidget() || QApplication::activeModalWidget() ||
           qobject_cast<QDialog*>(QApplication::activeWindow()) || (focus && focus->inherits("QMenuBar"));
}

} // namespace

HostKeys::HostKeys(Workbench& workbench, QObject* parent) : QObject(parent), workbench_(workbench) {
    qApp->installEventFilter(this);
    connect(&workbench, &Workbench::designChanged, this, [this] {
        held_.clear();
        announceHeld();
        setSteering(false);
    });
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &HostKeys::releaseAll);
}

void HostKeys::setSteering(bool steering) {
    if (std::exchange(steering_, steering) != steering)
        emit steeringChanged();
}

void HostKeys::announceHeld() {
    QStringList names;
    for (const auto& [physical, name] : held_)
        names << QString::fromStdString(name);
    emit heldChanged(names);
}

bool HostKeys::eventFilter(QObject* receiver, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress)
        setSteering(false);
    const bool isKeyEvent = type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    if (!isKeyEvent || !workbench_.design())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    // A stroke begins when the system's window is asked whether it overrides a shortcut.
    const bool beginsStroke = !receiver->isWidgetType() && type == QEvent::ShortcutOverride;
    if (beginsStroke || type == QEvent::KeyRelease)
        usedByWindow_.reset();
    if (!receiver->isWidgetType())
        return false;
    if (type == QEvent::KeyRelease)
        return release(key);
    if (type == QEvent::KeyPress && !inMenuOrDialog() && followSteering(key))
        return true;
    if (isForWindow(key))
        usedByWindow_ = physicalKey(key);
    if (usedByWindow_ == physicalKey(key))
        return false;
    if (type == QEvent::KeyPress)
        return press(key);
    // This event is a ShortcutOverride. A key that design.toml binds takes priority over a shortcut of the window.
    if (!isBound(keyName(key)))
        return false;
    event->accept();
    return true;
}

bool HostKeys::followSteering(const QKeyEvent& event) {
    QWidget* focus = QApplication::focusWidget();
    const bool isTab = event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab;
    if (isTab && !(focus && focus->inherits("QsciScintilla")) && !isBound(keyName(event)))
        setSteering(true);
    if (!focus || event.key() != Qt::Key_Escape)
        return false;
    if (!isTextField(focus) && !steering_)
        return false;
    setSteering(false);
    focus->window()->setFocus();
    return true;
}

bool HostKeys::isForWindow(const QKeyEvent& event) const {
    return inMenuOrDialog() || isTextField(QApplication::focusWidget()) ||
           (steering_ && (worksAControl(event) || event.key() == Qt::Key_Escape));
}

bool HostKeys::isBound(const std::string& name) const {
    const ScanCode* code = findKey(name);
    const Manifest& manifest = workbench_.design()->manifest();
    if (!code)
        return false;
    const auto isThisKey = [&](const auto& binding) { return findKey(binding.key.text) == code; };
    const auto isOnThisKey = [&](const auto& button) { return button.key && findKey(button.key->text) == code; };
    return std::ranges::any_of(manifest.keys, isThisKey) || std::ranges::any_of(manifest.pad, isOnThisKey);
}

bool HostKeys::press(const QKeyEvent& event) {
    std::string name = keyName(event);
    if (const std::string onKeypad = keypadName(event); !onKeypad.empty() && !isBound(name))
        name = onKeypad;
    // Tab stays with the window, which could not be worked without a mouse otherwise.
    const bool typed =
        workbench_.design()->board().uses(PartSpec::Kind::Ps2) && !name.empty() && event.key() != Qt::Key_Tab;
    if (!typed && !isBound(name))
        return false;
    // While the user looks at the past, any input replaces the rest of the history. Shift is then more likely the start
    // of a shortcut or a zoom, so the design does not get it.
    const ViewPtr& view = workbench_.view();
    if (event.key() == Qt::Key_Shift && !isBound(name) && view && view->now < view->history.end())
        return false;
    // The board's keyboard makes its own repeats, in simulated time.
    if (!event.isAutoRepeat() && held_.emplace(physicalKey(event), name).second) {
        workbench_.send(command::HostKey{name, true});
        announceHeld();
    }
    return true;
}

bool HostKeys::release(const QKeyEvent& event) {
    const auto held = held_.find(physicalKey(event));
    if (held == held_.end())
        return false;
    if (!event.isAutoRepeat()) {
        workbench_.send(command::HostKey{held->second, false});
        held_.erase(held);
        announceHeld();
    }
    return true;
}

void HostKeys::releaseAll() {
    held_.clear();
    announceHeld();
    if (workbench_.design())
        workbench_.send(command::ReleaseAll{});
}

} // namespace swordsim
