#include "ui/panes/analyzer/AnalyzerMenus.h"

#include "ui/state/Wording.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QInputDialog>
#include <QMenu>

namespace swordsim {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(swordsim::Menus)
};

using Kind = Trigger::Kind;
using Mode = Trigger::Mode;

void addChoice(QMenu& menu, QActionGroup* group, const QString& text, bool chosen,
               const std::function<void()>& choose) {
    QAction* action = group->addAction(menu.addAction(text, &menu, choose));
    action->setCheckable(true);
    action->setChecked(chosen);
}

const Channel* triggerChannel(const Instrument& instrument) {
    const std::string& source = instrument.timebase().trigger().source;
    const auto found = std::ranges::find(instrument.channels(), source, &Channel::source);
    return source.empty() || found == instrument.channels().end() ? nullptr : &*found;
}

void askForValue(QWidget* parent, Instrument& instrument, const Channel& channel, Trigger trigger) {
    QStringList names;
    for (const auto& [value, name] : channel.type.enumNames)
        names << qt(name);
    bool accepted = false;
    const QString text = QInputDialog::getItem(parent, Menus::tr("Trigger on %1").arg(channel.label),
                                               Menus::tr("When it becomes:"), names, 0, true, &accepted);
    if (!accepted)
        return;
    try {
        trigger.value = instrument.design()->parseValue(channel.source, text.trimmed().toStdString());
        instrument.setTrigger(trigger);
    } catch (const Error& error) {
        emit instrument.failed(error.what());
    }
}

void addConditions(QMenu& menu, Instrument& instrument, const Channel& channel) {
    const Trigger now = instrument.timebase().trigger();
    auto* group = new QActionGroup(&menu);
    const auto add = [&](Kind kind, const QString& text) {
        const Trigger trigger{channel.source, kind, now.mode};
        const auto choose = [&instrument, channel, trigger, window = menu.parentWidget()] {
            if (trigger.kind == Kind::Equals)
                askForValue(window, instrument, channel, trigger);
            else
                instrument.setTrigger(trigger);
        };
        addChoice(menu, group, text, now.source == channel.source && now.kind == kind, choose);
    };
    if (channel.isBit()) {
        add(Kind::Rising, Menus::tr("Trigger on a rising edge"));
        add(Kind::Falling, Menus::tr("Trigger on a falling edge"));
    } else {
        add(Kind::Equals, Menus::tr("Trigger on a value…"));
    }
    add(Kind::Change, Menus::tr("Trigger on any change"));
}

void addStyles(QMenu& menu, Instrument& instrument, int index) {
    const Channel& channel = instrument.channels()[index];
    auto* group = new QActionGroup(&menu);
    const auto add = [&](Radix radix, const QString& text) {
        addChoice(menu, group, text, channel.radix == radix, [&instrument, index, radix, isAnalog = channel.isAnalog] {
            instrument.restyle(index, radix, isAnalog);
        });
    };
    add(Radix::Natural, channel.type.enumNames.empty() ? Menus::tr("As declared") : Menus::tr("Names"));
    add(Radix::Decimal, Menus::tr("Unsigned"));
    add(Radix::Signed, Menus::tr("Signed"));
    add(Radix::Hex, Menus::tr("Hexadecimal"));
    add(Radix::Binary, Menus::tr("Binary"));
    menu.addSeparator();
    QAction* analog = menu.addAction(Menus::tr("Analog"), &menu, [&instrument, index, radix = channel.radix](bool on) {
        instrument.restyle(index, radix, on);
    });
    analog->setEnabled(channel.canBeAnalog());
    analog->setCheckable(true);
    analog->setChecked(channel.isAnalog);
}

void addSource(QMenu& menu, Instrument& instrument, const std::string& text, const std::string& source) {
    menu.addAction(literalLabel(qt(text)), &menu, [&instrument, source] { instrument.add(source); });
}

} // namespace

void fillAddMenu(QMenu& menu, Instrument& instrument) {
    const DesignPtr& design = instrument.design();
    if (!design)
        return;
    QMenu* values = menu.addMenu(Menus::tr("Value"));
    for (const Manifest::Value& value : design->manifest().values)
        addSource(*values, instrument, value.label.empty() ? value.name : designText(value.label).toStdString(),
                  value.name);
    values->setEnabled(!values->isEmpty());

    QMenu* pins = menu.addMenu(Menus::tr("Pin"));
    for (const PartSpec& part : design->board().parts) {
        if (!part.isBound())
            continue;
        QMenu* ofPart = pins->addMenu(literalLabel(qt(part.name)));
        for (const auto& [role, bus] : part.buses) {
            for (const Pin& pin : bus) {
                if (pin.direction != Pin::Direction::Colour)
                    addSource(*ofPart, instrument, pin.name, sourceOf(pin));
            }
        }
    }
    for (const Signal& signal : design->catalog().all()) {
        if (signal.kind == Signal::Kind::Clock && signal.path.find('.') == std::string::npos)
            addSource(*pins, instrument, signal.path, signal.path);
    }

    menu.addAction(Menus::tr("Signal or expression…"), &menu, [&instrument, window = menu.parentWidget()] {
        const QString text = QInputDialog::getText(window, Menus::tr("Add to the analyzer"),
                                                   Menus::tr("A signal's path, a pin after @, or an expression:"));
        if (!text.trimmed().isEmpty())
            instrument.add(text.simplified().toStdString());
    });

    menu.addSeparator();
    const ViewPtr& view = instrument.view();
    const int baud = view && view->board.baud > 0 ? view->board.baud : design->manifest().baud;
    for (const Decoder& decoder : decodersOf(design->board(), baud)) {
        const QString title = qt(decoder.label);
        const QString text =
            decoder.isBound ? Menus::tr("Decoder: %1") : Menus::tr("Decoder: %1 (not used by this design)");
        menu.addAction(text.arg(title), &menu, [&instrument, decoder] { instrument.add(decoder); })
            ->setEnabled(decoder.isBound);
    }
}

void fillChannelMenu(QMenu& menu, Instrument& instrument, int index) {
    const Channel& channel = instrument.channels()[index];
    if (!channel.decoder) {
        if (instrument.recording()) {
            menu.addAction(Menus::tr("Go to the previous change"), &menu,
                           [&instrument, source = channel.source] { instrument.goToChange(source, -1); });
            menu.addAction(Menus::tr("Go to the next change"), &menu,
                           [&instrument, source = channel.source] { instrument.goToChange(source, 1); });
        }
        emit instrument.signalMenuOpened(menu, channel.source);
        menu.addSeparator();
        if (!instrument.recording())
            addConditions(menu, instrument, channel);
        menu.addSeparator();
        if (!channel.isBit())
            addStyles(menu, instrument, index);
        menu.addSeparator();
    }
    const auto addMove = [&](const QString& text, int to) {
        menu.addAction(text, &menu, [&instrument, index, to] { instrument.move(index, to); })
            ->setEnabled(to >= 0 && to < std::ssize(instrument.channels()));
    };
    addMove(Menus::tr("Move up"), index - 1);
    addMove(Menus::tr("Move down"), index + 1);
    menu.addAction(Menus::tr("Remove %1").arg(literalLabel(channel.label)), &menu,
                   [&instrument, index] { instrument.remove(index); });
}

void addTimeChoice(QMenu& menu, Instrument& instrument) {
    QAction* absolute = menu.addAction(Menus::tr("Show absolute time"), &menu,
                                       [&instrument](bool isOn) { instrument.setTimeAbsolute(isOn); });
    absolute->setCheckable(true);
    absolute->setChecked(instrument.isTimeAbsolute());
}

void fillTriggerMenu(QMenu& menu, Instrument& instrument) {
    addTimeChoice(menu, instrument);
    menu.addSeparator();
    const Trigger now = instrument.timebase().trigger();
    auto* sources = new QActionGroup(&menu);
    addChoice(menu, sources, Menus::tr("No trigger"), now.source.empty(), [&instrument] { instrument.setTrigger({}); });
    for (const Channel& channel : instrument.channels()) {
        const Trigger trigger{channel.source, channel.isBit() ? Kind::Rising : Kind::Change, now.mode};
        if (!channel.decoder)
            addChoice(menu, sources, literalLabel(channel.label), now.source == channel.source,
                      [&instrument, trigger] { instrument.setTrigger(trigger); });
    }
    const Channel* channel = triggerChannel(instrument);
    if (!channel)
        return;
    menu.addSeparator();
    addConditions(menu, instrument, *channel);
    menu.addSeparator();
    auto* modes = new QActionGroup(&menu);
    const auto addMode = [&](Mode mode, const QString& text) {
        const Trigger trigger{now.source, now.kind, mode, now.value};
        addChoice(menu, modes, text, now.mode == mode, [&instrument, trigger] { instrument.setTrigger(trigger); });
    };
    addMode(Mode::Auto, Menus::tr("Auto: roll when there is no trigger"));
    addMode(Mode::Normal, Menus::tr("Normal: keep the last sweep until the next"));
    addMode(Mode::Single, Menus::tr("Single: hold the next sweep"));
}

QString triggerText(const Instrument& instrument) {
    const Channel* channel = triggerChannel(instrument);
    if (!channel)
        return Menus::tr("No trigger");
    const Trigger& trigger = instrument.timebase().trigger();
    const std::array<QString, 4> conditions{"↑", "↓", "↕", "= " + channel->text(trigger.value)};
    const std::array modes{Menus::tr("auto"), Menus::tr("normal"), Menus::tr("single")};
    const QString name = channel->label.size() > 12 ? "…" + channel->label.right(11) : channel->label;
    return literalLabel(
        QString("%1 %2 %3")
            .arg(name, conditions[static_cast<int>(trigger.kind)], modes[static_cast<int>(trigger.mode)]));
}

} // namespace swordsim
