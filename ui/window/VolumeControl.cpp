#include "ui/window/VolumeControl.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <QAudio>
#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace swordsim {

VolumeControl::VolumeControl(Workbench& workbench, QSettings& settings) : speaker_(workbench.sound()) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* mute = new QToolButton;
    mute->setAccessibleName(tr("Mute"));
    keepStyled(mute, [mute] { mute->setIconSize({px(20), px(20)}); });
    mute->setCheckable(true);
    mute->setChecked(settings.value("sound/muted", false).toBool());
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setAccessibleName(tr("Volume"));
    volume->setFocusPolicy(Qt::TabFocus);
    volume->setFixedWidth(70);
    volume->setRange(0, 100);
    volume->setValue(settings.value("sound/volume", 60).toInt());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(2);
    row->addWidget(mute);
    row->addWidget(volume);

    const auto apply = [this, mute, volume] {
        const double gain = QAudio::convertVolume(static_cast<float>(volume->value()) / 100,
                                                  QAudio::LogarithmicVolumeScale, QAudio::LinearVolumeScale);
        speaker_.setGain(mute->isChecked() ? 0 : gain);
        mute->setIcon(isEnabled() ? icon(mute->isChecked() ? "muted" : "sound") : icon("muted", theme().faintText));
    };
    const auto remember = [&settings, mute, volume, apply] {
        settings.setValue("sound/muted", mute->isChecked());
        settings.setValue("sound/volume", volume->value());
        apply();
    };
    apply();
    connect(mute, &QToolButton::toggled, this, remember);
    connect(volume, &QSlider::valueChanged, this, remember);
    connect(&speaker_, &SoundCard::deviceFound, this, [this, mute, apply](bool found) {
        setEnabled(found);
        apply();
        setToolTip(found ? tr("Volume") : tr("No sound device was found."));
        mute->setToolTip(found ? tr("Mute (Ctrl+M)") : QString());
    });
    auto* toggle = new QAction(tr("Mute"), this);
    toggle->setShortcut(Qt::CTRL | Qt::Key_M);
    connect(toggle, &QAction::triggered, mute, &QToolButton::click);
    addAction(toggle);
    connect(&workbench, &Workbench::designChanged, this, [this] { speaker_.setPlaying(false); });
    connect(&workbench, &Workbench::viewChanged, this,
            [this](const ViewPtr& view) { speaker_.setPlaying(view->running); });
}

} // namespace swordsim
