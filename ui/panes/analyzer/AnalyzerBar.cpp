#include "ui/panes/analyzer/AnalyzerBar.h"

#include "ui/common/Theme.h"
#include "ui/panes/analyzer/AnalyzerMenus.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QStyle>

namespace swordsim {

AnalyzerBar::AnalyzerBar(Instrument& instrument, QWidget* parent)
    : QWidget(parent), instrument_(instrument), rows_(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      buttons_(new QToolBar), condition_(new QLineEdit) {
    using Preset = Instrument::Preset;
    rows_->setContentsMargins({});
    rows_->setSpacing(0);
    rows_->addWidget(buttons_);
    buttons_->setAccessibleName(tr("Analyzer controls"));
    buttons_->setToolButtonStyle(Qt::ToolButtonTextOnly);
    setStyleSheet("QToolBar { padding: 1px; spacing: 1px; } QToolButton { padding: 2px 3px; }"
                  "QLineEdit { padding: 1px 3px; }");

    forPicture_ << addButton(tr("Line"), tr("Show a line"), tr("One line of the picture, steady on HS"),
                             [this] { instrument_.usePreset(Preset::Line); });
    forPicture_ << addButton(tr("Frame"), tr("Show a frame"), tr("One frame, steady on VS"),
                             [this] { instrument_.usePreset(Preset::Frame); });
    tone_ = addButton(tr("Tone"), tr("Show a tone"), tr("A few periods of the buzzer"),
                      [this] { instrument_.usePreset(Preset::Tone); });
    forRecording_ << addButton(tr("All"), tr("Show all"), tr("The whole run"), [this] { instrument_.showAll(); });
    addButton("−", tr("Zoom out"), tr("Zoom out, or turn the wheel"), [this] { instrument_.zoom(2, 0.5); });
    addButton("+", tr("Zoom in"), tr("Zoom in, or turn the wheel"), [this] { instrument_.zoom(0.5, 0.5); });
    buttons_->addSeparator();
    addJump(tr("◂ Change"), tr("Go to the previous change"), -1);
    addJump(tr("Change ▸"), tr("Go to the next change"), 1);
    trigger_ = addMenuButton({}, tr("Trigger"), tr("The trigger: what holds the picture steady"),
                             [this](QMenu& menu) { fillTriggerMenu(menu, instrument_); });
    follow_ = addButton(tr("Live"), tr("Follow the present"),
                        tr("Follow the present, or hold the picture while the design runs on"), [this] {
                            if (instrument_.timebase().state() == Timebase::State::Held)
                                instrument_.followPresent();
                            else
                                instrument_.hold();
                        });
    follow_->setCheckable(true);
    cursors_ = addButton(tr("Cursors"), tr("Cursors"), tr("Measure between two cursors. They snap to edges"),
                         [this] { instrument_.showCursors(cursors_->isChecked()); });
    cursors_->setCheckable(true);
    buttons_->addSeparator();
    forDesign_ << trigger_ << follow_;
    forDesign_ << addMenuButton(tr("Add"), tr("Add a channel"),
                                tr("Add a signal or a decoder. You can drop signals here too"),
                                [this](QMenu& menu) { fillAddMenu(menu, instrument_); });
    addMenuButton(tr("Export"), tr("Export the waveforms"), tr("Save the visible range"), [this](QMenu& menu) {
        for (const WaveFormat format : {WaveFormat::Vcd, WaveFormat::Csv, WaveFormat::Png, WaveFormat::Svg})
            if (!instrument_.recording() || isPicture(format))
                menu.addAction(formatName(format) + "…", this, [this, format] { emit exportRequested(format); })
                    ->setEnabled(instrument_.view() || instrument_.recording());
    });
    addCondition();
    refresh();
}

QAction* AnalyzerBar::addButton(const QString& text, const QString& name, const QString& tip,
                                const std::function<void()>& act) {
    QAction* action = buttons_->addAction(text);
    action->setToolTip(tip);
    if (act)
        connect(action, &QAction::triggered, this, act);
    buttons_->widgetForAction(action)->setAccessibleName(name);
    buttons_->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    return action;
}

QAction* AnalyzerBar::addMenuButton(const QString& text, const QString& name, const QString& tip,
                                    const std::function<void(QMenu&)>& fill) {
    QAction* action = addButton(text + " ▾", name, tip, {});
    // A new menu each time, and without QToolButton's event loop, which never ends if Qt fails to show a kept menu.
    connect(action, &QAction::triggered, this, [this, button = buttons_->widgetForAction(action), fill] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(button->isVisible() ? button->mapToGlobal(QPoint(0, button->height())) : QCursor::pos());
    });
    return action;
}

void AnalyzerBar::addJump(const QString& text, const QString& name, int direction) {
    const QString tip = tr("%1 of the selected channel. Click a name to select it").arg(name);
    forRecording_ << addButton(text, name, tip, [this, direction] {
        const std::vector<Channel>& channels = instrument_.channels();
        if (channels.empty())
            return;
        if (std::ranges::count(channels, instrument_.selection(), &Channel::source) == 0)
            instrument_.select(channels.front().source);
        instrument_.goToChange(instrument_.selection(), direction);
    });
}

void AnalyzerBar::addCondition() {
    condition_->setAccessibleName(tr("Pause when"));
    condition_->setPlaceholderText(tr("Pause when…"));
    condition_->setToolTip(tr("Type a condition on signals, values and @pins, and press Enter.\n"
                              "The design pauses on the clock on which it becomes true."));
    condition_->setMinimumWidth(40);
    condition_->setMaximumWidth(600);
    condition_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    condition_->setClearButtonEnabled(true);
    armed_ = condition_->addAction(style()->standardIcon(QStyle::SP_DialogApplyButton), QLineEdit::LeadingPosition);
    armed_->setToolTip(tr("This condition is being watched"));
    armed_->setVisible(false);
    connect(condition_, &QLineEdit::editingFinished, this, &AnalyzerBar::applyCondition);
    connect(condition_, &QLineEdit::textEdited, this, [this](const QString& text) {
        armed_->setVisible(false);
        if (text.isEmpty())
            applyCondition();
    });
    // Plain keys go back to the game.
    connect(condition_, &QLineEdit::returnPressed, this, [this] {
        applyCondition();
        if (applied_ == condition_->text().trimmed())
            condition_->clearFocus();
    });
    rows_->addWidget(condition_, 1);
    rows_->addStretch();
}

void AnalyzerBar::applyCondition() {
    const QString text = condition_->text().trimmed();
    if (text != applied_) {
        // What is watched is never something other than what the field says.
        applied_ = instrument_.pauseWhen(text.toStdString()) ? text : QString();
        if (applied_ != text)
            instrument_.pauseWhen({});
    }
    armed_->setVisible(!applied_.isEmpty());
}

void AnalyzerBar::forgetCondition() {
    applied_.clear();
    condition_->clear();
    armed_->setVisible(false);
}

void AnalyzerBar::refresh() {
    const DesignPtr& design = instrument_.design();
    const auto offer = [](const QList<QAction*>& actions, bool isOffered) {
        for (QAction* action : actions)
            action->setVisible(isOffered);
    };
    offer(forPicture_, design && design->board().uses(PartSpec::Kind::Vga));
    offer({tone_}, design && design->board().uses(PartSpec::Kind::Buzzer));
    offer(forDesign_, design != nullptr);
    offer(forRecording_, design == nullptr);
    trigger_->setText(triggerText(instrument_) + " ▾");
    follow_->setText(instrument_.isRunning() ? tr("Live") : tr("Now"));
    follow_->setChecked(instrument_.timebase().state() != Timebase::State::Held);
    cursors_->setChecked(instrument_.cursors().has_value());
    condition_->setVisible(design != nullptr);
    arrangeRows();
}

void AnalyzerBar::arrangeRows() {
    const bool fitsOneRow = buttons_->sizeHint().width() + px(120) <= width();
    rows_->setDirection(fitsOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void AnalyzerBar::resizeEvent(QResizeEvent* /*event*/) {
    arrangeRows();
}

} // namespace swordsim
